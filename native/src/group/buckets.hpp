// Long linear combinations of public points, by Pippenger's bucket method. Additions queue up until
// they fill the lanes, each with another bucket.
#pragma once

#include "group/law.hpp"
#include "group/split.hpp"
#include "runtime/scratch.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

template <class Engine, class Shape>
class Buckets {
 public:
  using Group = decltype(Engine::curve.of(Shape{}));
  using Split = SplitScalar<typename Group::Split>;
  static constexpr int kMinBits = 4;
  static constexpr int kMaxPositions = Split::digits(kMinBits) + Engine::kWidth;

  Buckets(const Engine& e, int points)
      : e_(e),
        bits_(best_bits(points)),
        positions_(Split::digits(bits_)),
        per_position_((1 << (bits_ - 1)) + 1),
        buckets_(passes(bits_) * kWidth * per_position_),
        last_round_(buckets_.size()) {
    if (!buckets_) return;
    Item identity[kWidth];
    scatter(identity, 1, constant(e, Group::kIdentity));
    for (int i = 0; i < buckets_.size(); ++i) buckets_[i] = identity[0];
  }

  explicit operator bool() const { return buckets_ && last_round_; }

  [[nodiscard]] int bits() const { return bits_; }

  // Takes a value of affine points, of which those in `finite` matter.
  template <int N>
  void add_vartime(ValueIn<Engine, Shape> image, const Words<N>* scalars, Mask finite) {
    Split splits[kWidth];
    for (int i = 0; i < kWidth; ++i) splits[i] = Split::of(scalars[i]);
    for (int part = 0; part < Group::Split::kDimension; ++part) {
      if (part > 0) endomorphism(e_, image, image, Group::Split::kStride);
      Point negated;
      e_.negate(negated, image);
      Item signs[2 * kWidth];
      scatter(&signs[0], 2, image);
      scatter(&signs[1], 2, negated);
      for (int i = 0; i < kWidth; ++i) {
        if ((finite.bits >> i & 1) != 0) add_to_buckets_vartime(&signs[2 * i], splits[i], part);
      }
      add_queued_vartime();
    }
  }

  // Each position's sum of d times bucket d, as a sum of running sums. Needs room for
  // kMaxPositions, and returns how many there are.
  int weigh(Stored<Shape>* sums) {
    for (int first = 0; first < positions_; first += kWidth) {
      Point running = gather(first, per_position_ - 1);
      Point sum = running;
      for (int digit = per_position_ - 2; digit > 0; --digit) {
        e_.add(running, running, gather(first, digit));
        e_.add(sum, sum, running);
      }
      e_.store(&sums[first], sum);
    }
    return positions_;
  }

 private:
  static constexpr int kWidth = Engine::kWidth;
  static constexpr int kMaxBits = 12;
  static constexpr int kCopied = 1;
  using Point = ValueIn<Engine, Shape>;
  using Item = typename Engine::template Item<Point>;

  static int passes(int bits) { return (Split::digits(bits) + kWidth - 1) / kWidth; }

  static int best_bits(int points) {
    const auto additions = [&](int bits) {
      const SignedWord terms = SignedWord{points} * Group::Split::kDimension;
      return Split::digits(bits) * terms + (SignedWord{passes(bits)} * kWidth << bits);
    };
    int best = kMinBits;
    for (int bits = kMinBits; bits <= kMaxBits; ++bits) {
      if (additions(bits) < additions(best)) best = bits;
    }
    return best;
  }

  // Takes a point and its negative. A bucket's first point is copied, which saves 6% for 4,096.
  void add_to_buckets_vartime(const Item* signs, const Split& split, int part) {
    for (int position = 0; position < positions_; ++position) {
      const SignedWord digit = split.digit(part, position, bits_);
      if (digit == 0) continue;
      const Item* point = &signs[digit < 0 ? 1 : 0];
      const int target = place(position, digit < 0 ? -digit : digit);
      if (last_round_[target] == 0) {
        buckets_[target] = *point;
        last_round_[target] = kCopied;
        continue;
      }
      // Worth 3% for 4,096 points.
      for (std::size_t at = 0; at < sizeof(Item); at += kAlignment) {
        __builtin_prefetch(reinterpret_cast<const char*>(&buckets_[target]) + at);
      }
      if (queued_ == kWidth || last_round_[target] == round_) add_queued_vartime();
      last_round_[target] = round_;
      queued_points_[queued_] = point;
      queued_buckets_[queued_++] = &buckets_[target];
    }
  }

  // Spare lanes repeat the first.
  void add_queued_vartime() {
    if (queued_ == 0) return;
    for (int lane = kWidth - 1; lane > 0 && lane >= queued_; --lane) {
      queued_points_[lane] = queued_points_[0];
      queued_buckets_[lane] = queued_buckets_[0];
    }
    Point point;
    Point sum;
    e_.gather(point, queued_points_);
    e_.gather(sum, queued_buckets_);
    e_.add_affine(sum, sum, point);
    e_.scatter(queued_buckets_, sum);
    queued_ = 0;
    ++round_;
  }

  [[nodiscard]] int place(int position, int digit) const {
    return position * per_position_ + digit;
  }

  Point gather(int first_position, int digit) {
    const Item* items[kWidth];
    for (int lane = 0; lane < kWidth; ++lane)
      items[lane] = &buckets_[place(first_position + lane, digit)];
    Point point;
    e_.gather(point, items);
    return point;
  }

  void scatter(Item* first, int stride, const Point& point) {
    Item* items[kWidth];
    for (int lane = 0; lane < kWidth; ++lane) items[lane] = &first[lane * stride];
    e_.scatter(items, point);
  }

  const Engine& e_;
  int bits_;
  int positions_;
  int per_position_;
  Scratch<Item> buckets_;
  Scratch<int> last_round_;  // of additions that touched each bucket, or 0 for an empty one

  int round_ = kCopied + 1;
  int queued_ = 0;
  const Item* queued_points_[kWidth] = {};
  Item* queued_buckets_[kWidth] = {};
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

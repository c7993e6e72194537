// Multiplication of a fixed element by secret scalars: the signed comb of Hamburg, "Fast and
// compact elliptic-curve cryptography" (2012), on each part of a split scalar.
//
// With m + 2^(n-1) = Σ bᵢ2^i, the odd number 2m + 1 is Σ (2bᵢ - 1)2^i, whose digits are all ±1. A
// column is six of those digits, evenly spaced, and up to its sign it is one of 32 sums. A scalar
// that does not split has four combs side by side, which share the doublings.
#pragma once

#include "curve.hpp"
#include "group/multiply.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

template <class Engine, class V>
class FixedBase {
 public:
  void fill(const Engine& e, const V& p) {
    V tooth = p;
    for (int comb = 0; comb < kCombs; ++comb) {
      for (int i = 0; comb > 0 && i < kColumns; ++i) twice(e, tooth, tooth);
      fill_comb(e, sums_[comb], tooth);
    }

    excess_ = p;
    for (int part = 1; part < Split::kDimension; ++part) {
      endomorphism(e, excess_, excess_, Split::kStride);
      add(e, excess_, excess_, p);
    }
  }

  // The parts mⱼ of k/2 give Σ (2mⱼ + 1)λʲ = k + Σ λʲ.
  template <int N>
  void multiply(const Engine& e, V& out, const Words<N>* k) const {
    const auto parts = SplitScalar<Split>::of(halved(e, *k));
    add_up_digits<Split>(e, out, kCombs, kColumns, 1, [&](V& sum, int comb, int part, int column) {
      Word bits = 0;
      PAIRLOCK_UNROLL for (int t = 0; t < kTeeth; ++t) {
        const int position = (comb * kTeeth + t) * kColumns + column;
        bits |= ((parts.bits(part, position) & 1) ^ Word{position == kTop}) << t;
      }
      const Mask negative = ~Mask{bits >> (kTeeth - 1)};
      e.look_up(sum, sums_[comb], {(bits ^ negative.spread()) % kSums});
      negate_if(e, negative, sum);
    });
    subtract(e, out, out, excess_);
  }

 private:
  static_assert(Engine::kWidth == 1);
  using Split = SplitOf<Engine, typename V::Shape>;
  static constexpr int kTeeth = 6;
  static constexpr int kSums = 1 << (kTeeth - 1);
  static constexpr int kCombs = Split::kDimension == 1 ? 4 : 1;
  static constexpr int kColumns = SplitScalar<Split>::digits(kCombs * kTeeth);
  static constexpr int kTop = kCombs * kTeeth * kColumns - 1;

  // Takes the comb's first tooth, and leaves its last.
  static void fill_comb(const Engine& e, V* sums, V& tooth) {
    V steps[kTeeth - 1];
    V first = constant(e, constants_of(e, tooth).kIdentity);
    for (V& step : steps) {
      subtract(e, first, first, tooth);
      twice(e, step, tooth);
      tooth = step;
      for (int i = 1; i < kColumns; ++i) twice(e, tooth, tooth);
    }
    add(e, sums[0], first, tooth);
    for (int t = 0; t < kTeeth - 1; ++t) {
      for (int i = 0; i < 1 << t; ++i) add(e, sums[(1 << t) + i], sums[i], steps[t]);
    }
  }

  template <int N>
  static Words<N> shifted(const Words<N>& x) {
    Words<N> half;
    for (int i = 0; i < N; ++i) half.word[i] = bits_from(x, i * kWordBits + 1);
    return half;
  }

  // Modulo the order r: for an odd k, (k - 1)/2 + (r - 1)/2 + 1.
  template <int N>
  static Words<N> halved(const Engine& e, const Words<N>& k) {
    Words<N> half = shifted(k);
    Words<N> other;
    add_words(other, half, shifted(e.curve.of(Curve::Fr{}).kModulus));
    add_words(other, other, {{1}});
    assign_if(Mask{k.word[0]}, half, other);
    return half;
  }

  V sums_[kCombs][kSums];
  V excess_;
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

// Sums and linear combinations of points.
#pragma once

#include "group/affine.hpp"
#include "group/buckets.hpp"
#include "group/multiply.hpp"
#include "operations/fold.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// The zeros that pad a batch are no point, and would absorb a sum.
template <class Engine, class Shape>
ValueIn<Engine, Shape> load_padded(const Engine& e, const Stored<Shape>* points, int available) {
  if (available >= Engine::kWidth) return load(e, points);
  Stored<Shape> items[Engine::kWidth];
  for (int i = 0; i < Engine::kWidth; ++i)
    items[i] = i < available ? points[i] : e.curve.of(Shape{}).kIdentity;
  return load(e, items);
}

template <class Shape>
struct Sum : FoldSignature<Stored<Shape>, Stored<Shape>, Nothing, Work::kOnPoints, 24, 4> {
  static constexpr int kBlock = 1;

  static bool run(auto single, auto wide, auto* out, auto* points, auto* /*b*/, int count) {
    ValueIn<decltype(single), Shape> total;
    fold_blocks<Sum>(single, wide, total, count,
                     [&](auto e, auto& value, int from, int /*values*/) {
                       value = load_padded(e, points + from, count - from);
                       return true;
                     });
    single.store(out, total);
    return true;
  }
};

template <class Shape, int MinBatch>
struct LinearCombination
    : FoldSignature<Stored<Shape>, Stored<Shape>, Scalar, Work::kOnPoints, MinBatch> {
  // More terms than this would save few doublings, and their tables would overflow the cache.
  static constexpr int kBlock = 16;

  static bool run(auto single, auto wide, auto* out, auto* points, const Scalar* scalars,
                  int count) {
    ValueIn<decltype(single), Shape> total;
    const bool done = fold_blocks<LinearCombination>(
        single, wide, total, count,
        [&]<class Engine, class V>(Engine e, V& sum, int from, int values) {
          Scratch<Term<Engine, V>> terms(values);
          if (!terms) return false;
          for (int i = 0; i < values; ++i, from += e.kWidth) {
            terms[i].fill(e, load_padded(e, points + from, count - from), scalars + from);
          }
          add_up_terms(e, sum, &terms[0], values);
          return true;
        });
    single.store(out, total);
    return done;
  }
};

template <class Shape>
struct LinearCombinationVartime
    : FoldSignature<Stored<Shape>, Stored<Shape>, Scalar, Work::kOnPoints, 1> {
  static bool run(auto single, auto wide, auto* out, auto* points, const Scalar* scalars,
                  int count) {
    Buckets<decltype(wide), Shape> buckets(wide, count);
    const auto add = [&](const auto& affine, int first, Mask finite) {
      buckets.add_vartime(affine, scalars + first, finite);
    };
    Scratch<Stored<Shape>> sums(buckets.kMaxPositions);
    if (!buckets || !sums || !for_each_affine(wide, points, count, add)) return false;
    int position = buckets.weigh(&sums[0]) - 1;
    auto total = constant(single, sums[position]);
    while (--position >= 0) {
      for (int i = 0; i < buckets.bits(); ++i) single.twice(total, total);
      single.add(total, total, constant(single, sums[position]));
    }
    single.store(out, total);
    return true;
  }
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

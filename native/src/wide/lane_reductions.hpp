// The two ways from a signed sum of products, in 2n limbs across the lanes, to n limbs with the
// same residue. Those are not negative, bar the last, and still have their carries. The generator's
// LaneBounds proves both.
#pragma once

#include "wide/limbs.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// Montgomery's reduction, for a radix of n + 1 limbs. The first n rounds do not wait for each
// other: limb i adds its multiple of 2^(52(i - n)) modulo p, from a table.
template <class Prime>
PAIRLOCK_INLINE void divide_by_radix(Vector* out, Vector* x) {
  constexpr int kN = Prime::kLimbs;
  constexpr int kVectors = vectors_for(kN);
  constexpr int kWide = vectors_for(2 * kN + 1);
  PAIRLOCK_UNROLL for (int v = 0; v < kWide; ++v) x[v] += vectors_at(Prime::kLift)[v];
  carry_fully<kN>(x);

  Vector spilled[kVectors];
  Vector low[vectors_for(kN + 1)];
  Vector high[kVectors] = {};
  PAIRLOCK_UNROLL for (int v = 0; v < kVectors; ++v) spilled[v] = x[v];
  PAIRLOCK_UNROLL for (int v = 0; kLanes * v < kN + 1; ++v) {
    low[v] = window(x, kWide, kN + kLanes * v);
  }
  const auto add_multiple = [&](Vector limb, const Word* of) __attribute__((always_inline)) {
    PAIRLOCK_UNROLL for (int v = 0; v < kVectors; ++v) {
      low[v] = add_low(low[v], limb, vectors_at(of)[v]);
      high[v] = add_high(high[v], limb, vectors_at(of)[v]);
    }
  };
  const SignedWord* limbs = limbs_in(spilled);
  _Pragma("GCC unroll 10") for (int i = 0; i < kN; ++i) {
    add_multiple(Vector{} + limbs[i], Prime::kInverseWeights[i]);
  }
  add_multiple(
      add_low(Vector{}, spread_limb(low, 0), Vector{} + SignedWord{Prime::kNegatedInverse}),
      Prime::kConstants[0]);

  high[0] += keep(1, low[0] >> kLimbBits);
  PAIRLOCK_UNROLL for (int v = 0; v < kVectors; ++v) {
    out[v] = high[v] + window(low, vectors_for(kN + 1), kLanes * v + 1);
  }
}

// A term c·2^e of p's lower part, where 2^kFoldBits is the sum of all such terms modulo p.
struct FoldTerm {
  int exponent;
  int coefficient;
};

// Any signed limb times 2^shift is its low part, plus its high part one limb up.
PAIRLOCK_INLINE Vector low_part(Vector x, int shift) {
  return shift == 0 ? x : x << shift & kLimbMask;
}
PAIRLOCK_INLINE Vector high_part(Vector x, int shift) { return x >> (kLimbBits - shift); }

// Solinas's reduction, from the top down: each limb takes its share of those above, which have
// taken theirs. That costs one addition for each limb and term, where the rows of the reduction
// matrix would cost up to the modular reduction weight. kFoldLanes limbs never wait for each other.
template <class Prime>
PAIRLOCK_INLINE void fold_down(Vector* out, Vector* x) {
  constexpr int kN = Prime::kLimbs;
  constexpr int kWide = vectors_for(2 * kN);
  PAIRLOCK_UNROLL for (int v = kWide - 1; v >= 0; --v) {
    const int step = kLanes * (v + 1) <= kN ? kLanes : Prime::kFoldLanes;
    PAIRLOCK_UNROLL for (int round = 0; round < kLanes; ++round) {
      const LaneBits lanes =
          lanes_below(kLanes - round * step) & ~lanes_below(kLanes - (round + 1) * step);
      const auto upper_limbs = [&](int first) __attribute__((always_inline)) {
        const LaneBits kept = lanes & lanes_below(2 * kN - first) & ~lanes_below(kN - first);
        return kept == 0 ? Vector{} : window(x, kWide, first, kept);
      };
      if (lanes == 0) break;
      Vector share{};
      PAIRLOCK_UNROLL for (const FoldTerm term : Prime::kFoldTerms) {
        const int distance = (Prime::kFoldBits - term.exponent + kLimbBits - 1) / kLimbBits;
        const int shift = distance * kLimbBits - Prime::kFoldBits + term.exponent;
        Vector parts = low_part(upper_limbs(kLanes * v + distance), shift);
        if (shift > 0) parts += high_part(upper_limbs(kLanes * v + distance - 1), shift);
        share += parts * term.coefficient;
      }
      x[v] += share;
    }
  }

  // The last limb's own bits above p's go the same way.
  constexpr int kTopBits = Prime::kFoldBits - (kN - 1) * kLimbBits;
  const Vector excess =
      (spread_limb(x, kN - 1) + (spread_limb(x, kN - 2) >> kLimbBits)) >> kTopBits;
  const auto add_at = [&](int limb, Vector part) __attribute__((always_inline)) {
    x[limb / kLanes] += keep(1 << limb % kLanes, part);
  };
  add_at(kN - 1, -(excess << kTopBits));
  PAIRLOCK_UNROLL for (const FoldTerm term : Prime::kFoldTerms) {
    const int shift = term.exponent % kLimbBits;
    add_at(term.exponent / kLimbBits, low_part(excess, shift) * term.coefficient);
    if (shift > 0)
      add_at(term.exponent / kLimbBits + 1, high_part(excess, shift) * term.coefficient);
  }
  PAIRLOCK_UNROLL for (int v = 0; kLanes * v < kN; ++v) {
    out[v] = only(lanes_below(kN - kLanes * v), x[v]) + vectors_at(Prime::kLift)[v];
  }
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

// Products of long integers whose limbs lie across the lanes. Factors have 52 bits in each limb,
// and zeros after the last.
#pragma once

#include "wide/limbs.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// The sums of a product of this many limbs fit the registers.
inline constexpr int kMostShortLimbs = 40;

// Each limb of a multiplies b, moved up so that the sums stay in their lanes. A square needs only
// the limbs of b above that one, twice, and then the limbs' own squares.
template <int N, bool IsSquare>
[[gnu::noinline]] void multiply_short(Vector* __restrict out, const LooseVector* a,
                                      const LooseVector* b) {
  constexpr int kVectors = vectors_for(N);
  const SignedWord* limbs = limbs_in(a);
  Vector low[2 * kVectors] = {};
  Vector high[2 * kVectors] = {};
  PAIRLOCK_UNROLL for (int shift = 0; shift < kLanes; ++shift) {
    PAIRLOCK_UNROLL for (int k = 0; kLanes * k < N + shift; ++k) {
      const Vector moved = window(b, kVectors, kLanes * k - shift);
      PAIRLOCK_UNROLL for (int i = 0; kLanes * i < N - shift; ++i) {
        const LaneBits kept = ~lanes_below(IsSquare ? kLanes * (i - k) + 2 * shift + 1 : 0);
        if (kept == 0) continue;
        const Vector limb = Vector{} + limbs[kLanes * i + shift];
        low[i + k] = add_low(low[i + k], limb, only(kept, moved));
        high[i + k] = add_high(high[i + k], limb, only(kept, moved));
      }
    }
  }
  PAIRLOCK_UNROLL for (int v = 0; kLanes * v < 2 * N; ++v) {
    Vector sum = low[v] + window(high, 2 * kVectors, kLanes * v - 1);
    if constexpr (IsSquare) {
      const Vector x = a[v / 2];
      sum += sum + permute(0xff, Vector{0, 8, 1, 9, 2, 10, 3, 11} + v % 2 * 4,
                           add_low(Vector{}, x, x), add_high(Vector{}, x, x));
    }
    out[v] = sum;
  }
}

// The sum of the first Low vectors of x and the High others. Its last carry is in vector Low.
template <int Low, int High>
[[gnu::noinline]] void add_halves(Vector* __restrict out, const LooseVector* x) {
  PAIRLOCK_UNROLL for (int v = 0; v < Low; ++v) out[v] = v < High ? x[v] + x[Low + v] : x[v];
  out[Low] = Vector{};
  carry_fully<kLanes * Low>(out);
}

// Karatsuba's method, where the middle term is (a₀ + a₁)(b₀ + b₁) - a₀b₀ - a₁b₁. It ends with a
// round of carries, so the limbs are signed but short.
template <int N, bool IsSquare>
void multiply_limbs(Vector* __restrict out, const LooseVector* a, const LooseVector* b) {
  if constexpr (N <= kMostShortLimbs) {
    multiply_short<N, IsSquare>(out, a, b);
  } else {
    constexpr int kLow = (vectors_for(N) + 1) / 2;
    constexpr int kRest = N - kLanes * kLow;
    Vector of_a[kLow + 1];
    Vector own_b[kLow + 1];
    add_halves<kLow, vectors_for(kRest)>(of_a, a);
    if constexpr (!IsSquare) add_halves<kLow, vectors_for(kRest)>(own_b, b);
    const LooseVector* of_b = IsSquare ? of_a : own_b;
    multiply_limbs<kLanes * kLow, IsSquare>(out, a, b);
    multiply_limbs<kRest, IsSquare>(out + 2 * kLow, a + kLow, b + kLow);
    Vector middle[2 * kLow + 1];
    multiply_limbs<kLanes * kLow, IsSquare>(middle, of_a, of_b);

    const Vector a_carried = opaque(-spread_limb(of_a, kLanes * kLow));
    const Vector b_carried = opaque(-spread_limb(of_b, kLanes * kLow));
    middle[2 * kLow] = of_a[kLow] & of_b[kLow];
    PAIRLOCK_UNROLL for (int v = 0; v < 2 * kLow; ++v) {
      middle[v] -= v < vectors_for(2 * kRest) ? out[v] + out[2 * kLow + v] : out[v];
      if (v >= kLow) middle[v] += (a_carried & of_b[v - kLow]) + (b_carried & of_a[v - kLow]);
    }
    static_assert(kLanes * 3 * kLow < 2 * N);
    PAIRLOCK_UNROLL for (int v = 0; v <= 2 * kLow; ++v) out[kLow + v] += middle[v];
    carry_once<2 * N - 1>(out);
  }
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

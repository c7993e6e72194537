// One long integer in signed limbs of 52 bits, across the lanes of several vectors. All positions
// are constants once the loops are unrolled.
#pragma once

#include <type_traits>

#ifdef PAIRLOCK_EMULATE_LANES
#include "emulated_vector.hpp"
#else
#include "arithmetic/vector.hpp"
#endif

namespace pairlock::inline PAIRLOCK_UNIT {

inline constexpr int kLanes = 8;
inline constexpr int kLimbBits = 52;
inline constexpr SignedWord kLimbMask = (SignedWord{1} << kLimbBits) - 1;

constexpr int vectors_for(int limbs) { return (limbs + kLanes - 1) / kLanes; }

// Cells are meant to be aligned, but GCC 12 aligns a function's temporary result only as far as its
// own instruction set needs, and the callers are built for plain x86-64.
using LooseVector [[gnu::aligned(sizeof(Word))]] = Vector;

PAIRLOCK_INLINE LooseVector* vectors_at(Word* x) { return reinterpret_cast<LooseVector*>(x); }
PAIRLOCK_INLINE const LooseVector* vectors_at(const Word* x) {
  return reinterpret_cast<const LooseVector*>(x);
}

// Read from memory, where a broadcast costs only a load.
PAIRLOCK_INLINE const SignedWord* limbs_in(const LooseVector* x) {
  __asm__("" : "+r"(x) : : "memory");
  return reinterpret_cast<const SignedWord*>(x);
}

// The lanes below `end`, which may be out of range.
PAIRLOCK_INLINE constexpr LaneBits lanes_below(int end) {
  return end <= 0 ? 0 : end >= kLanes ? 0xff : (1 << end) - 1;
}

PAIRLOCK_INLINE Vector only(LaneBits kept, Vector x) { return kept == 0xff ? x : keep(kept, x); }

// Eight limbs from `first` on, of a number that has this many vectors and zeros on either side.
PAIRLOCK_INLINE Vector window(const LooseVector* x, int vectors, int first, LaneBits kept = 0xff) {
  const int v = first >> 3;
  const Vector lower = v >= 0 && v < vectors ? x[v] : Vector{};
  if (first % kLanes == 0) return only(kept, lower);
  const Vector upper = v >= -1 && v + 1 < vectors ? x[v + 1] : Vector{};
  return permute(kept, Vector{0, 1, 2, 3, 4, 5, 6, 7} + (first & 7), lower, upper);
}

// One limb in every lane.
PAIRLOCK_INLINE Vector spread_limb(const LooseVector* x, int limb) {
  return permute(0xff, Vector{} + limb % kLanes, x[limb / kLanes]);
}

// Clears all but 52 bits of the limbs below Top.
template <int Top>
PAIRLOCK_INLINE void drop_carries(Vector* x) {
  PAIRLOCK_UNROLL for (int v = 0; kLanes * v < Top; ++v) {
    x[v] &= (Vector{0, 1, 2, 3, 4, 5, 6, 7} + (kLanes * v - Top) >= 0) | kLimbMask;
  }
}

// Moves the excess of each limb below Top to the next, which may then have some again.
template <int Top>
PAIRLOCK_INLINE void carry_once(Vector* x) {
  constexpr int kVectors = vectors_for(Top + 1);
  Vector carries[kVectors];
  PAIRLOCK_UNROLL for (int v = 0; v < kVectors; ++v) carries[v] = x[v] >> kLimbBits;
  drop_carries<Top>(x);
  PAIRLOCK_UNROLL for (int v = 0; v < kVectors; ++v) {
    x[v] += window(carries, kVectors, kLanes * v - 1, lanes_below(Top + 1 - kLanes * v));
  }
}

// Leaves 52 bits in each limb below Top, none of which may be negative. After one round a limb
// makes a carry, or passes one on, or neither, and one addition of those bits settles them all:
// Gueron and Krasnov, "Accelerating big integer arithmetic using Intel IFMA extensions" (2016).
template <int Top>
PAIRLOCK_INLINE void carry_fully(Vector* x) {
  static_assert(Top < 2 * kWordBits);
  using Bits = std::conditional_t<(Top < kWordBits), Word, DoubleWord>;
  constexpr Bits kBelowTop = (Bits{1} << Top) - 1;
  carry_once<Top>(x);
  Bits makes = 0;
  Bits passes = 0;
  PAIRLOCK_UNROLL for (int v = 0; kLanes * v < Top; ++v) {
    makes |= Bits{greater_lanes(x[v], Vector{} + kLimbMask)} << kLanes * v;
    passes |= Bits{equal_lanes(x[v], Vector{} + kLimbMask)} << kLanes * v;
  }
  passes &= kBelowTop;
  const Bits gets = (2 * (makes & kBelowTop) + passes) ^ passes;
  PAIRLOCK_UNROLL for (int v = 0; kLanes * v < Top + 1; ++v) {
    x[v] -= opaque(spread_lanes(static_cast<LaneBits>(gets >> kLanes * v)));
  }
  drop_carries<Top>(x);
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

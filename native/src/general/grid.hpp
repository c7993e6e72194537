// Polynomials whose coefficients have limbs of 52 bits, in memory.
#pragma once

#include <cstddef>
#include <cstring>

#include "arithmetic/words.hpp"
#ifdef __AVX512IFMA__
#include "arithmetic/vector.hpp"
#endif

namespace pairlock::inline PAIRLOCK_UNIT {

// As wide as an address, which spares the inner loops a conversion.
using Index = std::ptrdiff_t;

inline constexpr int kLimbBits = 52;
inline constexpr SignedWord kLimbMask = (SignedWord{1} << kLimbBits) - 1;

// A cell is a SignedWord, which holds one limb, or a Vector, which holds the same limb of eight
// coefficients in a row.
template <class Cell>
inline constexpr int kLanesOf = sizeof(Cell) / sizeof(Word);

constexpr int round_up(int n, int unit) { return (n + unit - 1) / unit * unit; }

// With words, a coefficient's limbs are neighbours. With vectors, a limb's coefficients are.
template <class Cell>
struct Grid {
  static constexpr bool kInLanes = kLanesOf<Cell> > 1;

  Word* words;
  Index stride;

  [[nodiscard]] Word* at(Index limb, Index coefficient) const {
    return words + (kInLanes ? limb * stride + coefficient : coefficient * stride + limb);
  }

  [[nodiscard]] Cell get(Index limb, Index coefficient) const {
    Cell cell;
    std::memcpy(&cell, at(limb, coefficient), sizeof cell);
    return cell;
  }

  void set(Index limb, Index coefficient, Cell cell) const {
    std::memcpy(at(limb, coefficient), &cell, sizeof cell);
  }

  void add(Index limb, Index coefficient, Cell cell) const {
    set(limb, coefficient, get(limb, coefficient) + cell);
  }
};

// A sum of products of limbs, as its low 52 bits and the rest. Either may spill over.
template <class Cell>
struct Sum {
  DoubleWord total = 0;

  void add(SignedWord a, SignedWord b) { total += DoubleWord{static_cast<Word>(a)} * Word(b); }
  [[nodiscard]] SignedWord low() const { return static_cast<SignedWord>(total) & kLimbMask; }
  [[nodiscard]] SignedWord high() const { return static_cast<SignedWord>(total >> kLimbBits); }
};

PAIRLOCK_INLINE SignedWord low_product(SignedWord a, SignedWord b) { return a * b & kLimbMask; }

// A bit for each lane that is not zero.
PAIRLOCK_INLINE unsigned nonzero_lanes(SignedWord cell) { return cell != 0 ? 1 : 0; }

#ifdef __AVX512IFMA__

template <>
struct Sum<Vector> {
  Vector lows{}, highs{};

  void add(Vector a, Vector b) {
    lows = add_low(lows, a, b);
    highs = add_high(highs, a, b);
  }
  [[nodiscard]] Vector low() const { return lows; }
  [[nodiscard]] Vector high() const { return highs; }
};

PAIRLOCK_INLINE Vector low_product(Vector a, Vector b) { return add_low(Vector{}, a, b); }
PAIRLOCK_INLINE unsigned nonzero_lanes(Vector cell) { return _mm512_test_epi64_mask(cell, cell); }

#endif

// Of a product, from a bit for each coefficient of its factors that is not zero.
PAIRLOCK_INLINE int product_degree(Word in_a, Word in_b) {
  return 2 * (kWordBits - 1) - __builtin_clzll(in_a | 1) - __builtin_clzll(in_b | 1);
}

template <class Cell>
PAIRLOCK_INLINE Cell spread(Word limb) {
  return Cell{} + static_cast<SignedWord>(limb);
}

// Loops over a few limbs are twice as fast when the compiler knows their length.
inline constexpr int kMostUnrolledLimbs = 11;

template <int Limbs = 3>
PAIRLOCK_INLINE void with_length(int limbs, auto work) {
  if constexpr (Limbs > kMostUnrolledLimbs) {
    work.template operator()<0>();
  } else if (limbs == Limbs) {
    work.template operator()<Limbs>();
  } else {
    with_length<Limbs + 1>(limbs, work);
  }
}

#define PAIRLOCK_UNROLL_COLUMN _Pragma("GCC unroll 12")

template <int Limbs>
PAIRLOCK_INLINE void for_each_column(int count, auto work) {
  if constexpr (Limbs > 0) {
    PAIRLOCK_UNROLL for (int s = 0; s < count; ++s) work(s);
  } else {
    for (int s = 0; s < count; ++s) work(s);
  }
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

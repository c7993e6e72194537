// Products of two coefficients, column by column.
#pragma once

#include "general/montgomery.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

PAIRLOCK_INLINE void add_column(Sum<SignedWord>& sum, const Word* a, const Word* b, int limbs,
                                int s) {
  const int end = std::min(s + 1, limbs);
  PAIRLOCK_UNROLL_COLUMN for (Index i = std::max(0, s - limbs + 1); i < end; ++i)
      sum.add(a[i], b[s - i]);
}

template <int Limbs>
[[gnu::noinline]] void add_product(Word* __restrict sum, const Word* a, const Word* b, int length) {
  const int limbs = Limbs > 0 ? Limbs : length;
  SignedWord carry = 0;
  for_each_column<Limbs>(
      2 * limbs, [&](int s) __attribute__((always_inline)) {
        Sum<SignedWord> products;
        add_column(products, a, b, limbs, s);
        sum[s] += carry + products.low();
        carry = products.high();
      });
}

// A limb of the result is written only once the factors' limbs at that place are used up.
template <int Limbs, bool IsSquare>
[[gnu::noinline]] void multiply_and_reduce(const Prime& prime, Word* out, const Word* a,
                                           const Word* b) {
  SignedWord m[Limbs + 1];
  const Grid<SignedWord> result{out, 0};
  divide_by_radix<Limbs>(
      prime, result, 0, m, [&](int s, Sum<SignedWord>& sum) __attribute__((always_inline)) {
        if constexpr (IsSquare) {
          const int end = std::min(s / 2 + 1, Limbs);
          PAIRLOCK_UNROLL_COLUMN for (int i = std::max(0, s - Limbs + 1); i < end; ++i) {
            sum.add(2 * i == s ? a[i] : 2 * a[i], a[s - i]);
          }
        } else {
          add_column(sum, a, b, Limbs, s);
        }
        return 0;
      });
  make_least(prime, result, 0);
}

#ifdef __AVX512IFMA__

// Adds the columns of ab from `first` until `end`, and some more, with limbs across the lanes. Both
// factors have margins of zeros, so that two blocks of eight columns can share each load.
inline void add_columns(Word* sum, const Word* a, const Word* b, Index limbs, Index first,
                        Index end) {
  const Grid<Vector> sums{sum, 0};
  const Grid<Vector> windows{const_cast<Word*>(b), 0};
  Vector highs_below{};
  for (Index s = first; s < end; s += 16) {
    Sum<Vector> lower;
    Sum<Vector> upper;
    const Index last = std::min(s + 7, limbs - 1);
    _Pragma("GCC unroll 2") for (Index i = std::max<Index>(-8, s - limbs + 1); i <= last; ++i) {
      const Vector window = windows.get(0, s - i);
      lower.add(spread<Vector>(a[i]), window);
      upper.add(spread<Vector>(a[i + 8]), window);
    }
    const auto one_up = [](Vector below, Vector here) {
      return permute(0xff, Vector{7, 8, 9, 10, 11, 12, 13, 14}, below, here);
    };
    sums.add(0, s, lower.low() + one_up(highs_below, lower.high()));
    sums.add(0, s + 8, upper.low() + one_up(lower.high(), upper.high()));
    highs_below = upper.high();
  }
}

#endif

}  // namespace pairlock::inline PAIRLOCK_UNIT

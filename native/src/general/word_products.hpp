// Products and reductions of one coefficient at a time.
#pragma once

#include "general/montgomery.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

PAIRLOCK_INLINE void add_column(Sum<SignedWord>& sum, const Word* a, const Word* b, int limbs,
                                int s) {
  const int end = std::min(s + 1, limbs);
  PAIRLOCK_UNROLL_COLUMN for (int i = std::max(0, s - limbs + 1); i < end; ++i)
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

// Sums have 2L + 1 limbs and kSpareLimbs more. Coefficients that are zero cost nothing.
class WordProducts {
 public:
  using Cell = SignedWord;
  static constexpr int kSpareLimbs = 16;

  static int scratch_size(int limbs, int /*degree*/) { return 2 * padded(limbs) + Prime::kMargin; }

  // The scratch starts as zeros, and is not shared with another field.
  WordProducts(const Prime& prime, int degree, Word* scratch)
      : prime_(prime),
        degree_(degree),
        first_(scratch + Prime::kMargin),
        second_(first_ + padded(prime.limbs)) {}

  // In a prime field of few limbs, one pass is faster. Gives false for any other length.
  static bool multiply_short(const Prime& prime, Word* out, const Word* a, const Word* b) {
    bool is_short = false;
    with_length(prime.limbs, [&]<int Limbs>() {
      if constexpr (Limbs > 0) {
        (a == b ? multiply_and_reduce<Limbs, true> : multiply_and_reduce<Limbs, false>)(prime, out,
                                                                                        a, b);
      }
      is_short = Limbs > 0;
    });
    return is_short;
  }

  // Gives the product's degree.
  [[nodiscard]] int add_polynomial_product(Grid<Cell> sum, Grid<Cell> a, Grid<Cell> b) const {
    const bool is_square = a.words == b.words && degree_ > 1;
    const Word in_a = nonzero_coefficients(a);
    const Word in_b = nonzero_coefficients(b);
    for (int i = 0; i < degree_; ++i) {
      for (int j = is_square ? i + 1 : 0; j < degree_; ++j) {
        if ((in_a >> i & in_b >> j & 1) != 0) add(sum, i + j, a, i, b, j);
      }
    }
    if (!is_square) return product_degree(in_a, in_b);
    for (Word* word = sum.at(0, 1); word < sum.at(0, 2 * degree_ - 2); ++word) *word *= 2;
    for (int i = 0; i < degree_; ++i) {
      if ((in_a >> i & 1) != 0) add(sum, 2 * i, a, i, a, i);
    }
    return product_degree(in_a, in_a);
  }

  void add_coefficient_products(Grid<Cell> sum, Grid<Cell> a, Grid<Cell> b) const {
    const Word both = nonzero_coefficients(a) & nonzero_coefficients(b);
    for (int i = 0; i < degree_; ++i) {
      if ((both >> i & 1) != 0) add(sum, i, a, i, b, i);
    }
  }

  void reduce(Grid<Cell> out, int to, Grid<Cell> sum, int from) const {
#ifdef __AVX512IFMA__
    if (prime_.limbs > kMostUnrolledLimbs) return reduce_across_lanes(out, to, sum, from);
#endif
    with_length(prime_.limbs, [&]<int Limbs>() {
      reduce_sum<Limbs>(prime_, out, to, sum, from, reinterpret_cast<Cell*>(first_));
    });
  }

 private:
  static int padded(int limbs) { return round_up(limbs + 1, 16) + Prime::kMargin; }

  [[nodiscard]] Word nonzero_coefficients(Grid<Cell> x) const {
    Word found = 0;
    for (int c = 0; c < degree_; ++c) {
      const bool any =
          std::any_of(x.at(0, c), x.at(prime_.limbs, c), [](Word w) { return w != 0; });
      found |= Word{any} << c;
    }
    return found;
  }

  void add(Grid<Cell> sum, int to, Grid<Cell> a, int i, Grid<Cell> b, int j) const {
    const int limbs = prime_.limbs;
#ifdef __AVX512IFMA__
    if (limbs > kMostUnrolledLimbs) {
      std::copy_n(a.at(0, i), limbs, first_);
      std::copy_n(b.at(0, j), limbs, second_);
      return add_columns(sum.at(0, to), first_, second_, limbs, 0, 2 * limbs);
    }
#endif
    with_length(limbs, [&]<int Limbs>() {
      add_product<Limbs>(sum.at(0, to), a.at(0, i), b.at(0, j), limbs);
    });
  }

#ifdef __AVX512IFMA__
  // The low half of one product gives the multiple of p, and the high half of another adds it. The
  // low limbs then sum to a multiple of the radix, so rounding the highest finds their carry.
  void reduce_across_lanes(Grid<Cell> out, int to, Grid<Cell> sum, int from) const {
    const int limbs = prime_.limbs;
    const Grid<Cell> low{first_, 0};
    const Grid<Cell> m{second_, 0};
    const int written = round_up(limbs + 1, 16);
    carry_into(low, 0, limbs + 1, [&](int i) { return sum.get(i, from); });
    std::fill_n(second_, written, 0);
    add_columns(second_, first_, prime_.negated_inverse, limbs + 1, 0, limbs + 1);
    carry_into(m, 0, limbs + 1, [&](int i) { return m.get(i, 0); });
    std::fill(second_ + limbs + 1, second_ + written, 0);
    add_columns(sum.at(0, from), second_, prime_.p, limbs + 1, limbs - 1, 2 * limbs + 1);
    first_[limbs] = second_[limbs] = 0;
    sum.add(limbs + 1, from, (sum.get(limbs, from) + kLimbMask / 2) >> kLimbBits);
    carry_into(out, to, limbs, [&](int i) { return sum.get(limbs + 1 + i, from); });
  }
#endif

  Prime prime_;
  int degree_;
  Word* first_;
  Word* second_;
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

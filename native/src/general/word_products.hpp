// Products and reductions of one coefficient at a time.
#pragma once

#include "general/columns.hpp"
#include "general/word_tiles.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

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
#else
    if (WordTiles::suits(prime_.limbs))
      return WordTiles(prime_.limbs).reduce(prime_, out, to, sum.at(0, from));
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
#else
    if (WordTiles::suits(limbs)) {
      std::copy_n(a.at(0, i), limbs, first_);
      std::copy_n(b.at(0, j), limbs, second_);
      return WordTiles(limbs).add(sum.at(0, to), first_, second_);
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

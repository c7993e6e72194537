// Products and reductions of middle length without IFMA. Columns of a few dozen limbs are too long
// to unroll and too short for a loop, so these cut the factors into unrolled squares.
#pragma once

#include "general/columns.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

class WordTiles {
 public:
  // Factors are padded with up to three zeros, and sums reach up to 14 limbs further.
  static bool suits(int limbs) {
    return limbs > kMostUnrolledLimbs && limbs <= 4 * kMostUnrolledLimbs;
  }

  explicit WordTiles(int limbs) : limbs_(limbs) {
    const int runs = (limbs + kMostUnrolledLimbs - 1) / kMostUnrolledLimbs;
    side_ = (limbs + runs - 1) / runs;
    with_length(side_, [&]<int Limbs>() { add_tile_ = add_product<Limbs>; });
  }

  void add(Word* sum, const Word* a, const Word* b) const {
    for (int i = 0; i < limbs_; i += side_) add_row(sum + i, a + i, b);
  }

  // Each round clears a run of the sum's limbs, until the radix divides it.
  void reduce(const Prime& prime, Grid<SignedWord> out, int to, Word* words) const {
    const Grid<SignedWord> sum{words, 0};
    for (int first = 0; first <= limbs_; first += side_) {
      const int length = std::min(side_, limbs_ + 1 - first);
      Word low[kMostUnrolledLimbs + 1] = {};
      Word m[2 * kMostUnrolledLimbs] = {};
      keep_low_limbs(low, words + first, length);
      add_tile_(m, low, prime.negated_inverse, side_);
      keep_low_limbs(low, m, length);
      add_row(words + first, low, prime.p);
      carry_into(Grid<SignedWord>{words + first, 0}, 0, length + 1,
                 [&](int i) { return sum.get(first + i, 0); });
    }
    carry_into(out, to, limbs_, [&](int i) { return sum.get(limbs_ + 1 + i, 0); });
  }

 private:
  static void keep_low_limbs(Word* out, const Word* x, int length) {
    carry_into(Grid<SignedWord>{out, 0}, 0, length + 1,
               [&](int i) { return static_cast<SignedWord>(x[i]); });
    out[length] = 0;
  }

  void add_row(Word* sum, const Word* run, const Word* b) const {
    for (int j = 0; j < limbs_; j += side_) add_tile_(sum + j, run, b + j, side_);
  }

  int limbs_;
  int side_;
  void (*add_tile_)(Word*, const Word*, const Word*, int) = nullptr;
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

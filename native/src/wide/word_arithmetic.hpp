// A wide field in 64-bit words. There is one more than p has, so that sums need no reduction.
#pragma once

#include "wide/word_products.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// Constants has the generated `reduce` if the curve's record selects Solinas's reduction.
template <class Constants>
struct WordArithmetic {
  using Prime = Constants;
  static constexpr int kWords = Prime::kWords;

  static void split(Word* cell, const Words<kWords>& x) { words_at<kWords>(cell) = x; }
  static Words<kWords> join(const Word* cell) { return words_at<kWords>(cell); }

  static void combine(Word* out, const auto& terms) {
    Words<Prime::kCellWords> sum{};
    add_terms<kWords>(sum.word, terms);
    words_at<Prime::kCellWords>(out) = sum;
  }

  template <bool IsSquare>
  static void multiply(Word* out, const Word* a, const Word* b) {
    multiply_long<kWords, IsSquare>(out, a, b);
  }

  static void reduce(Word* out, const auto& terms) {
    const bool is_one_product = terms.count() == 1 && terms.coefficient(0) == 1;
    Words<2 * kWords> sum;
    if (!is_one_product) {
      sum = Prime::kLift;
      add_terms<2 * kWords>(sum.word, terms);
    }
    for (int i = kWords - 1; i < Prime::kCellWords; ++i) out[i] = 0;
    if constexpr (requires { Prime::reduce; }) {
      Prime::reduce(out, is_one_product ? terms[0] : sum.word);
    } else {
      if (is_one_product) sum = words_at<2 * kWords>(terms[0]);
      divide_by_radix(out, sum.word);
    }
  }

 private:
  // The sum may wrap around on the way.
  template <int N>
  static void add_terms(Word* sum, const auto& terms) {
    for (int i = 0; i < terms.count(); ++i) {
      const SignedWord coefficient = terms.coefficient(i);
      if (coefficient > 0) {
        add_row<N>(sum, terms[i], coefficient);
      } else if (coefficient == -1) {
        subtract_row<N>(sum, terms[i]);
      } else {
        Word multiple[N] = {};
        add_row<N>(multiple, terms[i], -coefficient);
        subtract_row<N>(sum, multiple);
      }
    }
  }

  // Montgomery, "Modular multiplication without trial division" (1985).
  static void divide_by_radix(Word* out, Word* t) {
    constexpr int kRow = (Prime::kBits + kWordBits - 1) / kWordBits;
    Word carry = 0;
    PAIRLOCK_ROLLED for (int i = 0; i < kWords; ++i) {
      const Word above = add_row<kRow>(t + i, Prime::kConstants[0], t[i] * Prime::kNegatedInverse);
      t[i + kRow] = multiply_add(1, t[i + kRow], above, carry);
    }
    if constexpr (kRow < kWords) t[2 * kWords - 1] += carry;
    words_at<kWords>(out) = words_at<kWords>(t + kWords);
  }
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

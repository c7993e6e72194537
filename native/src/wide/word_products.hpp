// Products of long integers in 64-bit words, by Karatsuba's method down to unrolled ones.
#pragma once

#include "arithmetic/portable.hpp"

#ifdef PAIRLOCK_X86_EXTENSIONS
#include "arithmetic/adx.hpp"
#endif

namespace pairlock::inline PAIRLOCK_UNIT {

template <int N>
Words<N>& words_at(Word* x) {
  return *reinterpret_cast<Words<N>*>(x);
}

template <int N>
const Words<N>& words_at(const Word* x) {
  return *reinterpret_cast<const Words<N>*>(x);
}

#ifdef PAIRLOCK_X86_EXTENSIONS

template <int N>
using ShortProducts = AdxProducts<N>;
inline constexpr int kMostShortWords = 26;

// Adds N words of a times m to those of t, and returns the word above.
template <int N>
[[gnu::noinline]] Word add_row(Word* t, const Word* a, Word m) {
  return adx_row<N>(t, a, m);
}

#else

template <int N>
using ShortProducts = portable::Products<N>;
inline constexpr int kMostShortWords = 13;

template <int N>
[[gnu::noinline]] Word add_row(Word* t, const Word* a, Word m) {
  Word carry = 0;
  _Pragma("GCC unroll 8") for (int i = 0; i < N; ++i) t[i] = multiply_add(a[i], m, t[i], carry);
  return carry;
}

#endif

template <int N>
[[gnu::noinline]] Mask subtract_row(Word* t, const Word* a) {
  return subtract_words(words_at<N>(t), words_at<N>(t), words_at<N>(a));
}

// The distance between the Low lowest words of x and the High others. Returns whether it is
// negative.
template <int Low, int High>
[[gnu::noinline]] Mask half_difference(Words<Low>& out, const Word* x) {
  Words<Low> upper{};
  words_at<High>(upper.word) = words_at<High>(x + Low);
  out = words_at<Low>(x);
  const Mask negative = subtract_row<Low>(out.word, upper.word);
  subtract_row<Low>(upper.word, x);
  assign_if(negative, out, upper);
  return negative;
}

// With a = a₀ + a₁X and likewise b, the middle term is a₀b₀ + a₁b₁ - (a₀ - a₁)(b₀ - b₁).
template <int N, bool IsSquare>
void multiply_long(Word* out, const Word* a, const Word* b) {
  if constexpr (N <= kMostShortWords && IsSquare) {
    ShortProducts<N>::square(words_at<2 * N>(out), words_at<N>(a));
  } else if constexpr (N <= kMostShortWords) {
    ShortProducts<N>::multiply(words_at<2 * N>(out), words_at<N>(a), words_at<N>(b));
  } else {
    constexpr int kLow = (N + 1) / 2;
    constexpr int kHigh = N - kLow;
    Words<kLow> of_a;
    Words<kLow> of_b;
    Mask negative = half_difference<kLow, kHigh>(of_a, a);
    negative = negative ^ (IsSquare ? negative : half_difference<kLow, kHigh>(of_b, b));
    Word middle[2 * N - kLow] = {};
    multiply_long<kLow, IsSquare>(middle, of_a.word, (IsSquare ? of_a : of_b).word);
    multiply_long<kLow, IsSquare>(out, a, b);
    multiply_long<kHigh, IsSquare>(out + 2 * kLow, a + kLow, b + kLow);

    // -x is one more than its complement.
    const Word flip = (~negative).spread();
    for (int i = 0; i <= 2 * kLow; ++i) middle[i] ^= flip;
    Word upper[2 * kLow + 1] = {flip & 1};
    upper[2 * kHigh] = add_row<2 * kHigh>(upper, out + 2 * kLow, 1);
    middle[2 * kLow] += add_row<2 * kLow>(middle, out, 1);
    add_row<2 * kLow + 1>(middle, upper, 1);
    add_row<2 * N - kLow>(out + kLow, middle, 1);
  }
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

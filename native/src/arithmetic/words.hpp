// Unsigned integers of a few 64-bit words, lowest first, and secret truth values.
//
// Each back end is compiled with its own instruction set. PAIRLOCK_UNIT gives each its own
// namespace, so that the linker cannot hand one of them an inline function built for another.
#pragma once

#include <cstdint>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace pairlock::inline PAIRLOCK_UNIT {

#define PAIRLOCK_INLINE [[gnu::always_inline]] inline
#define PAIRLOCK_ROLLED _Pragma("GCC unroll 1")
#ifdef PAIRLOCK_EMULATE_LANES
#define PAIRLOCK_UNROLL  // Unrolled, emulated vectors take minutes to compile.
#else
#define PAIRLOCK_UNROLL _Pragma("GCC unroll 32")
#endif

using Word = std::uint64_t;
using SignedWord = std::int64_t;
__extension__ using DoubleWord = unsigned __int128;
__extension__ using SignedDoubleWord = __int128;

inline constexpr int kWordBits = 64;

template <int N>
struct Words {
  Word word[N];
};

// Hides a value from the optimiser, which would otherwise turn masks back into branches.
PAIRLOCK_INLINE Word opaque(Word x) {
  __asm__("" : "+r"(x));
  return x;
}

// x if a and b share a bit, and otherwise y. A conditional move is two cycles quicker than a mask.
PAIRLOCK_INLINE Word choose(Word a, Word b, Word x, Word y) {
#ifdef __x86_64__
  __asm__("test %2, %1; cmovnz %3, %0" : "+r"(y) : "r"(a), "er"(b), "r"(x) : "cc");
  return y;
#else
  const Word shared = a & b;
  return y ^ ((x ^ y) & opaque(-((shared | -shared) >> (kWordBits - 1))));
#endif
}

// Secret truth values, one bit for each item that an engine works on. It does not convert to
// bool, so nothing can branch on it by accident.
struct Mask {
  Word bits;

  friend Mask operator&(Mask a, Mask b) { return {a.bits & b.bits}; }
  friend Mask operator|(Mask a, Mask b) { return {a.bits | b.bits}; }
  friend Mask operator^(Mask a, Mask b) { return {a.bits ^ b.bits}; }
  friend Mask operator~(Mask a) { return {~a.bits}; }

  // The first item's truth, as 0 or 1 and in every bit of a word.
  [[nodiscard]] Word bit() const { return bits & 1; }
  [[nodiscard]] Word spread() const { return opaque(-bit()); }
};

PAIRLOCK_INLINE Mask is_zero(Word x) { return {opaque(~x & (x - 1)) >> (kWordBits - 1)}; }

template <int N>
Mask is_zero(const Words<N>& x) {
  Word any = 0;
  for (const Word word : x.word) any |= word;
  return is_zero(any);
}

template <int N>
PAIRLOCK_INLINE void assign_if(Mask condition, Words<N>& out, const Words<N>& x) {
  const Word mask = condition.spread();
  PAIRLOCK_UNROLL for (int i = 0; i < N; ++i) out.word[i] ^= mask & (out.word[i] ^ x.word[i]);
}

// The low word of a * b + c + carry. The high word is the new carry.
PAIRLOCK_INLINE Word multiply_add(Word a, Word b, Word c, Word& carry) {
  const DoubleWord sum = DoubleWord{a} * b + c + carry;
  carry = static_cast<Word>(sum >> kWordBits);
  return static_cast<Word>(sum);
}

// Returns the carry.
template <int N>
PAIRLOCK_INLINE Word add_words(Words<N>& out, const Words<N>& a, const Words<N>& b) {
  Word carry = 0;
  PAIRLOCK_UNROLL for (int i = 0; i < N; ++i) {
    out.word[i] = multiply_add(1, a.word[i], b.word[i], carry);
  }
  return carry;
}

// Returns whether a < b.
template <int N>
PAIRLOCK_INLINE Mask subtract_words(Words<N>& out, const Words<N>& a, const Words<N>& b) {
  unsigned char borrow = 0;
  PAIRLOCK_UNROLL for (int i = 0; i < N; ++i) {
#ifdef __x86_64__  // Compilers do not find the borrow flag by themselves.
    unsigned long long difference = 0;
    borrow = _subborrow_u64(borrow, a.word[i], b.word[i], &difference);
#else
    const DoubleWord difference = DoubleWord{a.word[i]} - b.word[i] - borrow;
    borrow = static_cast<Word>(difference >> kWordBits) & 1;
#endif
    out.word[i] = static_cast<Word>(difference);
  }
  return {borrow};
}

template <int N>
Mask is_less(const Words<N>& a, const Words<N>& b) {
  Words<N> difference;
  return subtract_words(difference, a, b);
}

// For a stored coefficient and its modulus, this gives the least representative.
template <int N>
PAIRLOCK_INLINE Words<N> subtract_if_possible(Words<N> x, const Words<N>& modulus) {
  Words<N> smaller;
  const Word borrow = subtract_words(smaller, x, modulus).bits;
  PAIRLOCK_UNROLL for (int i = 0; i < N; ++i) x.word[i] =
      choose(borrow, 1, x.word[i], smaller.word[i]);
  return x;
}

template <int N, int M>
PAIRLOCK_INLINE void multiply_words(Words<N + M>& out, const Words<N>& a, const Words<M>& b) {
  Words<N> row{};
  PAIRLOCK_UNROLL for (int i = 0; i < M; ++i) {
    Word carry = 0;
    out.word[i] = multiply_add(a.word[0], b.word[i], row.word[0], carry);
    PAIRLOCK_UNROLL for (int j = 1; j < N; ++j) {
      row.word[j - 1] = multiply_add(a.word[j], b.word[i], row.word[j], carry);
    }
    row.word[N - 1] = carry;
  }
  PAIRLOCK_UNROLL for (int j = 0; j < N; ++j) out.word[M + j] = row.word[j];
}

template <int Count, int N>
PAIRLOCK_INLINE Words<Count> slice(const Words<N>& x, int from) {
  Words<Count> part;
  PAIRLOCK_UNROLL for (int i = 0; i < Count; ++i) part.word[i] = x.word[from + i];
  return part;
}

// The 64 bits from a public position on. Bits past the end are those of `beyond`.
template <int N>
PAIRLOCK_INLINE Word bits_from(const Words<N>& x, int position, Word beyond = 0) {
  const int i = position / kWordBits;
  const DoubleWord low = i < N ? x.word[i] : beyond;
  const DoubleWord high = i + 1 < N ? x.word[i + 1] : beyond;
  return static_cast<Word>((high << kWordBits | low) >> (position % kWordBits));
}

// The lowest N words of a number in digits of this many bits.
template <int N, int Bits>
Words<N> join_digits(const auto* digits, int count) {
  Words<N + 1> x{};
  for (int i = 0; i < count && i * Bits < N * kWordBits; ++i) {
    const DoubleWord digit = static_cast<DoubleWord>(digits[i]) << (i * Bits % kWordBits);
    x.word[i * Bits / kWordBits] |= static_cast<Word>(digit);
    x.word[i * Bits / kWordBits + 1] |= static_cast<Word>(digit >> kWordBits);
  }
  return slice<N>(x, 0);
}

template <int N>
bool bit_vartime(const Words<N>& x, int position) {
  return (bits_from(x, position) & 1) != 0;
}

template <int N>
int top_bit_vartime(const Words<N>& x) {
  int position = N * kWordBits - 1;
  while (position > 0 && !bit_vartime(x, position)) --position;
  return position;
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

// Polynomials over F₂, with a coefficient in each bit. These are digits for SmallField.
#pragma once

#include <algorithm>

#include "arithmetic/words.hpp"
#include "runtime/cpu.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

struct Bits {
  Word word;

  Bits operator+(Bits other) const { return {word ^ other.word}; }
  Bits operator-() const { return *this; }
  Bits operator<<(int count) const { return {word << count}; }
  Bits operator>>(int count) const { return {word >> count}; }
};

// For any CPU.
struct BinaryDigits {
  using Cell = Bits;
  static constexpr int kCharacteristic = 2;
  static constexpr int kCells = 5;

  static Cell load(const Word* element, int i) { return {element[i]}; }
  static void store(Word* element, int i, Cell cell) { element[i] = cell.word; }

  // The comb of López and Dahab, "High-speed software multiplication in F(2^m)" (2000).
  static void multiply(Cell* wide, const Word* a, const Word* b, int /*degree*/) {
    Word multiples[16][kCells + 1];
    std::fill_n(multiples[0], kCells + 1, 0);
    for (int n = 1; n < 16; ++n) {
      const Word* half = multiples[n / 2];
      PAIRLOCK_UNROLL
      for (int i = 0; i <= kCells; ++i) {
        const Word doubled = half[i] << 1 | (i > 0 ? half[i - 1] >> 63 : 0);
        multiples[n][i] = n % 2 != 0 && i < kCells ? doubled ^ b[i] : doubled;
      }
    }
    Word sum[2 * kCells] = {};
    for (int shift = 60; shift >= 0; shift -= 4) {
      PAIRLOCK_UNROLL
      for (int i = 2 * kCells - 1; i >= 0; --i) {
        sum[i] = sum[i] << 4 | (i > 0 ? sum[i - 1] >> 60 : 0);
      }
      PAIRLOCK_UNROLL
      for (int j = 0; j < kCells; ++j) {
        const Word* multiple = multiples[a[j] >> shift & 15];
        PAIRLOCK_UNROLL
        for (int i = 0; i <= kCells; ++i) sum[j + i] ^= multiple[i];
      }
    }
    for (int i = 0; i < 2 * kCells; ++i) wide[i] = {sum[i]};
  }

  // The square, which has the same bits twice as far apart.
  static void spread(Cell* wide, const Word* a) {
    for (int i = 0; i < 2 * kCells; ++i) {
      Word x = a[i / 2] >> (i % 2 * 32) & 0xffffffff;
      x = (x | x << 16) & 0x0000ffff0000ffff;
      x = (x | x << 8) & 0x00ff00ff00ff00ff;
      x = (x | x << 4) & 0x0f0f0f0f0f0f0f0f;
      x = (x | x << 2) & 0x3333333333333333;
      wide[i] = {(x | x << 1) & 0x5555555555555555};
    }
  }
};

#ifdef __x86_64__

// With the carry-less multiplier.
struct CarrylessDigits : BinaryDigits {
  static bool is_supported() {
#ifdef __AVX512IFMA__
    return true;
#else
    return Cpu::current().clmul;
#endif
  }

  [[gnu::target("pclmul")]] static void multiply(Cell* wide, const Word* a, const Word* b,
                                                 int /*degree*/) {
    __m128i column = {};
    PAIRLOCK_UNROLL
    for (int k = 0; k < 2 * kCells; ++k) {
      column = _mm_srli_si128(column, sizeof(Word));
      PAIRLOCK_UNROLL
      for (int i = 0; i < kCells; ++i) {
        if (k - i >= 0 && k - i < kCells) column ^= product(a[i], b[k - i]);
      }
      wide[k] = {static_cast<Word>(column[0])};
    }
  }

  [[gnu::target("pclmul")]] static void spread(Cell* wide, const Word* a) {
    PAIRLOCK_UNROLL
    for (int i = 0; i < kCells; ++i) {
      _mm_storeu_si128(reinterpret_cast<__m128i*>(wide + 2 * i), product(a[i], a[i]));
    }
  }

 private:
  [[gnu::target("pclmul")]] static __m128i product(Word a, Word b) {
    return _mm_clmulepi64_si128(_mm_cvtsi64_si128(a), _mm_cvtsi64_si128(b), 0);
  }
};

#endif

}  // namespace pairlock::inline PAIRLOCK_UNIT

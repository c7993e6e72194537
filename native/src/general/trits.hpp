// Polynomials over F₃, sliced into two planes of bits as in section 8 of Galbraith, Harrison and
// Soldera, "Implementing the Tate pairing" (2002). These are digits for SmallField.
#pragma once

#include <bit>
#include <cstring>

#include "arithmetic/words.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// One plane marks the coefficients that are 1, and the other those that are 2.
template <class Plane>
struct Trits {
  Plane ones, twos;

  // Seven operations, to the paper's twelve: Harrison, Page and Smart, "Software implementation of
  // finite fields of characteristic three" (2002).
  PAIRLOCK_INLINE Trits operator+(const Trits& other) const {
    const Plane differ = (ones | other.twos) ^ (twos | other.ones);
    return {(twos | other.twos) ^ differ, (ones | other.ones) ^ differ};
  }
  PAIRLOCK_INLINE Trits operator-() const { return {twos, ones}; }
  PAIRLOCK_INLINE Trits operator<<(int count) const { return {ones << count, twos << count}; }
  PAIRLOCK_INLINE Trits operator>>(int count) const { return {ones >> count, twos >> count}; }
};

// An element is two planes of four words. The last word of each is room for products.
class TernaryDigits {
  static_assert(std::endian::native == std::endian::little);
  static constexpr int kPlaneWords = 4;
  using Plane = Word __attribute__((vector_size(kPlaneWords * sizeof(Word))));
  using Row = Trits<Plane>;

 public:
  using Cell = Trits<Word>;
  static constexpr int kCharacteristic = 3;
  static constexpr int kCells = 3;

  static Cell load(const Word* element, int i) { return {element[i], element[kPlaneWords + i]}; }

  static void store(Word* element, int i, Cell cell) {
    element[i] = cell.ones;
    element[kPlaneWords + i] = cell.twos;
  }

  // A comb over four bits of each plane of a. Reading a multiple of b some bytes early shifts it
  // for nothing, since the last seven bytes of the plane before are zero.
  static void multiply(Cell* wide, const Word* a, const Word* b, int degree) {
    Row table[1 + 16];
    Row* multiples = table + 1;
    table[0] = multiples[0] = Row{};
    PAIRLOCK_UNROLL
    for (unsigned n = 1; n < 16; ++n) {
      const unsigned top = std::bit_floor(n);
      multiples[n] = n == 1     ? row_of(b)
                     : n == top ? raise(multiples[n / 2], 1)
                                : multiples[top] + multiples[n - top];
    }
    Row sum = {};
    for (int j = 0; j < kCells; ++j) {
      Row upper = {};
      Cell digits = load(a, j);
      for (int byte = 0; byte < 8 && 64 * j + 8 * byte < degree; ++byte, digits = digits >> 8) {
        const auto multiple = [&](Word n) { return read_early(multiples + (n & 15), byte); };
        sum = sum + (multiple(digits.ones) + -multiple(digits.twos));
        upper = upper + (multiple(digits.ones >> 4) + -multiple(digits.twos >> 4));
      }
      sum = sum + raise(upper, 4);
      wide[j] = cell_of(sum, 0);
      sum = {drop_word(sum.ones), drop_word(sum.twos)};
    }
    PAIRLOCK_UNROLL
    for (int j = 0; j < kCells; ++j) wide[kCells + j] = cell_of(sum, j);
  }

  // The cube, which has the same digits three times as far apart. A cell's digits 0, 22 and 43 are
  // the first to land in each of three cells, and digit 21 lands last in the first.
  static void spread(Cell* wide, const Word* a) {
    const Row row = row_of(a);
    const Row first = thin(row) + (row >> 21 << 63);
    const Row second = thin(row >> 22) << 2;
    const Row third = thin(row >> 43) << 1;
    PAIRLOCK_UNROLL
    for (int i = 0; i < kCells; ++i) {
      wide[3 * i] = cell_of(first, i);
      wide[3 * i + 1] = cell_of(second, i);
      wide[3 * i + 2] = cell_of(third, i);
    }
  }

 private:
  PAIRLOCK_INLINE static Row row_of(const Word* a) {
    return {Plane{a[0], a[1], a[2], 0}, Plane{a[4], a[5], a[6], 0}};
  }

  PAIRLOCK_INLINE static Cell cell_of(const Row& row, int i) { return {row.ones[i], row.twos[i]}; }

  PAIRLOCK_INLINE static Row read_early(const Row* row, int bytes) {
    const char* from = reinterpret_cast<const char*>(row) - bytes;
    Plane ones, twos;
    std::memcpy(&ones, from, sizeof ones);
    std::memcpy(&twos, from + sizeof ones, sizeof twos);
    return {ones, twos};
  }

  PAIRLOCK_INLINE static Plane drop_word(Plane plane) {
    return Plane{plane[1], plane[2], plane[3], 0};
  }

  // Times x to a power from 1 to 63.
  PAIRLOCK_INLINE static Row raise(const Row& row, int power) {
    const auto shift = [power](Plane plane) {
      return plane << power | Plane{0, plane[0], plane[1], plane[2]} >> (64 - power);
    };
    return {shift(row.ones), shift(row.twos)};
  }

  // Moves digit i of each cell to 3i, for i below 21.
  PAIRLOCK_INLINE static Row thin(const Row& row) {
    const auto move = [](Plane x) {
      x &= 0x1fffff;
      x = (x | x << 32) & 0x001f00000000ffff;
      x = (x | x << 16) & 0x001f0000ff0000ff;
      x = (x | x << 8) & 0x100f00f00f00f00f;
      x = (x | x << 4) & 0x10c30c30c30c30c3;
      return (x | x << 2) & 0x1249249249249249;
    };
    return {move(row.ones), move(row.twos)};
  }
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

// Polynomials over F₂ or F₃, modulo a sparse one of degree m. Unused digits are zero, so equal
// elements have equal words.
#pragma once

#include <algorithm>
#include <bit>
#include <span>

#include "arithmetic/words.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// The head of a field's table, as Java's SmallField writes it. The terms come after it.
struct SmallFieldTable {
  Word kind, degree, term_count;

  // The modulus is xᵐ plus these.
  struct Term {
    Word power, coefficient;
  };
};

// Digits hold 64 coefficients in a Cell, and give products and pth powers that are not reduced.
template <class Digits>
class SmallField {
  using Cell = typename Digits::Cell;
  using Term = SmallFieldTable::Term;
  static constexpr int kCharacteristic = Digits::kCharacteristic;
  static constexpr int kCells = Digits::kCells;
  static constexpr int kSize = 8;
  static constexpr int kHeadWords = 3;
  static constexpr int kMostTerms = 4;

 public:
  // The words from the start of the table to the end of the program. Every term must be a whole
  // cell below xᵐ, so that a cell folds into lower ones only.
  static bool is_valid(std::span<const Word> table) {
    if (table.size() < kHeadWords) return false;
    const auto& head = *reinterpret_cast<const SmallFieldTable*>(table.data());
    if (head.degree < kWordBits || head.degree >= Word{kCells} * kWordBits ||
        head.term_count - 1 >= kMostTerms || kHeadWords + 2 * head.term_count > table.size()) {
      return false;
    }
    return std::ranges::all_of(SmallField(table.data(), nullptr).terms_, [&](Term term) {
      return term.power <= head.degree - kWordBits && term.coefficient - 1 < kCharacteristic - 1;
    });
  }

  SmallField(const Word* table, Word* /*scratch*/)
      : degree_(reinterpret_cast<const SmallFieldTable*>(table)->degree),
        terms_(reinterpret_cast<const Term*>(table + kHeadWords),
               reinterpret_cast<const SmallFieldTable*>(table)->term_count) {}

  // Of an element, in words.
  static int size() { return kSize; }
  static int scratch_size() { return 0; }

  static void add(Word* out, const Word* a, const Word* b) {
    write(out, [&](int i) { return Digits::load(a, i) + Digits::load(b, i); });
  }

  static void subtract(Word* out, const Word* a, const Word* b) {
    write(out, [&](int i) { return Digits::load(a, i) + -Digits::load(b, i); });
  }

  void multiply(Word* out, const Word* a, const Word* b) const {
    if (kCharacteristic == 2 && a == b) return frobenius(out, a);
    Cell wide[2 * kCells];
    Digits::multiply(wide, a, b, degree_);
    reduce(out, wide, 2 * (degree_ - 1));
  }

  void frobenius(Word* out, const Word* a) const {
    Cell wide[kCharacteristic * kCells];
    Digits::spread(wide, a);
    reduce(out, wide, kCharacteristic * (degree_ - 1));
  }

  // Itoh and Tsujii, "A fast algorithm for computing multiplicative inverses" (1988): the product
  // of the other conjugates, over the norm. The norm is 0, 1 or -1, so a product divides by it.
  void invert(Word* out, const Word* a) const {
    Word conjugates[kSize], moved[kSize];
    std::copy_n(a, kSize, conjugates);
    const unsigned count = degree_ - 1;
    for (int bit = static_cast<int>(std::bit_width(count)) - 2; bit >= 0; --bit) {
      frobenius(moved, conjugates);
      for (unsigned i = 1; i < count >> (bit + 1); ++i) frobenius(moved, moved);
      multiply(conjugates, conjugates, moved);
      if ((count >> bit & 1) != 0) {
        frobenius(conjugates, conjugates);
        multiply(conjugates, conjugates, a);
      }
    }
    frobenius(conjugates, conjugates);
    multiply(moved, conjugates, a);
    multiply(out, conjugates, moved);
  }

 private:
  // Reads every cell before it writes one, since the result may lie over an operand.
  PAIRLOCK_INLINE static void write(Word* out, auto cell_at) {
    Word words[kSize] = {};
    PAIRLOCK_UNROLL
    for (int i = 0; i < kCells; ++i) Digits::store(words, i, cell_at(i));
    PAIRLOCK_UNROLL
    for (int i = 0; i < kSize; ++i) out[i] = words[i];
  }

  // From the top down. No digit above `highest` is set.
  PAIRLOCK_INLINE void reduce(Word* out, Cell* wide, unsigned highest) const {
    const unsigned last = degree_ / kWordBits;
    const int used = degree_ % kWordBits;
    for (unsigned i = highest / kWordBits; i > last; --i) {
      fold(wide, wide[i], i * kWordBits - degree_);
      wide[i] = {};
    }
    const Cell excess = wide[last] >> used;
    wide[last] = wide[last] + -(excess << used);
    fold(wide, excess, 0);
    write(out, [&](int i) { return wide[i]; });
  }

  // Adds the cell times xᵐ⁺ᵖᵒʷᵉʳ.
  PAIRLOCK_INLINE void fold(Cell* wide, Cell cell, unsigned power) const {
    for (const Term& term : terms_) {
      const Cell product = term.coefficient == 1 ? -cell : cell;
      Cell* to = wide + (power + term.power) / kWordBits;
      const int shift = (power + term.power) % kWordBits;
      to[0] = to[0] + (product << shift);
      // Merged into one vector, the two words stall the next fold, and a square takes twice as
      // long.
      __asm__("" : "+m"(to[0]), "+m"(to[1]));
      to[1] = to[1] + (product >> 1 >> (kWordBits - 1 - shift));
    }
  }

  unsigned degree_;
  std::span<const Term> terms_;
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

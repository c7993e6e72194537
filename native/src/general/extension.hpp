// Polynomials over a prime field, modulo one of degree n. Coefficients are least residues in
// Montgomery form, so equal elements have equal words.
#pragma once

#include <span>

#include "general/inverse.hpp"
#include "general/montgomery.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// The head of a field's table, as Java's Extension writes it. After it come p and its negated
// inverse, each after a margin and L + 1 limbs long, a margin, the terms, and a MapTable for a
// modulus that has no terms.
struct ExtensionTable {
  Word kind, degree, limbs, term_count;

  // A sparse modulus makes xⁿ a sum of these, highest first, whose factors are small.
  struct Term {
    Word power;
    SignedWord factor;
  };
};

// A linear map into a field. Each layer adds to every coefficient of the result a multiple of one
// of the argument's. It holds their positions, or -1, in round_up(n, 8) words, then the factors as
// an element. A map that only moves coefficients has one layer and no factors.
struct MapTable {
  Word source_size, source_limb_stride, layers, only_moves;
};

template <class Products>
class Extension {
  using Cell = typename Products::Cell;
  using Term = ExtensionTable::Term;
  static constexpr int kLanes = kLanesOf<Cell>;
  static constexpr int kMostDegree = 64;
  static constexpr int kMostLimbs = kMostPrimeBits / kLimbBits + 1;

 public:
  // The words from the start of the table to the end of the program.
  static bool is_valid(std::span<const Word> table) {
    if (table.size() < kHeadWords) return false;
    const auto& head = *reinterpret_cast<const ExtensionTable*>(table.data());
    if (head.degree - 1 >= kMostDegree || head.limbs - 1 >= kMostLimbs) return false;
    const Extension field(table.data(), nullptr);
    const std::size_t end = terms_position(field.limbs()) + 2 * head.term_count;
    if (head.term_count > head.degree || end > table.size()) return false;
    return std::ranges::all_of(field.terms_, [&](Term term) { return term.power < head.degree; }) &&
           (!field.terms_.empty() || head.degree == 1 ||
            field.source_size(table.subspan(end)) == field.size());
  }

  Extension(const Word* table, Word* scratch)
      : Extension(*reinterpret_cast<const ExtensionTable*>(table), table, scratch) {}

  // Of an element, in words.
  [[nodiscard]] int size() const { return round_up(limbs() * round_up(degree_, kLanes), 8); }

  [[nodiscard]] int scratch_size() const {
    return sum_size() + 2 * size() + run_size() + Products::scratch_size(limbs(), degree_);
  }

  // Of the map's argument, or -1 if the table is not valid.
  [[nodiscard]] std::ptrdiff_t source_size(std::span<const Word> table) const {
    if (table.size() < kHeadWords) return -1;
    const auto& map = *reinterpret_cast<const MapTable*>(table.data());
    const Word most = kMostDegree * kMostLimbs;
    if (map.source_size > most || map.source_limb_stride > most || map.layers - 1 >= kMostDegree ||
        kHeadWords + map.layers * layer_size(map) > table.size()) {
      return -1;
    }
    const auto last =
        static_cast<SignedWord>(map.source_size - map.source_limb_stride * (limbs() - 1));
    for (Word layer = 0; layer < map.layers; ++layer) {
      for (const Word from : table.subspan(kHeadWords + layer * layer_size(map), degree_)) {
        if (static_cast<SignedWord>(from) >= last && static_cast<SignedWord>(from) >= 0) return -1;
      }
    }
    return static_cast<std::ptrdiff_t>(map.source_size);
  }

  [[nodiscard]] bool can_invert() const { return degree_ == 1 && kLanes == 1; }

  void add(Word* out, Word* a, Word* b) const {
    combine(out, a, b, [](Cell x, Cell y) { return x + y; });
  }

  void subtract(Word* out, Word* a, Word* b) const {
    combine(out, a, b, [](Cell x, Cell y) { return x - y; });
  }

  void multiply(Word* out, Word* a, Word* b) const {
    if constexpr (kLanes == 1) {
      if (degree_ == 1 && Products::multiply_short(prime_, out, a, b)) return;
    }
    clear_sum();
    const int top = products().add_polynomial_product(sum(), element(a), element(b));
    settle();
    if (top >= degree_ && terms_.empty()) fold_by_map();
    if (top >= degree_ && !terms_.empty()) fold_by_terms(top);
    reduce(element(out), 0);
  }

  void invert(Word* out, Word* a) const { invert_integer(prime_, out, a); }

  void map(Word* out, Word* a, const Word* table) const {
    const auto& map = *reinterpret_cast<const MapTable*>(table);
    if (map.only_moves != 0) {
      gather(a, map, table + kHeadWords);
      std::copy_n(gathered().words, size(), out);
    } else {
      clear_sum();
      add_image(a, table);
      reduce(element(out), 0);
    }
  }

 private:
  static constexpr int kHeadWords = 4;

  static int terms_position(int limbs) { return kHeadWords + 3 * Prime::kMargin + 2 * (limbs + 1); }

  Extension(const ExtensionTable& head, const Word* table, Word* scratch)
      : degree_(static_cast<int>(head.degree)),
        prime_{static_cast<int>(head.limbs), table + kHeadWords + Prime::kMargin,
               table + kHeadWords + 2 * Prime::kMargin + head.limbs + 1},
        terms_(reinterpret_cast<const Term*>(table + terms_position(prime_.limbs)),
               head.term_count),
        scratch_(scratch) {}

  [[nodiscard]] int limbs() const { return prime_.limbs; }
  [[nodiscard]] int sum_limbs() const { return 2 * limbs() + 1; }

  [[nodiscard]] Grid<Cell> element(Word* words) const {
    return {words, kLanes == 1 ? limbs() : round_up(degree_, kLanes)};
  }

  // Unreduced products. A block that starts at any of its coefficients lies within it.
  [[nodiscard]] Grid<Cell> sum() const {
    const int spare = limbs() > kMostUnrolledLimbs ? Products::kSpareLimbs : 0;
    return {scratch_, kLanes == 1 ? sum_limbs() + spare : round_up(2 * degree_ + 6, kLanes)};
  }
  [[nodiscard]] int sum_size() const {
    return round_up(sum().stride * (kLanes == 1 ? 2 * degree_ - 1 : sum_limbs()), 8);
  }
  [[nodiscard]] Grid<Cell> gathered() const { return element(scratch_ + sum_size()); }
  [[nodiscard]] Grid<Cell> upper_half() const { return element(scratch_ + sum_size() + size()); }
  [[nodiscard]] int run_size() const { return round_up(kLanes * sum_limbs(), 8); }
  [[nodiscard]] Grid<Cell> folded_run() const {
    return {scratch_ + sum_size() + 2 * size(), kLanes};
  }
  [[nodiscard]] Products products() const {
    return {prime_, degree_, scratch_ + sum_size() + 2 * size() + run_size()};
  }

  [[nodiscard]] std::size_t layer_size(const MapTable& map) const {
    return round_up(degree_, 8) + (map.only_moves != 0 ? 0 : size());
  }

  void clear_sum() const { std::fill_n(scratch_, sum_size(), 0); }

  void combine(Word* out, Word* a, Word* b, auto operation) const {
    for (int c = 0; c < degree_; c += kLanes) {
      carry_into(element(out), c, limbs(),
                 [&](int i) { return operation(element(a).get(i, c), element(b).get(i, c)); });
      make_least(prime_, element(out), c);
    }
  }

  // Takes coefficients of the sum from `first` on.
  void reduce(Grid<Cell> out, int first) const {
    for (int c = 0; c < degree_ - (first > 0 ? 1 : 0); c += kLanes) {
      products().reduce(out, c, sum(), first + c);
      make_least(prime_, out, c);
    }
  }

  // A limb of the sum holds up to 2Ln halves of products. In the largest fields they reach the sign
  // bit, so they are carried as unsigned numbers before anything is added to them.
  void settle() const {
    if (limbs() * degree_ <= 400) return;
    const SignedWord carry_mask = (SignedWord{1} << (kWordBits - kLimbBits)) - 1;
    for (int c = 0; c < 2 * degree_ - 1; c += kLanes) {
      for (int i = 0; i < sum_limbs() - 1; ++i) {
        const Cell limb = sum().get(i, c);
        sum().set(i, c, limb & kLimbMask);
        sum().add(i + 1, c, limb >> kLimbBits & carry_mask);
      }
    }
  }

  // From the top down, in runs that are short enough to land below themselves. Each pass ends
  // before the next begins, since a load that overlaps a store just before it costs 15% in small
  // fields.
  void fold_by_terms(int top) const {
    const Grid<Cell> wide = sum();
    const Grid<Cell> run = folded_run();
    const int count = sum_limbs();
    const int length = std::min<int>(kLanes, degree_ - terms_[0].power);
    for (int c = (top - degree_) / length * length; c >= 0; c -= length) {
      carry_into(run, 0, count, [&](int i) { return wide.get(i, degree_ + c); });
      for (int i = 0; i < count; ++i) wide.set(i, degree_ + c, Cell{});
      for (const Term term : terms_) {
        for (int i = 0; i < count; ++i) wide.add(i, c + term.power, run.get(i, 0) * term.factor);
      }
    }
  }

  void fold_by_map() const {
    reduce(upper_half(), degree_);
    for (int i = 0; i < sum_limbs(); ++i) sum().set(i, degree_, Cell{});
    add_image(upper_half().words, reinterpret_cast<const Word*>(terms_.data()));
  }

  void add_image(const Word* a, const Word* table) const {
    const auto& map = *reinterpret_cast<const MapTable*>(table);
    for (Word i = 0; i < map.layers; ++i) {
      Word* layer = const_cast<Word*>(table) + kHeadWords + i * layer_size(map);
      gather(a, map, layer);
      products().add_coefficient_products(sum(), gathered(), element(layer + round_up(degree_, 8)));
    }
    settle();
  }

  void gather(const Word* a, const MapTable& map, const Word* positions) const {
    const Grid<Cell> to = gathered();
    const int count = limbs();
    const Word stride = map.source_limb_stride;
    for (int c = 0; c < degree_; ++c) {
      const auto from = static_cast<SignedWord>(positions[c]);
      for (int i = 0; i < count; ++i) *to.at(i, c) = from < 0 ? 0 : a[from + i * stride];
    }
  }

  int degree_;
  Prime prime_;
  std::span<const Term> terms_;
  Word* scratch_;
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

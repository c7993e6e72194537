// Products and reductions of eight coefficients at a time.
#pragma once

#include <array>
#include <utility>

#include "general/montgomery.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// A tile multiplies a few limbs of one factor by a few of the other, with its sums in registers.
struct Tile {
  static constexpr int kMostLimbs = 5;

  // A square needs only the limbs above the diagonal, doubled, and those on it.
  enum Part : std::uint8_t { kAll, kAbove, kDiagonal, kLanewise };

  Grid<Vector> sum, a, b;

  // The block of the sum from this coefficient on gets the terms of a with these indexes.
  int block;
  const std::uint8_t* terms;
  const std::uint8_t* terms_end;

  template <Part Which, int A, int B>
  static void run(const Tile& tile, int first_a, int first_b) {
    Sum<Vector> columns[A + B - 1];
    const Grid<Vector> a{tile.a.at(first_a, 0), tile.a.stride};
    const Grid<Vector> b{tile.b.at(first_b, tile.block), tile.b.stride};
    for (const std::uint8_t* term = tile.terms; term < tile.terms_end; ++term) {
      Vector window[B];
      PAIRLOCK_UNROLL for (int y = 0; y < B; ++y) window[y] = b.get(y, -*term);
      PAIRLOCK_UNROLL for (int x = 0; x < A; ++x) {
        const Vector limb =
            Which == kLanewise ? a.get(x, tile.block) : spread<Vector>(*a.at(x, *term));
        PAIRLOCK_UNROLL for (int y = 0; y < B; ++y) {
          if (Which == kAbove ? x < y : Which != kDiagonal || x == y) {
            columns[x + y].add(limb, window[y]);
          }
        }
      }
    }
    const Grid<Vector> sum{tile.sum.at(first_a + first_b, tile.block), tile.sum.stride};
    PAIRLOCK_UNROLL for (int s = 0; s < A + B; ++s) {
      const Vector low = s < A + B - 1 ? columns[s].low() : Vector{};
      sum.add(s, 0, s > 0 ? low + columns[s - 1].high() : low);
    }
  }

  template <Part Which>
  void run_sized(int a_limbs, int b_limbs, int first_a, int first_b) const {
    static constexpr auto kBySize = []<int... N>(std::integer_sequence<int, N...>) {
      constexpr bool kIsSquare = Which == kAbove || Which == kDiagonal;
      return std::array{
          &run<Which, N / kMostLimbs + 1, (kIsSquare ? N / kMostLimbs : N % kMostLimbs) + 1>...};
    }
    (std::make_integer_sequence<int, kMostLimbs * kMostLimbs>{});
    kBySize[(a_limbs - 1) * kMostLimbs + b_limbs - 1](*this, first_a, first_b);
  }

  // Cuts the limbs into runs whose lengths differ by one at most.
  template <Part Which>
  void cover(int limbs) const {
    const int runs = (limbs + kMostLimbs - 1) / kMostLimbs;
    const auto length = [&](int i) { return limbs / runs + (i < limbs % runs ? 1 : 0); };
    for (int i = 0, first_a = 0; i < runs; first_a += length(i++)) {
      for (int j = 0, first_b = 0; j < runs; first_b += length(j++)) {
        if (Which == kAll || Which == kLanewise || i == j) {
          run_sized<Which>(length(i), length(j), first_a, first_b);
        }
        if (Which == kAbove && i < j) run_sized<kAll>(length(i), length(j), first_a, first_b);
      }
    }
  }
};

// Schoolbook multiplication. Zero coefficients of the sparser factor cost nothing, so lines and
// members of subfields are cheap with no formulas of their own.
class LaneProducts {
 public:
  using Cell = Vector;
  static constexpr int kSpareLimbs = 0;

  static int scratch_size(int limbs, int degree) {
    return kLanes * (limbs + 2) + limbs * padded(degree);
  }

  // The scratch starts as zeros, and is not shared with another field.
  LaneProducts(const Prime& prime, int degree, Word* scratch)
      : prime_(prime),
        degree_(degree),
        m_(reinterpret_cast<Vector*>(scratch)),
        windows_{scratch + kLanes * (prime.limbs + 2), padded(degree)} {}

  // Gives the product's degree.
  [[nodiscard]] int add_polynomial_product(Grid<Cell> sum, Grid<Cell> a, Grid<Cell> b) const {
    const int limbs = prime_.limbs;
    const bool is_square = a.words == b.words;
    Word in_a = nonzero_coefficients(a);
    Word in_b = is_square ? in_a : nonzero_coefficients(b);
    if (__builtin_popcountll(in_b) < __builtin_popcountll(in_a)) {
      std::swap(a, b);
      std::swap(in_a, in_b);
    }
    for (int i = 0; i < limbs; ++i) {
      for (int c = 0; c < degree_; c += kLanes) windows_.set(i, c, b.get(i, c));
    }
    const int top = product_degree(in_a, in_b);
    for (int block = 0; block <= top; block += kLanes) {
      std::uint8_t terms[kWordBits];
      std::uint8_t* end = terms;
      for (Word left = in_a; left != 0; left &= left - 1) {
        const int term = __builtin_ctzll(left);
        const int from = block - term;
        if (from <= -kLanes || from >= degree_) continue;
        if (static_cast<std::uint8_t>(from < 0 ? in_b << -from : in_b >> from) != 0) *end++ = term;
      }
      if (end == terms) continue;
      const Tile tile{sum, a, windows_, block, terms, end};
      if (is_square) {
        tile.cover<Tile::kAbove>(limbs);
        for (int i = 0; i < 2 * limbs; ++i) sum.add(i, block, sum.get(i, block));
        tile.cover<Tile::kDiagonal>(limbs);
      } else {
        tile.cover<Tile::kAll>(limbs);
      }
    }
    return top;
  }

  void add_coefficient_products(Grid<Cell> sum, Grid<Cell> a, Grid<Cell> b) const {
    const std::uint8_t unshifted = 0;
    for (int block = 0; block < degree_; block += kLanes) {
      Tile{sum, a, b, block, &unshifted, &unshifted + 1}.cover<Tile::kLanewise>(prime_.limbs);
    }
  }

  void reduce(Grid<Cell> out, int to, Grid<Cell> sum, int from) const {
    with_length(prime_.limbs,
                [&]<int Limbs>() { reduce_sum<Limbs>(prime_, out, to, sum, from, m_); });
  }

 private:
  static constexpr int kLanes = kLanesOf<Vector>;

  // A block of zeros lies between one limb's coefficients and the next's.
  static int padded(int degree) { return round_up(degree, kLanes) + kLanes; }

  [[nodiscard]] Word nonzero_coefficients(Grid<Cell> x) const {
    Word found = 0;
    for (int c = 0; c < degree_; c += kLanes) {
      Vector any{};
      for (int i = 0; i < prime_.limbs; ++i) any |= x.get(i, c);
      found |= Word{nonzero_lanes(any)} << c;
    }
    return found & ~Word{0} >> (kWordBits - degree_);
  }

  Prime prime_;
  int degree_;
  Vector* m_;
  Grid<Vector> windows_;
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

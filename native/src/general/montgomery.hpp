// Integers modulo a prime p of L limbs, after Montgomery, "Modular multiplication without trial
// division" (1985). The radix has L + 1 limbs, which leaves room for long sums of products.
#pragma once

#include <algorithm>

#include "general/grid.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

struct Prime {
  int limbs;

  // Both have kMargin zeros on either side.
  const Word* p;
  const Word* negated_inverse;

  static constexpr int kMargin = 16;
};

// From between -p and 2p, with the sign in the top limb, to the least residue.
template <class Cell>
void make_least(const Prime& prime, Grid<Cell> x, int c) {
  const int top = prime.limbs - 1;
  const Cell negative = x.get(top, c) >> (kWordBits - 1);
  const Cell small = (x.get(top, c) - spread<Cell>(prime.p[top])) >> (kWordBits - 1);
  if (nonzero_lanes(negative | ~small) == 0) return;
  Cell below{};
  for (int i = 0; i <= top; ++i)
    below = (below >> kLimbBits) + x.get(i, c) - spread<Cell>(prime.p[i]);
  below >>= kWordBits - 1;
  Cell carry{};
  for (int i = 0; i <= top; ++i) {
    const Cell limb = spread<Cell>(prime.p[i]);
    carry += x.get(i, c) + (limb & negative) - (limb & ~below);
    x.set(i, c, carry & kLimbMask);
    carry >>= kLimbBits;
  }
}

// Limb(i) may be any signed number. The top limb keeps what does not fit.
template <class Cell>
PAIRLOCK_INLINE void carry_into(Grid<Cell> out, int c, int limbs, auto limb) {
  Cell carry{};
  for (int i = 0; i < limbs - 1; ++i) {
    carry += limb(i);
    out.set(i, c, carry & kLimbMask);
    carry >>= kLimbBits;
  }
  out.set(limbs - 1, c, carry + limb(limbs - 1));
}

// Divides 2L + 1 signed limbs by the radix, column by column. `given(s, sum)` gives limb s, and may
// add products to its sum. `m` has room for L + 1 cells. Limbs is L, or 0 if that is not constant.
template <int Limbs, class Cell>
PAIRLOCK_INLINE void divide_by_radix(const Prime& prime, Grid<Cell> out, int to, Cell* __restrict m,
                                     auto given) {
  const int limbs = Limbs > 0 ? Limbs : prime.limbs;
  const Word* __restrict p = prime.p;
  Cell carry{};
  for_each_column<Limbs>(
      2 * limbs + 1, [&](int s) __attribute__((always_inline)) {
        Sum<Cell> sum;
        const Cell limb = given(s, sum) + carry;
        const int end = std::min(s, limbs + 1);
        PAIRLOCK_UNROLL_COLUMN for (Index i = std::max(0, s - limbs + 1); i < end; ++i) {
          sum.add(m[i], spread<Cell>(p[s - i]));
        }
        if (s <= limbs) {
          m[s] = low_product(limb + sum.low(), spread<Cell>(prime.negated_inverse[0]));
          sum.add(m[s], spread<Cell>(p[0]));
        }
        const Cell total = limb + sum.low();
        if (s > limbs) out.set(s - limbs - 1, to, s < 2 * limbs ? total & kLimbMask : total);
        carry = sum.high() + (total >> kLimbBits);
      });
}

template <int Limbs, class Cell>
[[gnu::noinline]] void reduce_sum(const Prime& prime, Grid<Cell> out, int to, Grid<Cell> wide,
                                  int from, Cell* m) {
  divide_by_radix<Limbs>(prime, out, to, m, [&](int s, Sum<Cell>&) { return wide.get(s, from); });
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

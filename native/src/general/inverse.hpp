// Inversion modulo a prime of any size, by the tuned curves' algorithm at the next size up.
#pragma once

#include "field/divsteps.hpp"
#include "general/montgomery.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

inline constexpr int kMostPrimeBits = 16384;

template <int Bits>
[[gnu::noinline]] void invert_at_size(const Prime& prime, Word* out, const Word* x) {
  constexpr int kWords = Bits / kWordBits;
  const auto p = join_digits<kWords, kLimbBits>(prime.p, prime.limbs);
  const Word negated_inverse = join_digits<1, kLimbBits>(prime.negated_inverse, 2).word[0];
  const auto inverse =
      divsteps::invert<Bits>(join_digits<kWords, kLimbBits>(x, prime.limbs), p, negated_inverse);
  for (int i = 0; i < prime.limbs; ++i) out[i] = bits_from(inverse, i * kLimbBits) & kLimbMask;
}

// Of the integer in these limbs, with no regard to the radix.
template <int Bits = 256>
void invert_integer(const Prime& prime, Word* out, const Word* x) {
  if constexpr (Bits < kMostPrimeBits) {
    const Word top = prime.p[prime.limbs - 1] | 1;
    const int bits = (prime.limbs - 1) * kLimbBits + kWordBits - __builtin_clzll(top);
    if (bits > Bits) return invert_integer<2 * Bits>(prime, out, x);
  }
  invert_at_size<Bits>(prime, out, x);
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

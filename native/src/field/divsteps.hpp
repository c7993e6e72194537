// Modular inversion after Bernstein and Yang, "Fast constant-time gcd computation and modular
// inversion" (2019), in the variant that starts from δ = 1/2.
#pragma once

#include "arithmetic/words.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

namespace divsteps {

inline constexpr int kHop = 19;
inline constexpr int kBatch = 3 * kHop;
inline constexpr Word kDigitMask = (Word{1} << kBatch) - 1;

// A signed integer in base 2^kBatch. Only the top digit is negative.
template <int N>
struct Digits {
  SignedWord digit[N];
};

// After n steps, 2^n (f', g') = (uf + vg, qf + rg).
struct Transition {
  Word u = 1, v = 0, q = 0, r = 1;
};

PAIRLOCK_INLINE Word shift_signed(Word x, int bits) { return static_cast<SignedWord>(x) >> bits; }

// Section 8: (δ, f, g) becomes (1 - δ, g, (g - f) / 2) if δ > 0 and g is odd, and otherwise
// (1 + δ, f, (g + (g mod 2) f) / 2). `minus_delta` holds -δ - 1/2, which is negative just if δ > 0.
//
// The next 19 steps depend on only 19 bits. That leaves room above them for the row of the
// transition that belongs to f or g, so one addition serves all three.
PAIRLOCK_INLINE Transition hop(Word& minus_delta, Word f, Word g) {
  constexpr int kFirst = kHop + 1;
  constexpr int kSecond = kFirst + kHop + 2;
  constexpr Word kOne = Word{1} << kHop;
  f = f % kOne + (kOne << kFirst);
  g = g % kOne + (kOne << kSecond);
  PAIRLOCK_UNROLL for (int i = 0; i < kHop; ++i) {
    const Word positive = minus_delta >> (kWordBits - 1);
    const Word sum = choose(minus_delta, Word{1} << (kWordBits - 1), g - f, g + f);
    f = choose(g, positive, g, f);
    minus_delta = choose(g, positive, ~(minus_delta + 1), minus_delta - 1);
    g = shift_signed(choose(g, 1, sum, g), 1);
  }
  const auto rounded = [](Word x, int bits) {
    return shift_signed(x + (Word{1} << (bits - 1)), bits);
  };
  const Word v = rounded(f, kSecond);
  const Word r = rounded(g, kSecond);
  return {rounded(f - (v << kSecond), kFirst), v, rounded(g - (r << kSecond), kFirst), r};
}

// A batch of steps, from the lowest digits. They form one chain and leave the multiplier idle, so
// `meanwhile` gives it other work after each hop, which saves about 4%. After `needed` steps g is
// zero, and a step changes nothing.
PAIRLOCK_INLINE Transition jump(Word& minus_delta, Word f, Word g, int needed, auto meanwhile) {
  Transition t;
  PAIRLOCK_UNROLL for (int done = 0; done < kBatch; done += kHop) {
    const Transition h =
        done >= needed ? Transition{.u = Word{1} << kHop}
                       : hop(minus_delta, (t.u * f + t.v * g) >> done, (t.q * f + t.r * g) >> done);
    t = {h.u * t.u + h.v * t.q, h.u * t.v + h.v * t.r, h.q * t.u + h.r * t.q,
         h.q * t.v + h.r * t.r};
    meanwhile(done / kHop);
  }
  return t;
}

// (ax + by + cz) / 2^kBatch, for a sum that is divisible.
template <int N>
PAIRLOCK_INLINE Digits<N> combine(Word a, const Digits<N>& x, Word b, const Digits<N>& y, Word c,
                                  const Digits<N>& z) {
  const auto times = [](Word factor, SignedWord digit) {
    return SignedDoubleWord{static_cast<SignedWord>(factor)} * digit;
  };
  Digits<N> out;
  SignedDoubleWord sum = 0;
  PAIRLOCK_UNROLL for (int i = 0; i < N; ++i) {
    sum += times(a, x.digit[i]) + times(b, y.digit[i]) + times(c, z.digit[i]);
    if (i > 0) out.digit[i - 1] = static_cast<SignedWord>(sum & kDigitMask);
    sum >>= kBatch;
  }
  out.digit[N - 1] = static_cast<SignedWord>(sum);
  return out;
}

template <int Count, int N>
Digits<Count> to_digits(const Words<N>& x) {
  Digits<Count> out;
  for (int i = 0; i < Count; ++i) {
    out.digit[i] = static_cast<SignedWord>(bits_from(x, i * kBatch) & kDigitMask);
  }
  return out;
}

// 1/x modulo an odd prime of Bits bits, for x below it. Zero gives zero.
template <int Bits, int N>
Words<N> invert(const Words<N>& x, const Words<N>& prime, Word negated_inverse) {
  // This many steps suffice: DIVSTEP_ENDTOEND_BITS_SIMPLE, proved in HOL Light's Divstep library.
  constexpr int kSteps = (9437 * Bits + 1 + 4095) / 4096;
  constexpr int kRounds = (kSteps + kBatch - 1) / kBatch;
  constexpr int kGrowthBits = kWordBits - __builtin_clzll(kRounds + 1);
  constexpr int kDigits = (Bits + kGrowthBits + 2) / kBatch + 1;
  static_assert(kGrowthBits < kBatch);

  // Throughout, f = dx and g = ex modulo p. Each round adds at most p to |d| and |e|.
  const Digits<kDigits> p = to_digits<kDigits>(prime);
  Digits<kDigits> f = p;
  Digits<kDigits> g = to_digits<kDigits>(x);
  Digits<kDigits> d{};
  Digits<kDigits> e{{1}};
  const auto modular = [&](Word a, Word b) {
    const Word m = (a * d.digit[0] + b * e.digit[0]) * negated_inverse & kDigitMask;
    return combine(a, d, b, e, m, p);
  };
  Word minus_delta = -1;
  Transition t{.u = Word{1} << kBatch, .r = Word{1} << kBatch};
  for (int round = 0; round < kRounds; ++round) {
    // d and e are a round behind.
    Digits<kDigits> next_d;
    t = jump(minus_delta, f.digit[0], g.digit[0], kSteps - round * kBatch, [&](int hops) {
      if (hops == 0) next_d = modular(t.u, t.v);
      if (hops == 1) e = modular(t.q, t.r);
    });
    d = next_d;
    const Digits<kDigits> next_f = combine(t.u, f, t.v, g, 0, p);
    g = combine(t.q, f, t.r, g, 0, p);
    f = next_f;
  }
  d = modular(t.u, t.v);

  // Now f is ±1. Lift fd above zero, then take away the multiples of p, largest first.
  const SignedWord sign = f.digit[kDigits - 1] >> (kWordBits - 1) | 1;
  SignedDoubleWord carry = 0;
  for (int i = 0; i < kDigits; ++i) {
    carry += (SignedDoubleWord{p.digit[i]} << kGrowthBits) + SignedDoubleWord{sign * d.digit[i]};
    d.digit[i] = static_cast<SignedWord>(carry & kDigitMask);
    carry >>= kBatch;
  }
  Words<N + 1> inverse = join_digits<N + 1, kBatch>(d.digit, kDigits);
  for (int bit = kGrowthBits; bit >= 0; --bit) {
    Words<N + 1> multiple;
    multiply_words(multiple, prime, Words<1>{{Word{1} << bit}});
    inverse = subtract_if_possible(inverse, multiple);
  }
  return slice<N>(inverse, 0);
}

}  // namespace divsteps

}  // namespace pairlock::inline PAIRLOCK_UNIT

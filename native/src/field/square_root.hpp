// Square roots in Fp and Fq, after Adj and Rodríguez-Henríquez, "Square root computation over even
// extension fields" (2014).
//
// Each field has a fixed non-square Z, which the generator's Roots picks. `inverse_root` finds a t
// with t²x = 1 if x is a square, and with t²xZ = 1 if not, and returns which. Zero is a square.
#pragma once

#include <bit>

#include "field/predicates.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// x to a public power, by sliding windows.
template <class Engine, class V, int N>
V power_by_public(const Engine& e, const V& x, const Words<N>& exponent) {
  constexpr int kWindow = 5;
  V odd_powers[1 << (kWindow - 1)];
  V out;
  e.square(out, x);
  odd_powers[0] = x;
  for (int i = 1; i < 1 << (kWindow - 1); ++i) e.multiply(odd_powers[i], odd_powers[i - 1], out);

  const int top = top_bit_vartime(exponent);
  for (int high = top; high >= 0;) {
    int low = high;
    if (bit_vartime(exponent, high)) {
      low = high >= kWindow ? high - kWindow + 1 : 0;
      while (!bit_vartime(exponent, low)) ++low;
    }
    const Word window = bits_from(exponent, low) & ((Word{2} << (high - low)) - 1);
    if (high == top) {
      out = odd_powers[window / 2];
    } else {
      for (int i = low; i <= high; ++i) e.square(out, out);
      if (window != 0) e.multiply(out, out, odd_powers[window / 2]);
    }
    high = low - 1;
  }
  return out;
}

template <class Engine, class V>
void multiply_if(const Engine& e, Mask condition, V& x, const Stored<typename V::Shape>& factor) {
  V product;
  e.multiply(product, x, constant(e, factor));
  e.assign_if(condition, x, product);
}

// Tonelli and Shanks, with every round taken. With p - 1 = 2ˢm and t = x^((m-1)/2), the order of
// t²x divides 2ˢ, and each round halves it. Only a non-square needs the first.
template <class Engine>
Mask inverse_root(const Engine& e, typename Engine::Fp& t, const typename Engine::Fp& x) {
  const auto field = constants_of(e, x);
  typename Engine::Fp error;
  e.tighten(t, power_by_public(e, typename Engine::Loose{{x.cell[0]}}, field.kRootExponent));
  e.square(error, t);
  e.multiply(error, error, x);

  Mask is_square{};
  constexpr int kRounds = field.kRootFactors.size();
  for (int round = 0; round < kRounds; ++round) {
    typename Engine::Fp sign = error;
    for (int i = round + 1; i < kRounds; ++i) e.square(sign, sign);
    const Mask needed = is_equal(e, sign, constant(e, field.kMinusOne));
    multiply_if(e, needed, t, field.kRootFactors[round]);
    if (round + 1 < kRounds) multiply_if(e, needed, error, field.kErrorFactors[round]);
    if (round == 0) is_square = ~needed;
  }
  return is_square;
}

// The same in the subfield of Fq that has this degree, from two roots in the subfield of half that.
// If s² = xx̄ and d = x + x̄ ± 2s, then (x ± s)² = dx.
template <int Degree, class Engine>
Mask inverse_root_in(const Engine& e, typename Engine::Fq& t, typename Engine::Fq x) {
  using Fq = typename Engine::Fq;
  if constexpr (Degree == 1) {
    typename Engine::Fp root;
    const Mask is_square = inverse_root(e, root, {{x.cell[0]}});
    t = {{root.cell[0]}};
    return is_square;
  } else {
    constexpr int kSubfield = std::countr_zero(unsigned{Degree}) - 1;
    const auto field = constants_of(e, x);
    Fq conjugate;
    Fq s;
    const auto find_norm = [&] {
      conjugate = x;
      for (int i = 0; i < Degree / 2; ++i) e.frobenius(conjugate, conjugate);
      e.multiply(s, x, conjugate);
    };

    Fq inverse_of_s;
    find_norm();
    const Mask is_square = inverse_root_in<Degree / 2>(e, inverse_of_s, s);
    multiply_if(e, ~is_square, x, field.kNonSquares[kSubfield]);
    multiply_if(e, ~is_square, inverse_of_s, field.kNormFactors[kSubfield]);
    find_norm();
    e.multiply(s, s, inverse_of_s);

    // d is zero just if x = -s, and the other sign then serves.
    Fq d;
    e.add(d, x, s);
    e.assign_if(is_zero(e, d), s, x);
    e.add(conjugate, conjugate, s);
    e.add(d, x, s);
    e.add(d, d, conjugate);

    // The inverse of a root is its conjugate over ±s. If d is no square, a root of Z mends that.
    const Mask mend = ~inverse_root_in<Degree / 2>(e, t, d);
    multiply_if(e, mend, t, field.kImaginaries[kSubfield]);
    e.multiply(t, t, conjugate);
    e.multiply(t, t, inverse_of_s);
    return is_square;
  }
}

// In Fp3, x^(p(p+1)/2) has a square that is the norm of x over x.
template <class Engine>
requires(Engine::Fq::kCells > 1) Mask
    inverse_root(const Engine& e, typename Engine::Fq& t, const typename Engine::Fq& x) {
  if constexpr (Engine::Fq::kCells == 3) {
    typename Engine::Fp norm;
    typename Engine::Fp root;
    typename Engine::Fq y;
    e.invert_as_fraction(y, norm, x);
    const Mask is_square = inverse_root(e, root, norm);
    e.multiply(y, x, power_by_public(e, x, constants_of(e, norm).kHalf));
    e.frobenius(y, y);
    e.scale(t, y, root);
    return is_square;
  } else {
    return inverse_root_in<Engine::Fq::kCells>(e, t, x);
  }
}

// Meaningless unless x is a square.
template <class Engine, class V>
V square_root(const Engine& e, const V& x) {
  V root;
  inverse_root(e, root, x);
  e.multiply(root, root, x);
  return root;
}

// An element of Fq is a square just if its norm is.
template <class Engine, class V>
Mask has_root(const Engine& e, const V& x) {
  typename Engine::Fp unused;
  if constexpr (V::Shape::kSize == 1) {
    return inverse_root(e, unused, x);
  } else {
    V conjugates;
    typename Engine::Fp norm;
    e.invert_as_fraction(conjugates, norm, x);
    return inverse_root(e, unused, norm);
  }
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

// Questions about field elements. Only the stored form can answer them.
#pragma once

#include "field/integer.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// Asks `question` of each item in a value.
template <class Engine, class V, class Question>
Mask ask_each(const Engine& e, const V& value, Question question) {
  Stored<typename V::Shape> items[Engine::kWidth];
  e.store(items, value);
  Mask answers{};
  for (int i = 0; i < Engine::kWidth; ++i) answers.bits |= question(items[i]).bit() << i;
  return answers;
}

template <class Engine, class V>
Mask is_zero(const Engine& e, const V& value) {
  const auto& modulus = e.curve.of(typename Engine::Fp::Shape{}).kModulus;
  return ask_each(e, value, [&](const auto& item) {
    Mask zero{1};
    for (const auto& coefficient : item.cell)
      zero = zero & is_zero(subtract_if_possible(coefficient, modulus));
    return zero;
  });
}

template <class Engine, class V>
Mask is_equal(const Engine& e, const V& a, const V& b) {
  if constexpr (std::is_same_v<V, Stored<typename V::Shape>>) {
    // Stored coefficients are below 2p, so equal ones differ by 0 or ±p.
    const auto& p = e.curve.of(typename Engine::Fp::Shape{}).kModulus;
    Word excess = 0;
    for (int i = 0; i < V::kCells; ++i) {
      auto d = a.cell[i];
      const Word negative = subtract_words(d, d, b.cell[i]).spread();
      // p is odd, so an even d must be 0. And -d = ~d + 1, so -d = p just if ~d = p - 1.
      const Word odd = Mask{d.word[0]}.spread();
      excess |= d.word[0] ^ negative ^ (odd & (p.word[0] ^ (negative & 1)));
      PAIRLOCK_UNROLL for (int j = 1; j < V::Shape::kWords; ++j) {
        excess |= d.word[j] ^ negative ^ (odd & p.word[j]);
      }
    }
    return is_zero(excess);
  } else {
    V difference;
    e.subtract(difference, a, b);
    return is_zero(e, difference);
  }
}

// Asks `question` of one coefficient as an integer: the lowest or the highest that is not zero.
template <class Engine, class V, class Question>
Mask ask_nonzero(const Engine& e, const V& value, bool lowest, Question question) {
  using Fp = typename Engine::Fp::Shape;
  return ask_each(e, value, [&](const auto& item) {
    Words<Fp::kWords> chosen{};
    for (int i = 0; i < item.kCells; ++i) {
      const Stored<Fp> coefficient{{item.cell[lowest ? i : item.kCells - 1 - i]}};
      assign_if(is_zero(chosen), chosen, to_integer(e.serial(), coefficient));
    }
    return question(chosen);
  });
}

// The sign of RFC 9380, section 4.1.
template <class Engine, class V>
Mask sgn0(const Engine& e, const V& value) {
  return ask_nonzero(e, value, true, [](const auto& x) { return Mask{x.word[0]}; });
}

// The sign in compressed points: whether a value is lexicographically above its negative.
template <class Engine, class V>
Mask is_larger_root(const Engine& e, const V& value) {
  const auto& half = e.curve.of(typename Engine::Fp::Shape{}).kHalf;
  return ask_nonzero(e, value, false, [&](const auto& x) { return is_less(half, x); });
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

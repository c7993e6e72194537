// Fixed multiples of a point or a pairing value: final exponents, cofactors and subgroup tests. The
// generator derives and proves each from the curve's family.
#pragma once

#include "field/inverse.hpp"
#include "group/law.hpp"
#include "group/link.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// Karabina's squarings leave out a third of the coefficients, which an inversion brings back.
template <class Engine, class V>
[[gnu::noinline]] void square_compressed(const Engine& e, V& out, const V& a, int times) {
  typename Engine::Compressed power;
  typename Engine::Pair numerators;
  typename Engine::Fp denominator;
  e.compress(power, a);
  for (int i = 0; i < times; ++i) e.compressed_square(power, power);
  e.missing_as_fraction(numerators, denominator, power);
  invert(e, denominator, denominator);
  e.decompress(out, power, numerators, denominator);
}

template <class Engine, class V>
void double_repeatedly(const Engine& e, V& out, const V& a, int times) {
  if constexpr (!IsPoint<V> && requires { typename Engine::Compressed; }) {
    if (times >= Engine::kCompressedRun) return square_compressed(e, out, a, times);
  }
  for (int i = 0; i < times; ++i) twice(e, out, i == 0 ? a : out);
}

template <class Engine, class V>
void follow_link(const Engine& e, Link link, V* registers) {
  V& out = registers[link.out];
  const V& a = registers[link.a];
  switch (link.operation) {
    case Link::kAdd:
      return add(e, out, a, registers[link.b]);
    case Link::kSubtract:
      return subtract(e, out, a, registers[link.b]);
    case Link::kNegate:
      return negate(e, out, a);
    case Link::kDouble:
      return double_repeatedly(e, out, a, link.b);
    case Link::kMap:
      return endomorphism(e, out, a, link.b);
  }
}

template <class Engine, class V, int Registers, int Length>
[[gnu::noinline]] void follow(const Engine& e, const Chain<Registers, Length>& chain, V& x) {
  if constexpr (Length > 0) {
    V registers[Registers];
    registers[0] = x;
    for (const Link& link : chain.links) follow_link(e, link, registers);
    x = registers[chain.links.back().out];
  }
}

// Whether a point of the curve, or a member of the cyclotomic subgroup, has order r. A sum that the
// addition formulas cannot make ends as (0 : 0 : 0), which does not pass for the identity.
template <class FieldEngine, class GroupEngine, class V>
Mask has_prime_order(const FieldEngine& field, const GroupEngine& group, const V& a) {
  using Constants = decltype(constants_of(group, a));
  if constexpr (requires { Constants::kMembership; }) {
    auto multiple = transfer(group, field, a);
    follow(group, Constants::kMembership, multiple);
    return ask_each(group, multiple, [&](const auto& item) {
      if constexpr (IsPoint<V>) {
        const auto y = Coordinates<Stored<typename V::Shape>>::of(item).y;
        return is_identity(group, item) & ~is_zero(group.serial(), y);
      } else {
        return is_equal(group.serial(), item, Constants::kIdentity);
      }
    });
  } else {
    return ~Mask{};
  }
}

// The addition formulas hold for all points of odd order, and doubling holds for all points.
template <class Engine, class Point>
Point with_odd_order(const Engine& e, Point p) {
  for (int i = 0; i < constants_of(e, p).kDoublingsToOddOrder; ++i) e.twice(p, p);
  return p;
}

template <class Engine, class Point>
Point clear_cofactor(const Engine& e, Point p) {
  p = with_odd_order(e, p);
  follow(e, constants_of(e, p).kClearing, p);
  return p;
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

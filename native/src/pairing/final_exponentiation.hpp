// From the value of Miller's loop to a member of the target group.
#pragma once

#include "curve.hpp"
#include "field/inverse.hpp"
#include "group/chain.hpp"
#include "pairing/lucas.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// Fk has degree 6, 4 or 2 over Fq, so its cyclotomic subgroup has order q² - q + 1, q² + 1 or q
// + 1.
inline constexpr bool kTwistIsSextic = Curve::Fk::kSize == 6 * Curve::Fq::kSize;

// Raises to (q³ - 1)(q + 1) or to q² - 1, which lands in that subgroup.
template <class Engine>
[[gnu::noinline]] void easy_part(const Engine& e, typename Engine::Fk& f) {
  typename Engine::Fk t;
  invert(e, t, f);
  e.conjugate(f, f);
  e.multiply(f, f, t);
  if constexpr (kTwistIsSextic) {
    e.frobenius_over_fq(t, f);
    e.multiply(f, f, t);
  }
}

template <class Engine>
void final_exponentiation(const Engine& e, typename Engine::Fk& f) {
  if constexpr (Engine::Fk::Shape::kSize == 2) {
    raise_by_lucas(e, f);
  } else {
    easy_part(e, f);
    follow(e, constants_of(e, f).kHardPart, f);
  }
}

template <class Engine>
Mask is_cyclotomic(const Engine& e, const typename Engine::Fk& f) {
  typename Engine::Fk once;
  typename Engine::Fk product;
  if constexpr (Engine::Fk::Shape::kSize == 2) {
    e.conjugate(product, f);
  } else {
    e.frobenius_over_fq(once, f);
    e.frobenius_over_fq(product, once);
  }
  e.multiply(product, product, f);
  if constexpr (!kTwistIsSextic) once = constants_of(e, f).kIdentity;
  return is_equal(e, product, once) & ~is_zero(e, f);
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

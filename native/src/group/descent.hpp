// The subgroup test on y² = x³ + ax where the cofactor is four, by two descents along isogenies of
// degree two (Silverman, "The arithmetic of elliptic curves", X.4.9). It takes two roots, in a
// fifth of the time of a multiplication by the order.
#pragma once

#include "field/square_root.hpp"
#include "group/law.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// A point is twice another just if x is a square. It is then the image of the points with
// X = 2x ± 2y/√x on Y² = X³ - 4aX, whose classes modulo two show in X - e, for a root e of 4a.
// Takes a point with Z = 1, or the identity.
template <class Engine, class Point>
Mask is_fourfold(const Engine& e, const Point& point) {
  const auto p = Coordinates<Point>::of(point);
  FieldOf<Point> t;
  const Mask is_twofold = inverse_root(e, t, p.x) & ~is_zero(e, p.x);
  e.multiply(t, t, p.y);
  e.add(t, t, p.x);
  e.add(t, t, t);
  e.subtract(t, t, constant(e, constants_of(e, point).kDescentRoot));
  return is_zero(e, p.z) | (is_twofold & has_root(e, t));
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

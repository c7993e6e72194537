// The operations that only supersingular curves have.
#pragma once

#include "encoding/field.hpp"
#include "field/square_root.hpp"
#include "group/chain.hpp"
#include "operations/signature.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

using FieldBytes = Bytes<Curve::FpConstants::kBytes>;

struct Distort : Signature<Stored<Curve::G2>, Stored<Curve::G1>, Nothing, Work::kOnPoints> {
  static void run(auto /*field*/, auto e, auto* out, auto* point, auto* /*b*/) {
    typename decltype(e)::G2 image;
    e.distort(image, load(e, point));
    follow(e, constants_of(e, image).kAfterDistortion, image);
    e.store(out, image);
  }
};

// The b/a for which a pairing value is (a + bi)^(p - 1): RFC 6508, section 2.1.
struct Ratio : Signature<FieldBytes, Stored<Curve::Fk>, Nothing, Work::kOnTarget> {
  static void run(auto field, auto e, FieldBytes* out, auto* value, auto* /*b*/) {
    using Fp = Stored<Curve::Fp>;
    Fp ratio{{value->cell[0]}};
    field.add(ratio, ratio, constants_of(e, ratio).kOne);
    field.multiply(ratio, invert_stored(field, ratio), Fp{{value->cell[1]}});
    field.negate(ratio, ratio);
    write_element(field, out->byte, ratio, Order::kHighestFirst);
  }
};

// Boneh and Franklin's MapToPoint on y² = x³ + 1, where every number has one cube root.
struct FromY : Signature<Stored<Curve::G1>, FieldBytes, Nothing, Work::kHashing> {
  static constexpr int kMappingStack = 0;

  template <class Engine>
  static void run(Engine e, auto /*group*/, auto* out, const FieldBytes* in, auto* /*b*/) {
    using Point = typename Engine::G1;
    const auto group = e.curve.of(typename Point::Shape{});
    Stored<Curve::Fp> y;
    read_element(e.serial(), y, in->byte, Order::kHighestFirst);
    Coordinates<Point> p{{}, load(e, &y), constant(e, constants_of(e, y).kOne)};
    e.square(p.x, p.y);
    e.subtract(p.x, p.x, p.z);
    p.x = power_by_public(e, p.x, group.kCubeRootExponent);
    e.store(out, clear_cofactor(e, p.point()));
  }
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

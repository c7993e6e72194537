// Points as x, then y unless compressed, with flags in front.
#pragma once

#include "curve.hpp"
#include "encoding/field.hpp"
#include "encoding/flags.hpp"
#include "encoding/status.hpp"
#include "field/inverse.hpp"
#include "field/square_root.hpp"
#include "group/chain.hpp"
#include "group/descent.hpp"
#include "group/equation.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

template <class Shape, bool Compressed>
struct PointFormat {
  using Point = Stored<Shape>;
  using Prime = Curve::FpConstants;
  static constexpr int kCoordinateBytes = Shape::Field::kSize * Prime::kBytes;
  using Encoding = Bytes<kFlagBytes + (Compressed ? 1 : 2) * kCoordinateBytes>;

  // The identity has no inverse of Z, and so comes out as (0, 0), as the format wants.
  template <class Engine>
  static void encode(const Engine& e, Encoding* out, const Point* points) {
    auto p = Coordinates<ValueIn<Engine, Shape>>::of(load(e, points));
    invert(e, p.z, p.z);
    e.multiply(p.x, p.x, p.z);
    e.multiply(p.y, p.y, p.z);
    Point affine[Engine::kWidth];
    e.store(affine, p.point());
    for (int item = 0; item < Engine::kWidth; ++item) write(e.serial(), out[item], affine[item]);
  }

  template <class Engine, class GroupEngine>
  static void decode(const Engine& e, const GroupEngine& group, Decoded<Point>* out,
                     const Encoding* in) {
    Point points[Engine::kWidth];
    Mask infinity{};
    Mask sign{};
    for (int item = 0; item < Engine::kWidth; ++item) {
      PointFlags flags;
      out[item] = read(e.serial(), in[item], flags);
      infinity.bits |= flags.infinity.bit() << item;
      sign.bits |= flags.sign.bit() << item;
      points[item] = out[item].value;
    }

    const auto constants = e.curve.of(Shape{});
    auto p = Coordinates<ValueIn<Engine, Shape>>::of(load(e, points));
    const auto y2 = right_side(e, constants, p.x);
    decltype(p.y) t;
    if constexpr (Compressed) {
      p.y = square_root(e, y2);
      e.negate(t, p.y);
      e.assign_if(sign_of(e, p.y) ^ sign, p.y, t);
    }
    e.square(t, p.y);
    const Mask on_curve = infinity | is_equal(e, t, y2);

    auto point = p.point();
    e.assign_if(infinity, point, constant(e, constants.kIdentity));
    Mask in_subgroup{};
    if constexpr (requires { constants.kDescentRoot; }) {
      in_subgroup = is_fourfold(e, point);
    } else {
      in_subgroup = has_prime_order(e, group, point);
    }
    e.store(points, point);
    for (int item = 0; item < Engine::kWidth; ++item) {
      out[item].value = points[item];
      out[item].require({on_curve.bits >> item}, Status::kNotOnCurve);
      out[item].require({in_subgroup.bits >> item}, Status::kNotInSubgroup);
    }
  }

 private:
  static constexpr int kFlagsAt = 8 - Flags<Compressed>::kBits;

  // Takes the affine x and y, and the inverse of Z.
  template <class Serial>
  static void write(const Serial& e, Encoding& out, const Point& affine) {
    const auto p = Coordinates<Point>::of(affine);
    PointFlags flags{is_zero(e, p.z), {}};
    out.byte[0] = 0;
    write_element(e, out.byte + kFlagBytes, p.x, Order::kHighestFirst);
    if constexpr (Compressed) {
      flags.sign = sign_of(e, p.y);
    } else {
      write_element(e, out.byte + kFlagBytes + kCoordinateBytes, p.y, Order::kHighestFirst);
    }
    out.byte[0] |= Flags<Compressed>::write(flags) << kFlagsAt;
  }

  // Checks the flags and the coordinates that are there, and sets Z to one.
  template <class Serial>
  static Decoded<Point> read(const Serial& e, Encoding in, PointFlags& flags) {
    const Word bits = in.byte[0] >> kFlagsAt;
    in.byte[0] &= (1 << kFlagsAt) - 1;
    Word rest = 0;
    for (const std::uint8_t byte : in.byte) rest |= byte;
    flags = Flags<Compressed>::read(bits, is_zero(rest));
    Decoded<Point> out;
    out.require(is_zero(bits ^ Flags<Compressed>::write(flags)), Status::kBadFlags);
    out.require(~flags.infinity | is_zero(rest), Status::kBadFlags);

    Coordinates<Point> p{{}, {}, e.curve.of(typename Shape::Field{}).kOne};
    out.require(read_element(e, p.x, in.byte + kFlagBytes, Order::kHighestFirst),
                Status::kNotCanonical);
    if constexpr (!Compressed) {
      out.require(
          read_element(e, p.y, in.byte + kFlagBytes + kCoordinateBytes, Order::kHighestFirst),
          Status::kNotCanonical);
    }
    out.value = p.point();
    return out;
  }
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

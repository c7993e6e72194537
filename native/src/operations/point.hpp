// The operations of G1 and G2 alone.
#pragma once

#include "encoding/point.hpp"
#include "hash/map_to_curve.hpp"
#include "operations/signature.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// On a wide field, the build leaves the generator's cofactor in, which would take it seconds.
template <class Shape, bool HasCofactor = requires { Curve::of(Shape{}).kGeneratorHasCofactor; }
> struct Generator
    : Signature<Stored<Shape>, Nothing, Nothing, HasCofactor ? Work::kOnPoints : Work::kBrief> {
  static void run(auto e, auto /*group*/, auto* out, auto* /*a*/, auto* /*b*/) {
    *out = constants_of(e, *out).kGenerator;
    if constexpr (HasCofactor) e.store(out, clear_cofactor(e, load(e, out)));
  }
};

template <class Format, int MinBatch>
struct EncodePoint : Signature<typename Format::Encoding, typename Format::Point, Nothing,
                               Work::kEncoding, MinBatch> {
  static void run(auto e, auto /*group*/, auto* out, auto* points, auto* /*b*/) {
    Format::encode(e, out, points);
  }
};

template <class Format, int MinBatch>
struct DecodePoint : Signature<Decoded<typename Format::Point>, typename Format::Encoding, Nothing,
                               Work::kOnPoints, MinBatch> {
  static void run(auto field, auto group, auto* out, auto* bytes, auto* /*b*/) {
    Format::decode(field, group, out, bytes);
  }
};

// RFC 9380, section 3, from the output of `expand_message` on: hash_to_curve maps two field
// elements, and encode_to_curve one. Even a lone hash maps its two on the wide engine, unless that
// takes too much stack.
template <class Wide, class Shape, int Elements, int MinBatch>
struct Hash : Signature<Stored<Shape>,
                        Bytes<Elements * Shape::Field::kSize * Curve::FpConstants::kHashBytes>,
                        Nothing, Work::kHashing, MinBatch> {
  static constexpr int kWideBytes = sizeof(ValueIn<Wide, typename Shape::Field>);
  static constexpr bool kMapsOnWide = kWideBytes <= 2560;
  static constexpr int kMappingStack = kMapsOnWide ? 32 * 1024 + 40 * kWideBytes : 0;

  template <class Field, class Group>
  static void run(Field /*field*/, Group group, auto* out, auto* bytes, auto* /*b*/) {
    constexpr int kItems = Group::kWidth;
    const std::conditional_t<Elements == 2 && kMapsOnWide, Wide, Field> e;
    constexpr int kMaps = (Elements * kItems + e.kWidth - 1) / e.kWidth * e.kWidth;

    Stored<typename Shape::Field> u[kMaps] = {};
    for (int i = 0; i < Elements * kItems; ++i)
      u[i] = field_element(e.serial(), bytes[i % kItems], i / kItems);
    Stored<Shape> points[kMaps];
    for (int i = 0; i < kMaps; i += e.kWidth)
      e.store(&points[i], map_to_curve<ValueIn<decltype(e), Shape>>(e, load(e, &u[i])));

    auto sum = with_odd_order(group, load(group, points));
    if constexpr (Elements == 2)
      group.add(sum, sum, with_odd_order(group, load(group, &points[kItems])));
    follow(group, constants_of(group, sum).kClearing, sum);
    group.store(out, sum);
  }

 private:
  static auto field_element(const auto& e, const auto& bytes, int element) {
    constexpr int kLength = Curve::FpConstants::kHashBytes;
    Stored<typename Shape::Field> u;
    for (int i = 0; i < Shape::Field::kSize; ++i) {
      const std::uint8_t* string = &bytes.byte[(element * Shape::Field::kSize + i) * kLength];
      u.cell[i] = from_integer<Curve::Fp>(e, reduce_bytes<Curve::Fp, kLength>(e, string)).cell[0];
    }
    return u;
  }
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

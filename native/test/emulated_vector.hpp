// What arithmetic/vector.hpp offers, on any CPU. The vector kernels build on this for tests only.
#pragma once

#include "arithmetic/words.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

using Vector = long long __attribute__((vector_size(64)));
using LaneBits = std::uint8_t;

template <class Lane>
PAIRLOCK_INLINE Vector each_lane(Lane lane) {
  Word lanes[8];
  _Pragma("GCC unroll 8") for (int i = 0; i < 8; ++i) lanes[i] = lane(i);
  return __builtin_bit_cast(Vector, lanes);
}

inline constexpr Word kLow52 = (Word{1} << 52) - 1;

[[gnu::noinline]] inline Vector add_low(const Vector& c, const Vector& a, const Vector& b) {
  return each_lane([&](int i) { return c[i] + (a[i] * b[i] & kLow52); });
}

[[gnu::noinline]] inline Vector add_high(const Vector& c, const Vector& a, const Vector& b) {
  return each_lane([&](int i) {
    return c[i] +
           static_cast<Word>(DoubleWord{static_cast<Word>(a[i]) << 12} * (b[i] & kLow52) >> 64);
  });
}

[[gnu::noinline]] inline Vector keep(LaneBits kept, const Vector& a) {
  return each_lane([&](int i) { return (kept >> i & 1) != 0 ? a[i] : 0; });
}

[[gnu::noinline]] inline Vector permute(LaneBits kept, const Vector& index, const Vector& a,
                                        const Vector& b) {
  return keep(kept, each_lane([&](int i) { return ((index[i] & 8) == 0 ? a : b)[index[i] & 7]; }));
}
inline Vector permute(LaneBits kept, const Vector& index, const Vector& a) {
  return permute(kept, index, a, a);
}

inline Vector negate_lanes(LaneBits negated, const Vector& a) { return a - 2 * keep(negated, a); }

// For lanes whose difference does not overflow.
[[gnu::noinline]] inline LaneBits greater_lanes(const Vector& a, const Vector& b) {
  Word bits = 0;
  for (int i = 0; i < 8; ++i) bits |= opaque(b[i] - a[i]) >> (kWordBits - 1) << i;
  return bits;
}

inline LaneBits equal_lanes(const Vector& a, const Vector& b) {
  return ~(greater_lanes(a, b) | greater_lanes(b, a));
}

[[gnu::noinline]] inline Vector spread_lanes(LaneBits bits) {
  return each_lane([&](int i) { return Mask{Word{bits} >> i}.spread(); });
}

inline Vector opaque(const Vector& x) {
  return each_lane([&](int i) { return opaque(static_cast<Word>(x[i])); });
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

// Eight signed 64-bit lanes. The compiler supplies + - * & and shifts; the rest is AVX-512 IFMA.
#pragma once

#include <immintrin.h>

#include "arithmetic/words.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

using Vector = long long __attribute__((vector_size(64)));
using LaneBits = std::uint8_t;

// The sum of c and the low or high 52 bits of a * b. Only the low 52 bits of a and b count.
PAIRLOCK_INLINE Vector add_low(Vector c, Vector a, Vector b) {
  return _mm512_madd52lo_epu64(c, a, b);
}
PAIRLOCK_INLINE Vector add_high(Vector c, Vector a, Vector b) {
  return _mm512_madd52hi_epu64(c, a, b);
}

// The lanes at these indexes, counting on into b. Lanes outside `kept` are zero.
PAIRLOCK_INLINE Vector permute(LaneBits kept, Vector index, Vector a) {
  return _mm512_maskz_permutexvar_epi64(kept, index, a);
}
PAIRLOCK_INLINE Vector permute(LaneBits kept, Vector index, Vector a, Vector b) {
  return _mm512_maskz_permutex2var_epi64(kept, a, index, b);
}

PAIRLOCK_INLINE Vector keep(LaneBits kept, Vector a) { return _mm512_maskz_mov_epi64(kept, a); }

PAIRLOCK_INLINE Vector negate_lanes(LaneBits negated, Vector a) {
  return _mm512_mask_sub_epi64(a, negated, Vector{}, a);
}

// The lanes in which a is greater than b, or equal to it, and such bits as lanes of -1 and 0.
PAIRLOCK_INLINE LaneBits greater_lanes(Vector a, Vector b) { return _mm512_cmpgt_epi64_mask(a, b); }
PAIRLOCK_INLINE LaneBits equal_lanes(Vector a, Vector b) { return _mm512_cmpeq_epi64_mask(a, b); }
PAIRLOCK_INLINE Vector spread_lanes(LaneBits bits) { return _mm512_movm_epi64(bits); }

// Keeps a secret mask in a vector. In a mask register, it could decide whether a load happens.
PAIRLOCK_INLINE Vector opaque(Vector x) {
  __asm__("" : "+v"(x));
  return x;
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

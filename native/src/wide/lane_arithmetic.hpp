// A wide field on AVX-512 IFMA, with the limbs of one number across the lanes.
#pragma once

#include "wide/lane_products.hpp"
#include "wide/lane_reductions.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// Constants has kFoldTerms if the curve's record selects Solinas's reduction.
template <class Constants>
struct LaneArithmetic {
  using Prime = Constants;
  using Integer = Words<Prime::kWords>;
  static constexpr int kN = Prime::kLimbs;
  static constexpr int kVectors = vectors_for(kN);

  static void split(Word* cell, const Integer& x) {
    for (int i = 0; i < kN; ++i) cell[i] = bits_from(x, i * kLimbBits) & kLimbMask;
  }

  static Integer join(const Word* cell) { return join_digits<Prime::kWords, kLimbBits>(cell, kN); }

  // kBias is zero, in limbs so large that no sum makes one negative.
  static void combine(Word* out, const auto& terms) {
    Vector sum[kVectors];
    PAIRLOCK_UNROLL for (int v = 0; v < kVectors; ++v) sum[v] = vectors_at(Prime::kBias)[v];
    add_terms<kVectors>(sum, terms);
    finish(out, sum);
  }

  template <bool IsSquare>
  static void multiply(Word* out, const Word* a, const Word* b) {
    // Products go only to the scratch, which is aligned.
    multiply_limbs<kN, IsSquare>(reinterpret_cast<Vector*>(out), vectors_at(a), vectors_at(b));
  }

  [[gnu::noinline]] static void reduce(Word* out, const auto& terms) {
    Vector sum[vectors_for(2 * kN + 1)] = {};
    Vector reduced[kVectors];
    add_terms<vectors_for(2 * kN)>(sum, terms);
    if constexpr (requires { Prime::kFoldTerms; }) {
      fold_down<Prime>(reduced, sum);
    } else {
      divide_by_radix<Prime>(reduced, sum);
    }
    finish(out, reduced);
  }

 private:
  template <int Vectors>
  PAIRLOCK_INLINE static void add_terms(Vector* sum, const auto& terms) {
    for (int i = 0; i < terms.count(); ++i) {
      const LooseVector* term = vectors_at(terms[i]);
      const SignedWord coefficient = terms.coefficient(i);
      if (coefficient == 1) {
        PAIRLOCK_UNROLL for (int v = 0; v < Vectors; ++v) sum[v] += term[v];
      } else {
        PAIRLOCK_UNROLL for (int v = 0; v < Vectors; ++v) sum[v] += term[v] * coefficient;
      }
    }
  }

  PAIRLOCK_INLINE static void finish(Word* out, Vector* x) {
    carry_fully<kN - 1>(x);
    PAIRLOCK_UNROLL for (int v = 0; v < Prime::kCellWords / kLanes; ++v) {
      vectors_at(out)[v] = v < kVectors ? x[v] : Vector{};
    }
  }
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

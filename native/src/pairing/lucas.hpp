// The final exponentiation for embedding degree two: Scott and Barreto, "Compressed pairings"
// (2004). The real parts of the powers of a unit are a Lucas sequence, whose ladder takes one
// square and one product for each bit.
#pragma once

#include "field/inverse.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

template <class Engine>
[[gnu::noinline]] void raise_by_lucas(const Engine& e, typename Engine::Fk& f) {
  // f^(p - 1) = a + bi is conj(f)² over the norm.
  using Fp = typename Engine::Fp;
  Fp norm;
  Fp a;
  Fp b;
  e.unit_as_fraction(a, b, norm, f);
  Stored<typename Fp::Shape> inverses[2];
  e.store(&inverses[0], norm);
  e.store(&inverses[1], b);
  invert_all(e.serial(), inverses);
  e.multiply(a, a, load(e, &inverses[0]));
  e.multiply(b, norm, load(e, &inverses[1]));

  const auto& exponent = constants_of(e, f).kCofactor;
  typename Engine::Trace real[2] = {{{constant(e, constants_of(e, a).kOne).cell[0]}},
                                    {{a.cell[0]}}};
  for (int i = top_bit_vartime(exponent); i >= 0; --i) {
    const int bit = bit_vartime(exponent, i) ? 1 : 0;
    e.lucas_step(real[bit], real[1 - bit], real[bit], real[1 - bit], a);
  }
  e.unit_from_ladder(f, real[0], real[1], a, b);
}

}  // namespace pairlock::inline PAIRLOCK_UNIT

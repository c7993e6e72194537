// A wide field on GMP's products and division, as the baseline of Zaverucha's thesis. It is not
// constant-time. The field must select Solinas's reduction, so that its cells are plain integers.
#include <gmp.h>

#include <algorithm>

#include "in_words.hpp"
#include "wide/machine.hpp"

namespace pairlock::PAIRLOCK_CURVE {
namespace {

// Leaves out the spare word where it is zero.
mp_size_t length(const Word* x, mp_size_t words) {
  while (words > 1 && x[words - 1] == 0) --words;
  return words;
}

struct Divided : Prime {
  static void reduce(Word* out, const Word* x) {
    const mp_size_t divisor = length(kConstants[0], kWords);
    Word quotient[2 * kWords];
    mpn_tdiv_qr(quotient, out, 0, x, std::max(divisor, length(x, mp_size_t{2} * kWords)),
                kConstants[0], divisor);
  }
};

struct Gmp : WordArithmetic<Divided> {
  template <bool IsSquare>
  static void multiply(Word* out, const Word* a, const Word* b) {
    const mp_size_t words = std::max(length(a, kWords), length(b, kWords));
    std::fill(out + 2 * words, out + mp_size_t{2} * kWords, 0);
    mpn_mul_n(out, a, b, words);
  }
};

}  // namespace

extern constinit const WideField gmp_field = WideMachine<Gmp>::kField;

}  // namespace pairlock::PAIRLOCK_CURVE

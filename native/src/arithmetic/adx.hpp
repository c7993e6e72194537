// Products and reductions with BMI2 and ADX, for fields too wide for the generated assembly, which
// keeps a product in registers. Here the running sum stays in memory.
#pragma once

#include "arithmetic/words.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// Adds Count words of a times m to those of t, or stores them there. Returns the word above.
template <int Count, bool Adds = true>
PAIRLOCK_INLINE Word adx_row(Word* t, const Word* a, Word m) {
  auto& sum = *reinterpret_cast<Word(*)[Count]>(t);
  Word high = 0;
  Word low = 0;
  Word next = 0;
  __asm__(
      "xor %k[high], %k[high]\n"
      ".set .Lat, 0\n"
      ".rept %c[count]\n"
      "  mulx .Lat(%[a]), %[low], %[next]\n"
      "  adox %[high], %[low]\n"
      "  .if %c[adds]\n"
      "    adcx .Lat(%[t]), %[low]\n"
      "  .endif\n"
      "  mov %[low], .Lat(%[t])\n"
      "  mov %[next], %[high]\n"
      "  .set .Lat, .Lat + 8\n"
      ".endr\n"
      "mov $0, %k[low]\n"
      "adox %[low], %[high]\n"
      "adcx %[low], %[high]"
      : [high] "=&r"(high), [low] "=&r"(low), [next] "=&r"(next), "+m"(sum)
      : [t] "r"(t), [a] "r"(a), "d"(m), [count] "i"(Count), [adds] "i"(int{Adds}),
        "m"(*reinterpret_cast<const Word(*)[Count]>(a))
      : "cc");
  return high;
}

template <int N>
struct AdxProducts {
  [[gnu::noinline]] static void multiply(Words<2 * N>& out, const Words<N>& a, const Words<N>& b) {
    out.word[N] = adx_row<N, false>(out.word, a.word, b.word[0]);
    PAIRLOCK_UNROLL for (int i = 1; i < N; ++i) {
      out.word[N + i] = adx_row<N>(&out.word[i], a.word, b.word[i]);
    }
  }

  // The products aᵢaⱼ with i < j, doubled, plus the squares.
  [[gnu::noinline]] static void square(Words<2 * N>& out, const Words<N>& a) {
    out.word[0] = out.word[2 * N - 1] = 0;
    cross_products<0>(out, a);
    __asm__(
        "xor %%eax, %%eax\n"
        ".set .Lat, 0\n"
        ".rept %c[count]\n"
        "  mov .Lat(%[a]), %%rdx\n"
        "  mulx %%rdx, %%rax, %%rdx\n"
        "  mov 2 * .Lat(%[out]), %%r8\n"
        "  mov 2 * .Lat + 8(%[out]), %%r9\n"
        "  adcx %%r8, %%r8\n"
        "  adcx %%r9, %%r9\n"
        "  adox %%rax, %%r8\n"
        "  adox %%rdx, %%r9\n"
        "  mov %%r8, 2 * .Lat(%[out])\n"
        "  mov %%r9, 2 * .Lat + 8(%[out])\n"
        "  .set .Lat, .Lat + 8\n"
        ".endr"
        : "+m"(out)
        : [out] "r"(&out), [a] "r"(&a), [count] "i"(N), "m"(a)
        : "rax", "rdx", "r8", "r9", "cc");
  }

 private:
  template <int I>
  PAIRLOCK_INLINE static void cross_products(Words<2 * N>& out, const Words<N>& a) {
    out.word[N + I] = adx_row<N - 1 - I, I != 0>(&out.word[2 * I + 1], &a.word[I + 1], a.word[I]);
    if constexpr (I < N - 2) cross_products<I + 1>(out, a);
  }
};

// Constants has kP, kNegatedInverse, and the kRoundFactor and kQuickRounds of the generator's
// Layout.
template <class Constants, int N>
struct AdxArithmetic : Constants, AdxProducts<N> {
  // The rounds work on the lower half, and the upper half is added last.
  [[gnu::noinline]] static void reduce(Words<N>& out, const Words<2 * N>& in) {
    Word t[2 * N + 1];
    PAIRLOCK_UNROLL for (int i = 0; i < N; ++i) t[i] = in.word[i];
    t[N] = 0;
    PAIRLOCK_UNROLL for (int i = 0; i < N; ++i) {
      if (i < Constants::kQuickRounds) {
        t[i + N + 1] = adx_row<N>(&t[i + 1], Constants::kRoundFactor.word, t[i]);
      } else {
        t[i + N] += adx_row<N>(&t[i], Constants::kP.word, t[i] * Constants::kNegatedInverse);
        t[i + N + 1] = 0;
      }
    }
    add_words(out, reinterpret_cast<const Words<N>&>(t[N]), slice<N>(in, N));
  }
};

}  // namespace pairlock::inline PAIRLOCK_UNIT

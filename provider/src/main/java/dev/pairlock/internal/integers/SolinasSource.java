package dev.pairlock.internal.integers;

import dev.pairlock.internal.integers.SolinasReduction.Slice;
import java.math.BigInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints a {@link SolinasReduction} as a C function with no branch on its input. */
public final class SolinasSource {
  private static final String TEMPLATE =
      """
      #include <stdint.h>

      /* Sets r to x modulo p, for x below 2^INPUT_BITS. Words go lowest first.
       * p = FORM
       * No branch or address depends on x. Needs GCC or Clang on a 64-bit machine. */
      void NAME(uint64_t r[RESULT_WORDS], const uint64_t x[INPUT_WORDS]) {
        __extension__ typedef __int128 wide;
        __extension__ typedef unsigned __int128 unsigned_wide;
        static const uint64_t p[SUM_WORDS] = {MODULUS};
        uint64_t s[SUM_WORDS], less[SUM_WORDS];

        /* Solinas's sum, with a multiple of p that keeps it from being negative. */
        wide sum = 0;
      COLUMNS
        /* The quotient is short by at most one. */
        const uint64_t quotient = (uint64_t)((unsigned_wide)TOP * RECIPROCAL >> 64);
        unsigned_wide product = 0;
        wide first = 0, second = 0;
        for (int i = 0; i < SUM_WORDS; ++i) {
          product = (unsigned_wide)quotient * p[i] + (uint64_t)(product >> 64);
          first = (first >> 64) + s[i] - (uint64_t)product;
          s[i] = (uint64_t)first;
          second = (second >> 64) + s[i] - p[i];
          less[i] = (uint64_t)second;
        }
        uint64_t is_least = (uint64_t)(second >> 64);
        __asm__("" : "+r"(is_least)); /* Or the compiler may make the mask a branch. */
        for (int i = 0; i < RESULT_WORDS; ++i) r[i] = less[i] ^ (is_least & (less[i] ^ s[i]));
      }
      """;

  private SolinasSource() {}

  /** The name must be an identifier, and the form fit in a comment. */
  public static String print(SolinasReduction plan, String name, String form) {
    int bits = plan.modulus().bitLength();
    int sumWords = words(plan.most().bitLength());
    String columns =
        IntStream.range(0, sumWords).mapToObj(i -> column(plan, i)).collect(Collectors.joining());
    return TEMPLATE
        .replace("INPUT_BITS", String.valueOf(2 * bits))
        .replace("INPUT_WORDS", String.valueOf(words(2 * bits)))
        .replace("RESULT_WORDS", String.valueOf(words(bits)))
        .replace("SUM_WORDS", String.valueOf(sumWords))
        .replace(
            "MODULUS",
            IntStream.range(0, sumWords)
                .mapToObj(i -> (i % 4 == 0 ? "\n      " : " ") + word(plan.modulus(), i))
                .collect(Collectors.joining(",")))
        .replace("TOP", bits("s", plan.shift(), plan.most().bitLength() - plan.shift()))
        .replace("RECIPROCAL", word(plan.reciprocal(), 0))
        .replace("COLUMNS", columns)
        .replace("FORM", form)
        .replace("NAME", name);
  }

  private static String column(SolinasReduction plan, int index) {
    int start = index * Long.SIZE;
    StringBuilder code =
        new StringBuilder("  sum = (sum >> 64) + " + word(plan.offset(), index) + ";\n");
    for (Slice slice : plan.slices()) {
      int first = Math.max(slice.to(), start);
      int length = Math.min(slice.to() + slice.length(), start + Long.SIZE) - first;
      if (length > 0) {
        BigInteger size = slice.factor().abs();
        code.append(slice.factor().signum() < 0 ? "  sum -= " : "  sum += ")
            .append(size.equals(BigInteger.ONE) ? "" : "(wide)" + size + " * ")
            .append(
                shifted(bits("x", slice.from() + first - slice.to(), length), "<<", first - start))
            .append(";\n");
      }
    }
    return code + "  s[" + index + "] = (uint64_t)sum;\n";
  }

  /** An expression for up to 64 bits of an array. */
  private static String bits(String array, int from, int length) {
    int index = from / Long.SIZE;
    int skipped = from % Long.SIZE;
    String value = shifted(array + "[" + index + "]", ">>", skipped);
    if (skipped + length > Long.SIZE) {
      value =
          "("
              + value
              + " | "
              + shifted(array + "[" + (index + 1) + "]", "<<", Long.SIZE - skipped)
              + ")";
    }
    boolean isWhole = length == Long.SIZE || skipped + length == Long.SIZE;
    return isWhole ? value : "(%s & 0x%xu)".formatted(value, (1L << length) - 1);
  }

  private static String shifted(String value, String direction, int bits) {
    return bits == 0 ? value : "(" + value + " " + direction + " " + bits + ")";
  }

  private static String word(BigInteger integer, int index) {
    return "0x%xu".formatted(integer.shiftRight(index * Long.SIZE).longValue());
  }

  private static int words(int bits) {
    return (bits + Long.SIZE - 1) / Long.SIZE;
  }
}

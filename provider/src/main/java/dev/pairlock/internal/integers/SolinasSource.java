package dev.pairlock.internal.integers;

import dev.pairlock.internal.integers.SolinasReduction.Slice;
import java.math.BigInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints a {@link SolinasReduction} as a C function with no branch on its input. */
public final class SolinasSource {
  private static final String SUM =
      """
      /* Sets r to RESULT, for x below 2^INPUT_BITS. Words go lowest first.
       * p = FORM
       * No branch or address depends on x. Needs GCC or Clang on a 64-bit machine. */
      void NAME(uint64_t r[RESULT_WORDS], const uint64_t x[INPUT_WORDS]) {
        __extension__ typedef __int128 wide;
        uint64_t s[SUM_WORDS];

        /* Solinas's sum, with a multiple of p that keeps it from being negative. */
        wide sum = 0;
      COLUMNS
      """;

  private static final String QUOTIENT =
      """
        /* The quotient is short by at most one. */
        __extension__ typedef unsigned __int128 unsigned_wide;
        static const uint64_t p[SUM_WORDS] = {MODULUS};
        const uint64_t quotient = (uint64_t)((unsigned_wide)TOP * RECIPROCAL >> 64);
        uint64_t carry = 0;
        for (int i = 0; i < SUM_WORDS; ++i) {
          const unsigned_wide product = (unsigned_wide)quotient * p[i] + carry;
          carry = (uint64_t)(product >> 64) + (s[i] < (uint64_t)product);
          s[i] -= (uint64_t)product;
        }

      """;

  private static final String LEAST =
      """
        uint64_t less[SUM_WORDS];
        wide borrow = 0;
        for (int i = 0; i < SUM_WORDS; ++i) {
          borrow = (borrow >> 64) + s[i] - p[i];
          less[i] = (uint64_t)borrow;
        }
        uint64_t is_least = (uint64_t)(borrow >> 64);
        __asm__("" : "+r"(is_least)); /* Or the compiler may make the mask a branch. */
        for (int i = 0; i < RESULT_WORDS; ++i) r[i] = less[i] ^ (is_least & (less[i] ^ s[i]));
      }
      """;

  private static final String COPY =
      """
        for (int i = 0; i < RESULT_WORDS; ++i) r[i] = s[i];
      }
      """;

  private SolinasSource() {}

  /** A whole file. The name must be an identifier, and the form fit in a comment. */
  public static String print(SolinasReduction plan, String name, String form) {
    String template = "#include <stdint.h>\n\n" + SUM + QUOTIENT + LEAST;
    return fill(template.replace("RESULT,", "x modulo p,"), plan, plan.modulus(), name, form);
  }

  /** A function alone, whose result may be up to this many times p, which is two or more. */
  public static String loose(SolinasReduction plan, int multiple, String name, String form) {
    BigInteger limit = plan.modulus().multiply(BigInteger.valueOf(multiple));
    String template = SUM + (plan.most().compareTo(limit) > 0 ? QUOTIENT : "") + COPY;
    return fill(
        template.replace("RESULT,", "x less a multiple of p,"),
        plan,
        plan.most().min(limit),
        name,
        form);
  }

  private static String fill(
      String template, SolinasReduction plan, BigInteger mostResult, String name, String form) {
    int bits = mostResult.bitLength();
    int sumWords = words(plan.most().bitLength());
    String columns =
        IntStream.range(0, sumWords).mapToObj(i -> column(plan, i)).collect(Collectors.joining());
    return template
        .replace("INPUT_BITS", String.valueOf(plan.inputBits()))
        .replace("INPUT_WORDS", String.valueOf(words(plan.inputBits())))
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

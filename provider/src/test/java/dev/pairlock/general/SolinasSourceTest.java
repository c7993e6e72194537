package dev.pairlock.general;

import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.internal.integers.SolinasReduction;
import dev.pairlock.testing.OnOneBackend;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Compiles generated reductions, and runs them against {@code BigInteger}. */
@OnOneBackend
class SolinasSourceTest {
  private static final String PRELUDE =
      """
      #include <stdint.h>
      #include <stdio.h>
      #ifdef TAINT
      #include <valgrind/memcheck.h>
      #else
      #define VALGRIND_MAKE_MEM_UNDEFINED(at, size)
      #define VALGRIND_MAKE_MEM_DEFINED(at, size)
      #endif
      static void run(void (*reduce)(uint64_t*, const uint64_t*), int in, int out, int times) {
        static uint64_t x[600], r[300];
        while (times-- > 0) {
          for (int i = 0; i < in; ++i) if (scanf("%lx", &x[i]) != 1) return;
          VALGRIND_MAKE_MEM_UNDEFINED(x, sizeof x);
          reduce(r, x);
          VALGRIND_MAKE_MEM_DEFINED(r, sizeof r);
          for (int i = out; i-- > 0;) printf("%016lx", r[i]);
          puts("");
        }
      }
      """;

  @TempDir Path folder;

  private final Random random = new Random(2006);
  private final StringBuilder functions = new StringBuilder(PRELUDE);
  private final StringBuilder calls = new StringBuilder();
  private final StringBuilder input = new StringBuilder();
  private final List<BigInteger> expected = new ArrayList<>();

  @Test
  void agreesWithBigIntegerOnRandomPolynomialsAndExtremeInputs() throws Exception {
    addKnownPrimes();
    for (int i = 0; i < 60; i++) {
      int degree = 1 + random.nextInt(7);
      String terms =
          IntStream.range(0, degree)
              .filter(power -> random.nextBoolean())
              .mapToObj(power -> "+(" + (random.nextInt(7) - 3) + ")t^" + power)
              .collect(Collectors.joining());
      add("t^" + degree + terms, List.of(3, 13, 32, 52, 64, 65, 128).get(i % 7));
    }
    check(List.of("-O0"), List.of());
  }

  @Test
  @EnabledIfSystemProperty(named = "pairlock.slow", matches = "true")
  void noBranchOrAddressDependsOnTheInput() throws Exception {
    addKnownPrimes();
    check(List.of("-O2", "-DTAINT"), List.of("valgrind", "--quiet", "--error-exitcode=1"));
  }

  private void addKnownPrimes() {
    add("t^3-t-1", 64);
    add("t^8-t^7+t^6+t^3-1", 32);
    add("t^521-1", 1);
    add("t^520+t^363-t^360-1", 1);
    add("t^50-t^35+t^34-t^17+t^2-t-1", 32);
  }

  private void add(String text, int wordBits) {
    SolinasPolynomial f = SolinasPolynomial.of(text);
    BigInteger p = f.valueAt(wordBits);
    int bits = 2 * p.bitLength();
    BigInteger all = ONE.shiftLeft(bits).subtract(ONE);
    // The digits that add most, and those that subtract most.
    BigInteger adding = BigInteger.ZERO;
    for (SolinasReduction.Slice slice : SolinasReduction.of(f.f.numerator(), wordBits).slices()) {
      BigInteger mask = ONE.shiftLeft(slice.length()).subtract(ONE).shiftLeft(slice.from());
      adding = slice.factor().signum() > 0 ? adding.or(mask) : adding.andNot(mask);
    }
    List<BigInteger> inputs =
        new ArrayList<>(List.of(BigInteger.ZERO, all, adding, all.xor(adding)));
    for (BigInteger k :
        List.of(ONE, p.subtract(ONE), new BigInteger(p.bitLength() - 1, random).add(ONE))) {
      inputs.addAll(
          List.of(p.multiply(k), p.multiply(k).subtract(ONE), new BigInteger(bits, random)));
    }
    String name = "f" + expected.size();
    int words = (bits + 63) / 64;
    functions.append(f.reductionSource(wordBits, name));
    calls.append(
        "run(%s, %d, %d, %d);\n".formatted(name, words, (p.bitLength() + 63) / 64, inputs.size()));
    for (BigInteger x : inputs) {
      IntStream.range(0, words)
          .forEach(i -> input.append("%x\n".formatted(x.shiftRight(64 * i).longValue())));
      expected.add(x.mod(p));
    }
  }

  private void check(List<String> flags, List<String> runner) throws Exception {
    Files.writeString(folder.resolve("test.c"), functions + "int main(void) {\n" + calls + "}\n");
    Files.writeString(folder.resolve("input"), input);
    run(
        List.of(
            "gcc", "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "test.c", "-o", "test"),
        flags);
    assertThat(run(runner, List.of("./test")).lines().map(hex -> new BigInteger(hex, 16)))
        .isEqualTo(expected);
  }

  private String run(List<String> first, List<String> rest) throws Exception {
    List<String> command = new ArrayList<>(first);
    command.addAll(rest);
    Process process =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectInput(folder.resolve("input").toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}

package dev.pairlock.nativelib;

import static dev.pairlock.generator.wide.Reduction.MONTGOMERY;
import static dev.pairlock.generator.wide.Reduction.SOLINAS;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pairlock.generator.Generator;
import dev.pairlock.generator.curve.SupersingularCurve;
import dev.pairlock.generator.curve.SupersingularCurves;
import dev.pairlock.generator.formulas.SupersingularKernels;
import dev.pairlock.generator.language.Evaluator;
import dev.pairlock.generator.language.Kernel.Parameter;
import dev.pairlock.generator.plan.Layout;
import dev.pairlock.generator.plan.OverflowException;
import dev.pairlock.generator.wide.LaneBounds;
import dev.pairlock.generator.wide.Modulus;
import dev.pairlock.generator.wide.WidePlan;
import dev.pairlock.generator.wide.WideStep;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Every kernel of the wide fields against BigInteger, at its limits and on long runs of carries.
 */
class WideKernelTest {
  private static final int CASES = 24;
  private static final int MOST_CELLS = 3;
  private static final int MOST_OPERANDS = 6;
  private static final int STEP_BYTES = 2 + 4 * (1 + MOST_OPERANDS);

  private final Random random = new Random(2027);

  @TestFactory
  Stream<DynamicTest> theCurvesKernelsComputeTheirFormulas() throws Exception {
    List<String> backends = backends();
    return SupersingularCurves.ALL.stream()
        .map(
            record ->
                dynamicTest(
                    record.name(),
                    () -> {
                      var kernels = new SupersingularKernels(SupersingularCurve.derive(record));
                      WidePlan plan = WidePlan.of(record.modulus(), kernels.all());
                      check("target", record.identifier(), backends, plan);
                    }));
  }

  @Test
  @EnabledIfSystemProperty(named = "pairlock.slow", matches = "true")
  void soDoThoseOfRandomPolynomials() throws Exception {
    Map<String, WidePlan> plans = new TreeMap<>();
    for (int wordBits : new int[] {1, 1, 13, 32, 52, 64}) {
      Modulus modulus =
          Stream.generate(() -> randomModulus(wordBits))
              .filter(WideKernelTest::suitsLanes)
              .findFirst()
              .orElseThrow();
      plans.put("field" + plans.size(), plan(modulus));
      if (wordBits == 1) {
        plans.put("field" + plans.size(), plan(modulus.with(MONTGOMERY)));
      }
    }
    Path generated = Files.createDirectories(Path.of("target/fields/generated"));
    Files.deleteIfExists(generated.resolve("curves.mk"));
    assertThat(Generator.writeFields(generated, plans)).isEqualTo(plans.keySet());

    List<String> runnable = backends();
    String words = runnable.contains("adx") ? "adx" : "portable";
    String lanes = runnable.contains("ifma") ? "ifma" : "emulated";
    List<String> units =
        plans.keySet().stream()
            .flatMap(id -> Stream.of(id + "," + words, id + "," + lanes))
            .toList();
    TestProgram.text(
        "make",
        "--silent",
        "BUILD=target/fields",
        "FIELD_UNITS=" + String.join(" ", units),
        "target/fields/field_runner");
    for (String id : plans.keySet()) {
      check("target/fields", id, List.of(words, lanes), plans.get(id));
    }
  }

  /** The second term is often so high that few limbs can fold at once. */
  private Modulus randomModulus(int wordBits) {
    int degree = (300 + random.nextInt(2400)) / wordBits;
    StringBuilder f = new StringBuilder("x^" + degree);
    for (int term = 0; term < 3; term++) {
      int gap =
          term == 0 ? (200 + random.nextInt(300)) / wordBits : random.nextInt(degree / 2, degree);
      f.append(random.nextBoolean() ? " + " : " - ").append(1 + random.nextInt(3));
      f.append("*x^").append(Math.max(1, degree - gap));
    }
    return Modulus.of(f + " - 1", wordBits, SOLINAS, SOLINAS);
  }

  private static boolean suitsLanes(Modulus modulus) {
    try {
      new LaneBounds(plan(modulus)).proveSolinas();
      return true;
    } catch (OverflowException refused) {
      return false;
    }
  }

  private static WidePlan plan(Modulus modulus) {
    return WidePlan.of(modulus, SupersingularKernels.ofField(modulus.p()));
  }

  private static List<String> backends() throws Exception {
    return TestProgram.text("target/backends_test", "--list").lines().distinct().toList();
  }

  private record Case(WidePlan.Script script, List<List<BigInteger>> inputs) {}

  private void check(String build, String id, List<String> backends, WidePlan plan)
      throws Exception {
    for (boolean inLanes : List.of(false, true)) {
      Layout layout = inLanes ? plan.layout().limbs() : plan.layout().words();
      List<Case> cases = new ArrayList<>();
      for (WidePlan.Script script : plan.scripts()) {
        // The reference takes long on the widest fields.
        for (int i = 0; i < Math.min(CASES, CASES * 1024 / layout.p().bitLength()); i++) {
          int kind = i;
          cases.add(
              new Case(
                  script,
                  script.kernel().inputs().stream()
                      .map(
                          input ->
                              Stream.generate(() -> extreme(kind, limit(plan, input), layout))
                                  .limit(input.shape().size())
                                  .toList())
                      .toList()));
        }
      }
      BigInteger inverse = plan.radix(layout).modInverse(layout.p());
      var expected =
          cases.stream()
              .map(c -> Evaluator.evaluate(c.script.kernel(), times(c.inputs, inverse, layout)))
              .toList();
      byte[] requests = requests(plan, layout, cases);
      for (String backend : backends) {
        if (inLanes == List.of("ifma", "emulated").contains(backend)) {
          ByteBuffer answers =
              ByteBuffer.wrap(TestProgram.run(requests, build + "/field_runner", id, backend))
                  .order(ByteOrder.LITTLE_ENDIAN);
          for (int i = 0; i < cases.size(); i++) {
            assertThat(times(outputs(plan, layout, cases.get(i), answers), inverse, layout))
                .as("%s of %s on %s", cases.get(i).script.kernel().fullName(), id, backend)
                .isEqualTo(expected.get(i));
          }
        }
      }
    }
  }

  private static BigInteger limit(WidePlan plan, Parameter parameter) {
    BigInteger usual = plan.layout().p().multiply(BigInteger.valueOf(plan.layout().limit()));
    return parameter.shape().limit() == null ? usual : parameter.shape().limit();
  }

  /** The first cases have the limit or all ones everywhere, and the others a mixture. */
  private BigInteger extreme(int kind, BigInteger limit, Layout layout) {
    int bits = limit.bitLength() - 1;
    return switch (kind < 2 ? kind : random.nextInt(8)) {
      case 0 -> limit;
      case 1 -> ONE.shiftLeft(bits).subtract(ONE);
      case 2 -> ZERO;
      case 3 -> layout.p().add(BigInteger.valueOf(random.nextInt(3) - 1));
      case 4 -> ONE.shiftLeft(random.nextInt(bits));
      case 5 -> ONE.shiftLeft(bits).subtract(ONE.shiftLeft(random.nextInt(bits)));
      default -> new BigInteger(bits, random);
    };
  }

  private static List<List<BigInteger>> times(
      List<List<BigInteger>> values, BigInteger factor, Layout layout) {
    return values.stream()
        .map(each -> each.stream().map(x -> x.multiply(factor).mod(layout.p())).toList())
        .toList();
  }

  private static byte[] requests(WidePlan plan, Layout layout, List<Case> cases) {
    int cellWords = plan.layout().cellWords();
    int areaWords = MOST_CELLS * cellWords;
    ByteBuffer bytes =
        ByteBuffer.allocate(
                cases.stream()
                    .mapToInt(
                        c ->
                            Long.BYTES * (3 + c.script.kernel().parameters().size() * areaWords)
                                + STEP_BYTES * c.script.steps().size())
                    .sum())
            .order(ByteOrder.LITTLE_ENDIAN);
    for (Case c : cases) {
      bytes
          .putLong(c.script.steps().size())
          .putLong(c.script.kernel().parameters().size())
          .putLong(areaWords);
      for (WideStep step : c.script.steps()) {
        int end = bytes.position() + STEP_BYTES;
        bytes.put((byte) step.kind().ordinal()).put((byte) step.in().size());
        Stream.concat(Stream.of(new WideStep.Operand(step.out(), 1)), step.in().stream())
            .forEach(
                x ->
                    bytes
                        .put((byte) x.place().area())
                        .put((byte) x.place().cell())
                        .putShort((short) x.coefficient()));
        bytes.position(end);
      }
      bytes.position(
          bytes.position() + Long.BYTES * areaWords * c.script.kernel().outputs().size());
      for (List<BigInteger> input : c.inputs) {
        for (int word = 0; word < areaWords; word++) {
          int cell = word / cellWords;
          bytes.putLong(cell < input.size() ? layout.limb(input.get(cell), word % cellWords) : 0);
        }
      }
    }
    return bytes.array();
  }

  /** Checks that they are within their limits, with no carry pending. */
  private static List<List<BigInteger>> outputs(
      WidePlan plan, Layout layout, Case c, ByteBuffer bytes) {
    int cellBytes = Long.BYTES * plan.layout().cellWords();
    int start = bytes.position();
    List<List<BigInteger>> all = new ArrayList<>();
    for (Parameter output : c.script.kernel().outputs()) {
      List<BigInteger> cells = new ArrayList<>();
      for (int cell = 0; cell < output.shape().size(); cell++) {
        int first = start + (all.size() * MOST_CELLS + cell) * cellBytes;
        BigInteger value =
            Memory.number(
                bytes, plan.layout().cellWords(), layout, limb -> first + Long.BYTES * limb);
        assertThat(value).isLessThanOrEqualTo(limit(plan, output));
        cells.add(value);
      }
      all.add(cells);
    }
    bytes.position(start + c.script.kernel().parameters().size() * MOST_CELLS * cellBytes);
    return all;
  }
}

package dev.pairlock.generator.emit;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.generator.plan.Layout;
import dev.pairlock.generator.plan.OverflowException;
import dev.pairlock.generator.wide.LaneBounds;
import dev.pairlock.generator.wide.Modulus;
import dev.pairlock.generator.wide.Reduction;
import dev.pairlock.generator.wide.WidePlan;
import dev.pairlock.internal.integers.SolinasReduction;
import dev.pairlock.internal.integers.SolinasSource;
import java.math.BigInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a wide field's constants and reduction, for the arithmetic in {@code src/wide}. */
public final class WideFieldEmitter {
  private final WidePlan plan;
  private final Layout layout;
  private final BigInteger p;
  private final Source out = new Source();

  private WideFieldEmitter(WidePlan plan, Layout layout) {
    this.plan = plan;
    this.layout = layout;
    p = layout.p();
  }

  /** For {@code portable} and {@code adx}. */
  public static String inWords(WidePlan plan) {
    WideFieldEmitter emitter = new WideFieldEmitter(plan, plan.layout().words());
    emitter.words();
    return emitter.end("WordArithmetic", "wide/word_arithmetic.hpp");
  }

  /** For {@code ifma}. */
  public static String inLanes(WidePlan plan) {
    WideFieldEmitter emitter = new WideFieldEmitter(plan, plan.layout().limbs());
    emitter.lanes();
    return emitter.end("LaneArithmetic", "wide/lane_arithmetic.hpp");
  }

  private void words() {
    BigInteger most = plan.lift().shiftLeft(1);
    // Montgomery's reduction then gives less than 2p, and the sum fits its words.
    if (most.compareTo(p.multiply(layout.radix())) >= 0) {
      throw new OverflowException("the words leave no room for a sum of products");
    }
    boolean isSolinas = plan.modulus().inWords() == Reduction.SOLINAS;
    begin();
    out.line(
        "static constexpr Words<2 * kWords> kLift = {%s};",
        Cpp.limbs(layout, plan.lift(), 2 * layout.limbs()));
    if (isSolinas) {
      Modulus.Form form = plan.modulus().requiredForm();
      int extraBits = most.bitLength() - 2 * p.bitLength();
      SolinasReduction reduction = SolinasReduction.of(form.f(), form.wordBits(), extraBits);
      out.line("[[gnu::noinline]] static");
      out.append(SolinasSource.loose(reduction, plan.layout().limit(), "reduce", "kConstants[0]"));
    }
  }

  private void lanes() {
    LaneBounds bounds = new LaneBounds(plan);
    int n = layout.limbs();
    boolean isSolinas = plan.modulus().inLanes() == Reduction.SOLINAS;
    begin();
    out.line("static constexpr int kLimbs = %d;", n);
    out.line("static_assert(kMostShortLimbs == %d);", LaneBounds.MOST_SHORT_LIMBS);
    biased("kBias", ZERO, n - 1);
    if (isSolinas) {
      bounds.proveSolinas();
      biased("kLift", p, n - 1);
      out.line("static constexpr int kFoldBits = %d;", bounds.foldBits());
      out.line("static constexpr int kFoldLanes = %d;", bounds.foldLanes());
      out.line(
          "static constexpr FoldTerm kFoldTerms[] = %s;",
          Cpp.braces(
              bounds.terms().stream()
                  .map(t -> "{%d, %d}".formatted(t.exponent(), t.coefficient()))));
    } else {
      bounds.proveMontgomery();
      biased("kLift", plan.lift(), 2 * n);
      BigInteger first = layout.radix().modInverse(p);
      cells(
          "kInverseWeights",
          IntStream.range(0, n).mapToObj(i -> first.shiftLeft(i * layout.limbBits()).mod(p)));
    }
  }

  private void begin() {
    BigInteger radix = plan.radix(layout);
    Layout words = plan.layout().words();
    out.open("struct Prime {");
    out.line("static constexpr int kBits = %d;", p.bitLength());
    out.line("static constexpr int kWords = %d;", words.limbs());
    out.line("static constexpr int kCellWords = %d;", plan.layout().cellWords());
    out.line("static constexpr int kScratchCells = %d;", plan.scratchCells());
    cells(
        "kConstants",
        Stream.concat(Stream.of(p), plan.constants().stream().map(c -> c.multiply(radix).mod(p))));
    // Taking these away, where possible, leaves the least residue.
    int halvings = BigInteger.valueOf(plan.layout().limit()).bitLength();
    out.line(
        "static constexpr Words<kWords> kMultiples[] = %s;",
        Cpp.braces(
            IntStream.rangeClosed(1, halvings)
                .mapToObj(i -> "{" + Cpp.limbs(words, p.shiftLeft(halvings - i)) + "}")));
    if (!radix.equals(ONE)) {
      out.line("static constexpr Word kNegatedInverse = 0x%x;", layout.negatedInverse());
      out.line(
          "alignas(64) static constexpr Word kRadixSquared[kCellWords] = %s;",
          Cpp.limbs(layout, radix.pow(2).mod(p)));
    }
  }

  private String end(String arithmetic, String include) {
    out.close("};").line("using Arithmetic = %s<Prime>;", arithmetic);
    return Source.header(out, include);
  }

  private void cells(String name, Stream<BigInteger> values) {
    out.open("alignas(64) static constexpr Word %s[][kCellWords] = {", name);
    values.forEach(x -> out.line("%s,", Cpp.limbs(layout, x)));
    out.close("};");
  }

  /** x, where each limb below the top has borrowed the bias from the next. */
  private void biased(String name, BigInteger x, int top) {
    long borrowed = 1L << (LaneBounds.BIAS_BITS - layout.limbBits());
    Stream<String> limbs =
        IntStream.rangeClosed(0, top)
            .mapToLong(
                i ->
                    layout.limb(x, i)
                        + (i < top ? 1L << LaneBounds.BIAS_BITS : 0)
                        - (i > 0 ? borrowed : 0))
            .mapToObj(Cpp::hex);
    out.line(
        "alignas(64) static constexpr Word %s[%d] = %s;",
        name, (top / Layout.IFMA_LANES + 1) * Layout.IFMA_LANES, Cpp.braces(limbs));
  }
}

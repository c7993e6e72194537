package dev.pairlock.generator.wide;

import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.plan.Layout;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A wide field's kernels as steps, which all back ends share, and what those ask of a back end.
 *
 * @param constants field elements. The first cell of their area holds p itself, and they follow.
 */
public record WidePlan(
    Modulus modulus, WideLayout layout, List<Script> scripts, List<BigInteger> constants) {
  /**
   * One kernel.
   *
   * @param mostSum no sum of products is larger than this many times p², on either side of zero
   */
  public record Script(Kernel kernel, List<WideStep> steps, int scratchCells, long mostSum) {}

  /**
   * Plans the kernels.
   *
   * @throws dev.pairlock.generator.plan.OverflowException if a sum could outgrow its cell
   */
  public static WidePlan of(Modulus modulus, List<Kernel> kernels) {
    WideLayout layout = WideLayout.of(modulus.p());
    List<BigInteger> constants = new ArrayList<>();
    List<Script> scripts =
        kernels.stream().map(kernel -> WidePlanner.plan(kernel, layout, constants)).toList();
    return new WidePlan(modulus, layout, scripts, List.copyOf(constants));
  }

  /** A cell in this one of the layout's forms holds an element times this. */
  public BigInteger radix(Layout form) {
    if ((form.isLazy() ? modulus.inLanes() : modulus.inWords()) == Reduction.SOLINAS) {
      return BigInteger.ONE;
    }
    return form.isLazy() ? form.radix().shiftLeft(form.limbBits()) : form.radix();
  }

  public int scratchCells() {
    return scripts.stream().mapToInt(Script::scratchCells).max().orElseThrow();
  }

  /** A multiple of p that is as large as any sum of products. */
  public BigInteger lift() {
    long most = scripts.stream().mapToLong(Script::mostSum).max().orElseThrow();
    return layout.p().pow(2).multiply(BigInteger.valueOf(most));
  }

  /** The most that the sizes of the coefficients add up to, in a step of this kind. */
  int mostWeight(WideStep.Kind kind) {
    return scripts.stream()
        .flatMap(script -> script.steps.stream())
        .filter(step -> step.kind() == kind)
        .mapToInt(step -> step.in().stream().mapToInt(term -> Math.abs(term.coefficient())).sum())
        .max()
        .orElse(0);
  }
}

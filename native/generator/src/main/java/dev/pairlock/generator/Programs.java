package dev.pairlock.generator;

import dev.pairlock.generator.curve.Curve;
import dev.pairlock.generator.curve.Shapes;
import dev.pairlock.generator.curve.Tunings;
import dev.pairlock.generator.formulas.CommonKernels;
import dev.pairlock.generator.formulas.Kernels;
import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.language.Shape;
import dev.pairlock.generator.math.Value;
import dev.pairlock.generator.plan.Layout;
import dev.pairlock.generator.plan.Program;
import java.util.ArrayList;
import java.util.List;

/**
 * A curve's kernels, planned for each layout.
 *
 * @param scalars modulo the group order, on 64-bit words
 * @param words for {@code portable} and {@code adx}
 * @param packed for one operation on {@code ifma}
 * @param batch for eight operations on {@code ifma}
 */
public record Programs(
    List<Program> scalars, List<Program> words, List<Program> packed, List<Program> batch) {

  public static Programs of(Curve curve) {
    Tunings tunings = curve.record().tunings();
    Kernels words = new Kernels(curve, tunings.words());
    Kernels packed = new Kernels(curve, tunings.packed());
    Kernels batch = new Kernels(curve, tunings.batch());
    Layout onWords = Layout.words(curve.fp().p());
    Layout onLanes = Layout.packed(curve.fp().p(), tunings.spareBits(), tunings.laneLimit());
    Layout inBatch = onLanes.batch();
    return new Programs(
        scalars(words),
        plan(words.all(onWords.storedLimit()), onWords),
        planOnLanes(curve, packed, packed.groupsAndPairing(), onLanes),
        planOnLanes(curve, batch, batch.all(inBatch.storedLimit()), inBatch));
  }

  /** Arithmetic modulo the group order. */
  public static List<Program> scalars(CommonKernels formulas) {
    List<Kernel> kernels = formulas.scalars();
    return plan(kernels, Layout.words(kernels.get(0).inputs().get(0).shape().field().p()));
  }

  /** Values rest in 64-bit words, so vector kernels come with conversions of one buffer. */
  private static List<Program> planOnLanes(
      Curve curve, Kernels formulas, List<Kernel> kernels, Layout layout) {
    Layout words = Layout.words(layout.p());
    Shape cell = layout.lanes() == 1 ? Shapes.of(curve).fp() : Shapes.of(curve).lanes();
    // The engine subtracts p once more, if it can, on the way out.
    Shape leaving = cell.upTo(words.storedLimit().add(layout.p()));
    Value ratio =
        curve.fp().of(List.of(layout.radix())).over(curve.fp().of(List.of(words.radix())));

    List<Kernel> all = new ArrayList<>(kernels);
    all.add(formulas.rescale("from_words", cell.upTo(words.storedLimit()), cell, ratio));
    all.add(formulas.rescale("to_words", cell, leaving, ratio.inverse()));
    return plan(all, layout);
  }

  private static List<Program> plan(List<Kernel> kernels, Layout layout) {
    return kernels.parallelStream().map(kernel -> Program.plan(kernel, layout)).toList();
  }
}

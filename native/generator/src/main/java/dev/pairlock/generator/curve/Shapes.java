package dev.pairlock.generator.curve;

import dev.pairlock.generator.language.Shape;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.plan.Layout;

/** The types that a curve's kernels work on. Points have three homogeneous coordinates. */
public record Shapes(
    Shape fp,
    Shape fq,
    Shape fk,
    Shape g1,
    Shape g2,
    Shape line,
    Shape compressed,
    Shape pair,
    Shape fr,
    Shape lanes,
    Shape loose) {
  public static Shapes of(Curve curve) {
    return of(curve.fp(), curve.fq(), curve.fk(), curve.fr());
  }

  public static Shapes of(Field fp, Field fq, Field fk, Field fr) {
    return new Shapes(
        new Shape("Fp", fp, 1),
        new Shape("Fq", fq, 1),
        new Shape("Fk", fk, 1),
        new Shape("G1", fp, 3),
        new Shape("G2", fq, 3),
        new Shape("Line", fq, 3),
        new Shape("Compressed", fq, 4),
        new Shape("Pair", fq, 2),
        new Shape("Fr", fr, 1),
        new Shape("Lanes", fp, Layout.IFMA_LANES),
        new Shape("Loose", fp, 1));
  }
}

package dev.pairlock.generator.emit;

import dev.pairlock.generator.curve.Curve;
import dev.pairlock.generator.curve.Group;
import dev.pairlock.generator.curve.MillerLoop;
import dev.pairlock.generator.curve.Roots;
import dev.pairlock.generator.curve.Shapes;
import dev.pairlock.generator.curve.SvdwMap;
import dev.pairlock.generator.curve.SwuMap;
import dev.pairlock.generator.language.Shape;
import dev.pairlock.internal.integers.Lattice;
import java.util.List;
import java.util.stream.IntStream;

/** Prints a curve's shapes and constants, which all back ends share. */
public final class CurveEmitter extends CurveHeader {
  private final Curve curve;
  private final Roots roots;

  private CurveEmitter(Curve curve) {
    super(Shapes.of(curve), curve.record().securityBits());
    this.curve = curve;
    this.roots = new Roots(curve.fq());
  }

  public static String emit(Curve curve) {
    return new CurveEmitter(curve).declarations();
  }

  private String declarations() {
    begin(curve.record().name(), MillerLoop.of(curve.record().family()));
    shape(shapes.fr(), "Fr");
    shape(shapes.fp(), "Fp");
    shape(shapes.fq(), "Fq");
    shape(shapes.fk(), "Fk");
    shape(shapes.g1(), "Fp");
    shape(shapes.g2(), "Fq");
    shape(shapes.line(), "Fq");
    shape(shapes.compressed(), "Fq");
    shape(shapes.pair(), "Fq");
    shape(shapes.lanes(), "Fp");
    shape(shapes.loose(), "Fp");

    splits();
    constantsOf(shapes.fr(), () -> prime(shapes.fr()));
    constantsOf(shapes.fp(), () -> baseField(roots));
    constantsOf(shapes.fq(), this::twistField);
    constantsOf(shapes.fk(), this::targetGroup);
    constantsOf(shapes.g1(), () -> group(curve.g1(), shapes.g1(), shapes.fp()));
    constantsOf(shapes.g2(), () -> group(curve.g2(), shapes.g2(), shapes.fq()));
    return end();
  }

  /** The arrays have an entry for each subfield of even degree. */
  private void twistField() {
    element("kOne", shapes.fq(), curve.fq().of(1));
    elements("kNonSquares", shapes.fq(), roots.evenDegrees().stream().map(roots::nonSquare));
    elements("kImaginaries", shapes.fq(), roots.evenDegrees().stream().map(roots::imaginary));
    elements("kNormFactors", shapes.fq(), roots.evenDegrees().stream().map(roots::normFactor));
  }

  private void targetGroup() {
    element("kIdentity", shapes.fk(), curve.fk().of(1));
    out.line("using Split = %s;", splitOf(curve.g2()));
    chain("kHardPart", curve.hardPart());
    chain("kMembership", curve.targetMembership());
  }

  private void group(Group group, Shape point, Shape field) {
    points(group.generator(), point, field);
    if (group.membership() != null) {
      chain("kMembership", group.membership());
    }
    clearing(group.doublings(), group.clearing());
    out.line("using Split = %s;", splitOf(group));

    if (group.map() instanceof SwuMap map) {
      element("kSwuZ", field, map.z());
      element(
          "kSwuRoot",
          field,
          map.z().times(roots.nonSquare(group.field().size()).in(group.field())).squareRoot());
      element("kSwuA", field, map.a());
      element("kSwuB", field, map.b());
    } else if (group.map() instanceof SvdwMap map) {
      map(map, field);
    }
  }

  /**
   * Frobenius splits scalars in as many ways as its lattice has dimensions, or in a divisor of
   * that.
   */
  private void splits() {
    split(splitOf(curve.g1()), curve.g1().lattice(), 1);
    Lattice full = curve.g2().lattice();
    List<Integer> choices =
        IntStream.rangeClosed(1, full.dimension())
            .filter(n -> full.dimension() % n == 0)
            .boxed()
            .toList();
    for (int ways : choices) {
      split("Split" + ways, full.coarser(ways), full.dimension() / ways);
    }
    out.open("static void for_each_split(auto visit) {");
    choices.forEach(ways -> out.line("visit(Split%d{});", ways));
    out.close("}");
  }

  private String splitOf(Group group) {
    int ways = curve.record().tunings().ways();
    return group.field().isPrime()
        ? "SplitInG1"
        : "Split" + (ways > 0 ? ways : group.lattice().dimension());
  }
}

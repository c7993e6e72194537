package dev.pairlock.generator.emit;

import static java.math.BigInteger.ONE;

import dev.pairlock.generator.chain.Chain;
import dev.pairlock.generator.curve.Roots;
import dev.pairlock.generator.curve.SupersingularCurve;
import dev.pairlock.generator.curve.SvdwMap;
import dev.pairlock.generator.language.Shape;
import dev.pairlock.generator.math.Equation;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.wide.WideLayout;
import dev.pairlock.internal.integers.Lattice;
import java.math.BigInteger;

/** Prints the shapes and constants of a curve of embedding degree two. */
public final class SupersingularEmitter extends CurveHeader {
  private final SupersingularCurve curve;

  private SupersingularEmitter(SupersingularCurve curve) {
    super(curve.shapes(), curve.record().securityBits());
    this.curve = curve;
  }

  public static String emit(SupersingularCurve curve) {
    return new SupersingularEmitter(curve).declarations();
  }

  /** Coordinates are stored as plain integers. */
  @Override
  BigInteger radix(Field field) {
    return isWide(field) ? ONE : super.radix(field);
  }

  @Override
  int storedWords(Field field) {
    return isWide(field) ? WideLayout.of(field.p()).words().limbs() : super.storedWords(field);
  }

  private boolean isWide(Field field) {
    return field.p().equals(curve.fp().p());
  }

  private String declarations() {
    begin(curve.record().name(), curve.loop());
    shape(shapes.fr(), "Fr");
    shape(shapes.fp(), "Fp");
    shape(shapes.fk(), "Fk");
    shape(shapes.g1(), "Fp");
    shape(shapes.g2(), "Fp");
    shape(shapes.line(), "Fp");
    shape(shapes.loose(), "Fp");
    shape(new Shape("Trace", curve.fp(), 1), "Fp");
    out.line("using Fq = Fp;");
    split("Whole", Lattice.of(ONE, curve.fr().p(), 1), 1);
    constantsOf(shapes.fr(), () -> prime(shapes.fr()));
    constantsOf(shapes.fp(), () -> baseField(new Roots(curve.fp())));
    constantsOf(shapes.fk(), this::targetGroup);
    constantsOf(shapes.g1(), this::firstGroup);
    constantsOf(shapes.g2(), this::secondGroup);
    return end();
  }

  private void targetGroup() {
    element("kIdentity", shapes.fk(), curve.fk().of(1));
    out.line("using Split = Whole;");
    integer("kCofactor", curve.cofactor());
    chain("kMembership", times(curve.fr().p()));
  }

  private void firstGroup() {
    group(curve.equation(), shapes.g1());
    if (curve.equation().a().isZero()) {
      integer("kCubeRootExponent", curve.fp().p().shiftLeft(1).divide(BigInteger.valueOf(3)));
    }
  }

  private void secondGroup() {
    group(curve.twisted(), shapes.g2());
    BigInteger half = curve.fr().p().add(ONE).shiftRight(1);
    chain("kAfterDistortion", times(curve.equation().a().isZero() ? half : ONE));
  }

  private void group(Equation equation, Shape point) {
    points(SupersingularCurve.firstPoint(equation), point, shapes.fp());
    out.line("static constexpr bool kGeneratorHasCofactor = true;");
    curve
        .descentRoot()
        .ifPresentOrElse(
            root -> element("kDescentRoot", shapes.fp(), root),
            () -> chain("kMembership", times(curve.fr().p())));
    int doublings = curve.cofactor().getLowestSetBit();
    clearing(doublings, times(curve.cofactor().shiftRight(doublings)));
    out.line("using Split = Whole;");
    map(SvdwMap.derive(equation), shapes.fp());
  }

  private static Chain times(BigInteger k) {
    return Chain.of(x -> x.times(k));
  }
}

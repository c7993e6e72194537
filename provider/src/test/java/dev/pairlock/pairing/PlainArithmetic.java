package dev.pairlock.pairing;

import dev.pairlock.generator.curve.Curve;
import dev.pairlock.generator.curve.Curves;
import dev.pairlock.generator.math.AffinePoint;
import dev.pairlock.generator.math.Equation;
import dev.pairlock.generator.math.Value;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Moves values between the library and the generator's arithmetic on {@code BigInteger}. */
record PlainArithmetic(Pairing e, Curve curve) {
  private static final Map<String, Curve> DERIVED = new ConcurrentHashMap<>();

  static PlainArithmetic of(Pairing e) {
    return new PlainArithmetic(
        e, DERIVED.computeIfAbsent(e.name(), name -> Curve.derive(Curves.named(name))));
  }

  AffinePoint plain(Point<?> point) {
    Equation equation = (point instanceof G1 ? curve.g1() : curve.g2()).equation();
    return equation.point(equation.field().of(point.x()), equation.field().of(point.y()));
  }

  static <P extends Point<P>> P decode(PointGroup<P> group, Value x, Value y) {
    return group.ofAffine(x.coefficients(), y.coefficients());
  }

  Gt decode(Value f) {
    return e.gt().decode(Numbers.bytes(e.coefficientLength(), f.coefficients()));
  }
}

package dev.pairlock.internal.engine.prime;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Steps.Line;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A point at which Miller's loop evaluates the lines of another. One of the two is on the twist, so
 * each term of a line is a product in the twist's field times a power of its w.
 *
 * <p>For k = 1 the point may lie on such a line. The line then gives its leading coefficient in
 * powers of x - x₀, and the product of those is the value of the whole function.
 *
 * @param y each term takes a coefficient of the line to its share of the value
 * @param dropsScales whether a factor from the lines' field may be lost
 */
record Site(
    Extension fk,
    UnaryOperator<Value> y,
    UnaryOperator<Value> x,
    UnaryOperator<Value> constant,
    UnaryOperator<Value> verticalX,
    UnaryOperator<Value> verticalConstant,
    UnaryOperator<Value> scale,
    boolean dropsScales) {

  /** A point of G2, for lines on the curve over the prime field. */
  static Site inG2(PrimeCurve curve, CurvePoint q, boolean exact) {
    Extension fq = curve.twist.subfield.field();
    UnaryOperator<Value> y = curve.twist.times(q.y(), 3);
    UnaryOperator<Value> x = curve.twist.times(q.x(), 2);
    UnaryOperator<Value> xTerm = c -> x.apply(fq.embed(c));
    UnaryOperator<Value> one = curve.fk::embed;
    return new Site(
        curve.fk,
        c -> y.apply(fq.embed(c)),
        xTerm,
        one,
        xTerm,
        one,
        one,
        !exact && curve.fk.degree() > 1);
  }

  /** A point of G1, for lines on the twist. */
  static Site inG1(PrimeCurve curve, CurvePoint p, boolean exact) {
    Twist twist = curve.twist;
    Extension fq = twist.subfield.field();
    Value x = fq.embed(p.x());
    return new Site(
        curve.fk,
        twist.times(fq.embed(p.y()), 0),
        twist.times(x, 1),
        twist.times(fq.one(), 3),
        twist.times(x, 0),
        twist.times(fq.one(), 2),
        twist.subfield.embed(),
        !exact && twist.degree > 1);
  }

  /** Of the monic line that meets the curve where these three points' verticals do. */
  Fraction line(Line line, List<CurvePoint> points) {
    Value value = y.apply(line.cy()).plus(x.apply(line.cx())).plus(constant.apply(line.c0()));
    if (vanishes(value)) {
      // The line times its mirror image, which is 2y here, is the product of those verticals.
      Fraction mirror = Fraction.of(y.apply(fk.of(2)));
      return points.stream().map(this::vertical).reduce(mirror.inverse(), Fraction::times);
    }
    return scaled(value, line.cy());
  }

  /** Through the identity, one. */
  Fraction vertical(CurvePoint point) {
    if (point.isIdentity()) {
      return one();
    }
    Value zz = point.z().square();
    Value value = verticalX.apply(zz).minus(verticalConstant.apply(point.x()));
    return vanishes(value) ? one() : scaled(value, zz);
  }

  Fraction one() {
    return Fraction.of(fk.one());
  }

  private boolean vanishes(Value value) {
    return fk.degree() == 1 && value.isZero();
  }

  private Fraction scaled(Value value, Value leading) {
    return dropsScales ? Fraction.of(value) : new Fraction(value, scale.apply(leading));
  }
}

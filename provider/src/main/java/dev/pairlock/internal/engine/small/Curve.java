package dev.pairlock.internal.engine.small;

import dev.pairlock.internal.field.SmallField;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;
import java.util.List;

/** The formulas that differ between the characteristics. Points are finite and affine. */
abstract class Curve {
  /** The image of a point under φ. Its x lies in the tower's half. */
  record Distorted(CurvePoint source, List<Value> x, List<Value> y) {}

  final Parameters parameters;
  final Tower tower;
  final SmallField field;
  final Value b;

  Curve(Parameters parameters, Tower tower) {
    this.parameters = parameters;
    this.tower = tower;
    this.field = tower.base;
    this.b = field.of(BigInteger.valueOf(parameters.b()));
  }

  static Curve of(Parameters parameters) {
    return parameters.p() == 2 ? new BinaryCurve(parameters) : new TernaryCurve(parameters);
  }

  /** The right side of the curve's equation. */
  abstract Value cubic(Value x);

  /** The other y with the same x. */
  abstract Value opposite(Value y);

  /** A y at which the equation's left side has this value, if there is one. */
  abstract Value solve(Value cubic);

  /** It differs between a y and its opposite. */
  abstract boolean sign(BigInteger y);

  abstract Value tangentSlope(CurvePoint a);

  /** With no division and no general product. */
  abstract CurvePoint timesCharacteristic(CurvePoint a);

  /** The monic function with the divisor p(A) + (-pA) - (p + 1)(O), at a point. */
  abstract List<Value> characteristicFunction(CurvePoint a, Distorted at);

  /** φ is an automorphism, and φ² = -1. */
  abstract Distorted distort(CurvePoint a);

  /** (-u)ⁿ for an odd n, where φ multiplies the parameter x/y at infinity by u. */
  abstract List<Value> weilFactor(BigInteger n);

  final boolean contains(Value x, Value y) {
    return cubic(x).plus(y.times(opposite(y))).isZero();
  }

  final CurvePoint negate(CurvePoint a) {
    return CurvePoint.affine(a.x(), opposite(a.y()));
  }

  static Value chordSlope(CurvePoint a, CurvePoint c) {
    return a.y().minus(c.y()).over(a.x().minus(c.x()));
  }

  /** Of two points on a line of this slope. */
  final CurvePoint sum(CurvePoint a, CurvePoint c, Value slope) {
    Value x = slope.square().minus(a.x()).minus(c.x());
    return CurvePoint.affine(x, opposite(slope.times(x.minus(a.x())).plus(a.y())));
  }

  /** The line of this slope through A, at a point. */
  final List<Value> line(CurvePoint a, Value slope, Distorted at) {
    List<Value> rise = tower.of(Tower.scale(vertical(a, at), slope));
    return Tower.minus(at.y, Tower.plus(rise, tower.of(List.of(a.y()))));
  }

  /** The vertical line through A, at a point. Its value lies in the tower's half. */
  final List<Value> vertical(CurvePoint a, Distorted at) {
    return Tower.minus(at.x, tower.of(List.of(a.x())));
  }
}

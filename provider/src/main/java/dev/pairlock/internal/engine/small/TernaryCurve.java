package dev.pairlock.internal.engine.small;

import dev.pairlock.internal.field.SmallField;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;
import java.util.List;

/** y² = x³ - x + 1, with φ(x, y) = (t - x, sy). It has an odd number of points, so y is never 0. */
final class TernaryCurve extends Curve {
  private static final BigInteger THREE = BigInteger.valueOf(3);

  TernaryCurve(Parameters parameters) {
    super(parameters, new TernaryTower(SmallField.ternary(parameters.m(), parameters.terms())));
  }

  @Override
  Value cubic(Value x) {
    return field.frobenius(x).minus(x).plus(b);
  }

  @Override
  Value opposite(Value y) {
    return y.negate();
  }

  /** The power (q + 1)/4, which is 1 + 6(1 + 9 + 81 + ...). */
  @Override
  Value solve(Value cubic) {
    Value sixth = field.frobenius(cubic).square();
    Value power = sixth;
    for (int i = 1; i < parameters.m() / 2; i++) {
      power = field.frobenius(power, 2).times(sixth);
    }
    return power.times(cubic);
  }

  /** RFC 9380's {@code sgn0}: whether the lowest digit that is not zero is odd. */
  @Override
  boolean sign(BigInteger y) {
    BigInteger rest = y;
    while (rest.signum() != 0 && rest.mod(THREE).signum() == 0) {
      rest = rest.divide(THREE);
    }
    return rest.mod(THREE).testBit(0);
  }

  @Override
  Value tangentSlope(CurvePoint a) {
    return a.y().inverse();
  }

  /** The paper's section 7.2, whose x + y² + y⁶ is x⁹ - b on the curve. */
  @Override
  CurvePoint timesCharacteristic(CurvePoint a) {
    return CurvePoint.affine(
        field.frobenius(a.x(), 2).minus(b), field.frobenius(a.y(), 2).negate());
  }

  /**
   * The paper's two lines over the vertical between them are the parabola (x_A³ - x + b)² - y_A³y,
   * which needs no slope: Duursma and Lee, "Tate pairing implementation for hyperelliptic curves y²
   * = xᵖ - x + d" (2003).
   */
  @Override
  List<Value> characteristicFunction(CurvePoint a, Distorted at) {
    Value mu = field.frobenius(a.x()).plus(at.source().x().plus(b));
    Value nu = field.frobenius(a.y()).times(at.source().y()).negate();
    return tower.of(List.of(mu.square(), mu, field.one(), nu));
  }

  @Override
  Distorted distort(CurvePoint a) {
    return new Distorted(a, List.of(a.x().negate(), field.one(), field.zero()), timesS(a.y()));
  }

  /** Here u = s. */
  @Override
  List<Value> weilFactor(BigInteger n) {
    return timesS(n.testBit(1) ? field.one() : field.one().negate());
  }

  private List<Value> timesS(Value a) {
    return tower.of(List.of(field.zero(), field.zero(), field.zero(), a));
  }
}

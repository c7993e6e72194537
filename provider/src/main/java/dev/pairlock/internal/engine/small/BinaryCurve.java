package dev.pairlock.internal.engine.small;

import dev.pairlock.internal.field.SmallField;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;
import java.util.List;

/** y² + y = x³ + x + b, with φ(x, y) = (x + s², y + sx + t). */
final class BinaryCurve extends Curve {
  BinaryCurve(Parameters parameters) {
    super(parameters, new BinaryTower(SmallField.binary(parameters.m(), parameters.terms())));
  }

  @Override
  Value cubic(Value x) {
    return x.square().times(x).plus(x).plus(b);
  }

  @Override
  Value opposite(Value y) {
    return y.plus(field.one());
  }

  /** The half-trace, c + c⁴ + c¹⁶ and so on. */
  @Override
  Value solve(Value cubic) {
    Value sum = cubic;
    for (int i = 0; i < parameters.m() / 2; i++) {
      sum = field.frobenius(sum, 2).plus(cubic);
    }
    return sum;
  }

  /** The constant term. */
  @Override
  boolean sign(BigInteger y) {
    return y.testBit(0);
  }

  @Override
  Value tangentSlope(CurvePoint a) {
    return a.x().square().plus(field.one());
  }

  @Override
  CurvePoint timesCharacteristic(CurvePoint a) {
    Value x4 = field.frobenius(a.x(), 2);
    return CurvePoint.affine(x4.plus(field.one()), field.frobenius(a.y(), 2).plus(x4));
  }

  @Override
  List<Value> characteristicFunction(CurvePoint a, Distorted at) {
    return line(a, tangentSlope(a), at);
  }

  @Override
  Distorted distort(CurvePoint a) {
    Value one = field.one();
    return new Distorted(
        a, List.of(a.x().plus(one), one), List.of(a.y(), a.x(), one, field.zero()));
  }

  @Override
  List<Value> weilFactor(BigInteger n) {
    return tower.one();
  }
}

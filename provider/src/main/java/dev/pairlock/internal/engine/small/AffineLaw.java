package dev.pairlock.internal.engine.small;

import dev.pairlock.internal.field.Routine;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.util.List;
import java.util.function.BinaryOperator;

/**
 * The group law on normal points, which it keeps normal. Multiples in base p take few additions, so
 * their inversions matter little. Special cases are settled outside the routines, which then have
 * one path each.
 */
final class AffineLaw implements RadixLaw<CurvePoint> {
  private final Curve curve;
  private final Routine chord;
  private final Routine tangent;
  private final Routine timesRadix;

  AffineLaw(Curve curve) {
    this.curve = curve;
    chord = routine((a, b) -> curve.sum(a, b, Curve.chordSlope(a, b)));
    tangent = routine((a, same) -> curve.sum(a, a, curve.tangentSlope(a)));
    timesRadix = routine((a, same) -> curve.timesCharacteristic(a));
  }

  @Override
  public CurvePoint identity() {
    return CurvePoint.identity(curve.field);
  }

  @Override
  public CurvePoint add(CurvePoint a, CurvePoint b) {
    if (a.isIdentity()) {
      return b;
    }
    if (b.isIdentity()) {
      return a;
    }
    if (a.x().isEqualTo(b.x())) {
      return a.y().isEqualTo(b.y()) ? twice(a) : identity();
    }
    return point(chord.apply(a.x(), a.y(), b.x(), b.y()));
  }

  @Override
  public CurvePoint twice(CurvePoint a) {
    return apply(radix() == 2 ? timesRadix : tangent, a);
  }

  @Override
  public CurvePoint negate(CurvePoint a) {
    return a.isIdentity() ? a : curve.negate(a);
  }

  @Override
  public int radix() {
    return curve.parameters.p();
  }

  @Override
  public CurvePoint timesRadix(CurvePoint a) {
    return apply(timesRadix, a);
  }

  /** No point has order 2 or p, so the result is finite if the argument is. */
  private static CurvePoint apply(Routine routine, CurvePoint a) {
    return a.isIdentity() ? a : point(routine.apply(a.x(), a.y()));
  }

  /** On the first point of its arguments and the last. */
  private static Routine routine(BinaryOperator<CurvePoint> formula) {
    return new Routine(
        values -> {
          CurvePoint last = point(values.subList(values.size() - 2, values.size()));
          CurvePoint result = formula.apply(point(values), last);
          return List.of(result.x(), result.y());
        });
  }

  private static CurvePoint point(List<Value> coordinates) {
    return CurvePoint.affine(coordinates.get(0), coordinates.get(1));
  }
}

package dev.pairlock.internal.engine.small;

import dev.pairlock.general.MillerLoop;
import dev.pairlock.internal.engine.Recipe;
import dev.pairlock.internal.engine.small.Curve.Distorted;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Multiples;
import java.math.BigInteger;
import java.util.List;

/**
 * Miller's functions at one point φQ, as a group: the nth multiple of (P, 1) is (nP, fₙ). So a loop
 * is a way to take a multiple.
 */
final class MillerLaw implements RadixLaw<MillerLaw.State> {
  /** The denominator lies in the tower's half. It stays one if verticals are left out. */
  record State(CurvePoint point, List<Value> numerator, List<Value> denominator) {}

  private final Curve curve;
  private final Tower tower;
  private final Distorted at;
  private final boolean keepsVerticals;

  MillerLaw(Curve curve, CurvePoint q, boolean keepsVerticals) {
    this.curve = curve;
    this.tower = curve.tower;
    this.at = curve.distort(q);
    this.keepsVerticals = keepsVerticals;
  }

  /** f<sub>n,P</sub>(φQ), for n of either sign. Without verticals, up to a factor in the half. */
  List<Value> evaluate(CurvePoint p, BigInteger n, MillerLoop loop) {
    State start = start(CurvePoint.affine(p.x(), p.y()));
    State end = walk(n.signum() < 0 ? negate(start) : start, n.abs(), loop);
    return keepsVerticals
        ? tower.multiply(end.numerator, tower.inverse(tower.of(end.denominator)))
        : end.numerator;
  }

  private State walk(State start, BigInteger n, MillerLoop loop) {
    return switch (loop) {
      case BINARY, NAF, WINDOW ->
          Multiples.interleave(this, List.of(new Multiples.Term<>(start, Recipe.digits(loop, n))));
      case TERNARY -> TernaryDigits.recode(n, 1).multiply(this, start);
      default -> multiply(start, n);
    };
  }

  @Override
  public State identity() {
    return start(CurvePoint.identity(curve.field));
  }

  /** No loop here meets the identity before its last step. */
  @Override
  public State add(State a, State b) {
    List<Value> numerator = tower.multiply(a.numerator, b.numerator);
    List<Value> denominator = tower.halfProduct(a.denominator, b.denominator);
    if (!a.point.x().isEqualTo(b.point.x())) {
      return alongLine(
          a.point, b.point, Curve.chordSlope(a.point, b.point), numerator, denominator);
    }
    if (a.point.y().isEqualTo(b.point.y())) {
      return alongLine(a.point, b.point, curve.tangentSlope(a.point), numerator, denominator);
    }
    return new State(
        CurvePoint.identity(curve.field),
        keepsVerticals ? tower.timesHalf(numerator, curve.vertical(a.point, at)) : numerator,
        denominator);
  }

  @Override
  public State twice(State a) {
    if (radix() == 2) {
      return timesRadix(a);
    }
    List<Value> denominator = tower.halfProduct(a.denominator, a.denominator);
    return alongLine(
        a.point, a.point, curve.tangentSlope(a.point), tower.square(a.numerator), denominator);
  }

  /** f₋ₙ = 1/(fₙv), and the reciprocal of the numerator is its conjugate over its norm. */
  @Override
  public State negate(State a) {
    return step(
        curve.negate(a.point),
        tower.timesHalf(tower.conjugate(a.numerator), a.denominator),
        keepsVerticals ? tower.norm(a.numerator) : a.denominator);
  }

  @Override
  public int radix() {
    return curve.parameters.p();
  }

  @Override
  public State timesRadix(State a) {
    return step(
        curve.timesCharacteristic(a.point),
        tower.multiply(tower.frobenius(a.numerator, 1), curve.characteristicFunction(a.point, at)),
        keepsVerticals ? tower.lower(tower.frobenius(tower.of(a.denominator), 1)) : a.denominator);
  }

  private State start(CurvePoint p) {
    return new State(p, tower.one(), tower.lower(tower.one()));
  }

  private State alongLine(
      CurvePoint a, CurvePoint b, Value slope, List<Value> numerator, List<Value> denominator) {
    return step(
        curve.sum(a, b, slope), tower.multiply(numerator, curve.line(a, slope, at)), denominator);
  }

  /** Divides by the vertical through the new point. */
  private State step(CurvePoint point, List<Value> numerator, List<Value> denominator) {
    return new State(
        point,
        numerator,
        keepsVerticals ? tower.halfProduct(denominator, curve.vertical(point, at)) : denominator);
  }
}

package dev.pairlock.internal.engine.small;

import static java.math.BigInteger.ONE;

import dev.pairlock.general.MillerLoop;
import dev.pairlock.internal.engine.Evaluator;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;
import java.util.List;

/**
 * (-1)ʳ f<sub>r,P</sub>(φQ) / f<sub>r,φQ</sub>(P). The inverse of φ is -φ, so the denominator is
 * f<sub>r,Q</sub>(-φP) up to the constant that makes it monic, and both loops stay in the base
 * field. Loops over the number of points give the hth power, whose root {@link #finish} takes.
 */
final class WeilEvaluator implements Evaluator {
  private final Curve curve;
  private final SmallTarget target;
  private final MillerLoop loop;
  private final BigInteger multiplier;
  private final BigInteger correction;

  WeilEvaluator(Curve curve, SmallTarget target, MillerLoop loop) {
    this.curve = curve;
    this.target = target;
    this.loop = loop;
    Parameters parameters = curve.parameters;
    BigInteger excess = loop == MillerLoop.GROUP_ORDER ? parameters.cofactor() : ONE;
    multiplier = parameters.order().multiply(excess);
    correction = excess.modInverse(parameters.order());
  }

  @Override
  public List<Value> miller(CurvePoint p, CurvePoint q) {
    Tower tower = curve.tower;
    List<Value> above = new MillerLaw(curve, q, true).evaluate(p, multiplier, loop);
    List<Value> below = new MillerLaw(curve, curve.negate(p), true).evaluate(q, multiplier, loop);
    return target.add(target.add(above, tower.inverse(below)), curve.weilFactor(multiplier));
  }

  @Override
  public List<Value> finish(List<Value> miller) {
    return target.power(miller, correction);
  }

  @Override
  public List<Value> unreduced(CurvePoint p, CurvePoint q) {
    return finish(miller(p, q));
  }
}

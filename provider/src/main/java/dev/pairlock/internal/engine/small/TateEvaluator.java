package dev.pairlock.internal.engine.small;

import static java.math.BigInteger.ONE;

import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.engine.Evaluator;
import dev.pairlock.internal.engine.Recipe;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;
import java.util.List;

/**
 * f<sub>n,P</sub>(φQ) to the power (qᵏ - 1)/r. The Tate pairing has n = r. Its loop over the number
 * of points gives f<sub>N,P</sub>, which is the hth power of f<sub>r,P</sub>, so that loop ends
 * with the power (qᵏ - 1)/N and the value is the same.
 *
 * <p>Eta-T has n = T = t - 1, of either sign: Barreto, Galbraith, Ó hÉigeartaigh and Scott,
 * "Efficient pairing computation on supersingular abelian varieties" (2007). The same loop serves
 * every m, and takes no roots. <b>It is the Tate pairing to the power -hT in characteristic 2, and
 * -htT in characteristic 3.</b>
 *
 * <p>To see that, note that T ≡ q (mod r), and that multiplying by q is an automorphism of the
 * curve. So, once reduced, f<sub>T,TP</sub> is the Tth power of f<sub>T,P</sub>, and the function
 * for Tᵏ is eta-T to the power kTᵏ⁻¹ ≡ k/T. It is also Tate's to the power (Tᵏ - 1)/r. From t² = pq
 * follow T² + 1 = 2N and T³ + 1 = 3tN, which make that power -4h and -6ht.
 *
 * <p>Scott's slides give a loop for m ≡ 3 (mod 8). On SS-2-283, where T is negative, its value is
 * the reciprocal of this one.
 */
final class TateEvaluator implements Evaluator {
  private final Curve curve;
  private final Recipe recipe;
  private final BigInteger multiplier;
  private final BigInteger loopMultiplier;
  private final FinalPower power;

  TateEvaluator(Curve curve, SmallTarget target, Recipe recipe) {
    this.curve = curve;
    this.recipe = recipe;
    Parameters parameters = curve.parameters;
    boolean isTate = recipe.type() == PairingType.TATE;
    boolean overAllPoints = isTate && recipe.loop() == MillerLoop.GROUP_ORDER;
    multiplier = isTate ? parameters.order() : parameters.trace().subtract(ONE);
    loopMultiplier = overAllPoints ? parameters.pointCount() : multiplier;
    power =
        new FinalPower(
            parameters, curve.tower, target, overAllPoints ? ONE : parameters.cofactor());
  }

  @Override
  public List<Value> miller(CurvePoint p, CurvePoint q) {
    return new MillerLaw(curve, q, recipe.denominators() == Denominators.KEPT)
        .evaluate(p, loopMultiplier, recipe.loop());
  }

  @Override
  public List<Value> finish(List<Value> miller) {
    return recipe.exponentiation() == FinalExponentiation.PLAIN
        ? power.plain(miller)
        : power.byFrobenius(miller);
  }

  /** The function for n, even where {@link #miller} and {@link #finish} work with N. */
  @Override
  public List<Value> unreduced(CurvePoint p, CurvePoint q) {
    return new MillerLaw(curve, q, true).evaluate(p, multiplier, recipe.loop());
  }
}

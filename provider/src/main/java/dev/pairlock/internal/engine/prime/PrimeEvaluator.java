package dev.pairlock.internal.engine.prime;

import dev.pairlock.general.Denominators;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.engine.Evaluator;
import dev.pairlock.internal.engine.Recipe;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Checks that a recipe's methods go together, and puts them together. */
final class PrimeEvaluator implements Evaluator {
  private final PrimeCurve curve;
  private final Recipe recipe;
  private final MillerFunction function;
  private final @Nullable HalfLengthLoop halfLength;
  private final UnaryOperator<Value> exponentiation;

  PrimeEvaluator(PrimeCurve curve, Recipe recipe) {
    this.curve = curve;
    this.recipe = recipe;
    function = Pairings.function(curve, recipe.type());
    boolean isWeil = recipe.type() == PairingType.WEIL;
    boolean eliminates = recipe.denominators() == Denominators.ELIMINATED;
    boolean isHalved = recipe.loop() == MillerLoop.HALF_LENGTH;
    refuseIf(
        recipe.loop() == MillerLoop.TERNARY || recipe.loop() == MillerLoop.GROUP_ORDER,
        "the " + recipe.loop() + " loop is for small characteristic");
    refuseIf(eliminates && isWeil, "the Weil pairing has no final power to remove denominators");
    refuseIf(eliminates && curve.fk.degree() % 2 != 0, "denominator elimination needs an even k");
    refuseIf(
        isHalved && (recipe.type() != PairingType.TATE || !eliminates),
        "the half-length loop is for the Tate pairing with denominators eliminated");
    halfLength = isHalved ? new HalfLengthLoop(curve) : null;
    exponentiation =
        isWeil ? UnaryOperator.identity() : new FinalExponent(curve).by(recipe.exponentiation());
  }

  static void refuseIf(boolean isImpossible, String reason) {
    if (isImpossible) {
      throw new IllegalArgumentException(reason);
    }
  }

  @Override
  public List<Value> miller(CurvePoint p, CurvePoint q) {
    if (recipe.type() == PairingType.WEIL) {
      return unreduced(p, q);
    }
    return List.of(
        halfLength != null
            ? halfLength.at(p, q)
            : function.at(p, q, recipe.loop(), recipe.denominators(), false).value());
  }

  @Override
  public List<Value> finish(List<Value> miller) {
    return List.of(exponentiation.apply(miller.get(0)));
  }

  @Override
  public List<Value> unreduced(CurvePoint p, CurvePoint q) {
    Fraction value = exactly(function, p, q);
    if (recipe.type() != PairingType.WEIL) {
      return List.of(value.value());
    }
    if (curve.fk.degree() == 1 && p.isEqualTo(q)) {
      return List.of(curve.fk.one());
    }
    MillerFunction swapped = new MillerFunction(curve, true, function.multipliers());
    return List.of(value.over(exactly(swapped, p, q)).value().negate());
  }

  private Fraction exactly(MillerFunction which, CurvePoint p, CurvePoint q) {
    Denominators kept =
        recipe.denominators() == Denominators.KEPT ? Denominators.KEPT : Denominators.BOXALL;
    return which.at(p, q, halfLength == null ? recipe.loop() : MillerLoop.NAF, kept, true);
  }
}

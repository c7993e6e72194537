package dev.pairlock.internal.engine.small;

import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.engine.Engine;
import dev.pairlock.internal.engine.Evaluator;
import dev.pairlock.internal.engine.Points;
import dev.pairlock.internal.engine.Recipe;
import dev.pairlock.internal.engine.Target;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;
import java.util.Set;

/** One curve's groups, and the choice of what may be computed on it. */
final class SmallEngine implements Engine {
  private static final Set<PairingType> TYPES =
      Set.of(PairingType.TATE, PairingType.WEIL, PairingType.ETA_T);
  private static final Set<FinalExponentiation> EXPONENTIATIONS =
      Set.of(FinalExponentiation.PLAIN, FinalExponentiation.BASE_P);

  private final Parameters parameters;
  private final BigInteger order;
  private final Curve curve;
  private final SmallPoints points;
  private final SmallTarget target;

  SmallEngine(Parameters parameters) {
    this.parameters = parameters;
    order = parameters.order();
    curve = Curve.of(parameters);
    points = new SmallPoints(curve);
    target = new SmallTarget(curve.tower, order);
  }

  @Override
  public BigInteger order() {
    return order;
  }

  @Override
  public BigInteger characteristic() {
    return BigInteger.valueOf(parameters.p());
  }

  @Override
  public Points g1() {
    return points;
  }

  @Override
  public Points g2() {
    return points;
  }

  @Override
  public Target gt() {
    return target;
  }

  @Override
  public boolean isSymmetric() {
    return true;
  }

  @Override
  public CurvePoint distort(CurvePoint p) {
    return p;
  }

  @Override
  public PairingType defaultType() {
    return PairingType.TATE;
  }

  @Override
  public Recipe defaults(PairingType type) {
    Denominators denominators =
        type == PairingType.WEIL ? Denominators.KEPT : Denominators.ELIMINATED;
    return new Recipe(type, MillerLoop.GROUP_ORDER, denominators, FinalExponentiation.BASE_P);
  }

  @Override
  public Evaluator evaluator(Recipe recipe) {
    boolean isWeil = recipe.type() == PairingType.WEIL;
    require(
        TYPES.contains(recipe.type()),
        recipe.type(),
        "on a supersingular curve of small characteristic, ETA_T takes the ate pairings' place");
    require(recipe.loop() != MillerLoop.HALF_LENGTH, recipe.loop(), "it needs embedding degree 2");
    require(
        recipe.loop() != MillerLoop.TERNARY || parameters.p() == 3,
        recipe.loop(),
        "its tripling formulas need characteristic 3");
    require(
        recipe.denominators() != Denominators.BOXALL,
        recipe.denominators(),
        "it is implemented for prime fields only; use KEPT or ELIMINATED");
    require(
        !isWeil || recipe.denominators() == Denominators.KEPT,
        recipe.denominators(),
        "the Weil pairing has no final exponentiation to remove the denominators");
    require(
        EXPONENTIATIONS.contains(recipe.exponentiation()),
        recipe.exponentiation(),
        "Frobenius maps leave no hard part to choose a method for; use BASE_P or PLAIN");
    return isWeil
        ? new WeilEvaluator(curve, target, recipe.loop())
        : new TateEvaluator(curve, target, recipe);
  }

  private void require(boolean condition, Enum<?> choice, String reason) {
    if (!condition) {
      throw new IllegalArgumentException(
          choice + " is not available on " + parameters.name() + ": " + reason);
    }
  }
}

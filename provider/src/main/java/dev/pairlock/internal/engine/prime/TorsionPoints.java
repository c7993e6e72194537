package dev.pairlock.internal.engine.prime;

import dev.pairlock.general.PairingType;
import dev.pairlock.internal.engine.Evaluator;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Units;
import java.math.BigInteger;
import java.util.function.Predicate;

/**
 * G2 for k = 1, where it is G1 again: all the points of order r. If there are r² of them, the two
 * generators span them.
 */
final class TorsionPoints extends PrimePoints {
  /** A curve with a point of too large an order passes once in two to this power. */
  private static final int CONFIDENCE_BITS = 64;

  private final PrimeCurve engine;

  TorsionPoints(PrimeCurve engine) {
    super(engine.twist.curve, engine.order(), engine.g1().cofactor);
    this.engine = engine;
  }

  /** Otherwise some points of order r are multiples of others, and Tate's pairing is degenerate. */
  static void requireWholeTorsion(PrimePoints points) {
    PrimeEvaluator.refuseIf(
        !points.isDirectFactor(),
        "for k = 1, the number of points must be r or r² times a number that is prime to r");
    int tries = 1 + CONFIDENCE_BITS / (points.order.bitLength() - 1);
    PrimeEvaluator.refuseIf(
        !points.candidates().limit(tries).allMatch(points::contains),
        "for k = 1, if r² divides the number of points, r² of them must have an order dividing r");
  }

  /** Whether the pairing of two members has order r. */
  static boolean pairs(PrimeCurve engine, PairingType type, CurvePoint p, CurvePoint q) {
    Evaluator evaluator = engine.evaluator(engine.defaults(type));
    Value value = evaluator.finish(evaluator.miller(p, q)).get(0);
    Predicate<BigInteger> isKilledBy =
        power -> Units.all(engine.fk).power(value, power).isEqualTo(engine.fk.one());
    return !isKilledBy.test(BigInteger.ONE) && engine.g1().hasFullOrder(isKilledBy);
  }

  @Override
  CurvePoint findGenerator() {
    CurvePoint p = engine.g1().generator();
    if (!engine.hasIndependentGroups()) {
      return p;
    }
    return candidates()
        .filter(q -> pairs(engine, PairingType.WEIL, p, q) && pairs(engine, PairingType.TATE, p, q))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("no two points of order r span the rest"));
  }
}

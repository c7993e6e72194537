package dev.pairlock.internal.engine.prime;

import dev.pairlock.general.PairingType;
import dev.pairlock.internal.engine.Evaluator;
import dev.pairlock.internal.group.CurvePoint;

/**
 * G2 for k = 1, where it is G1 again: all the points of order r. If there are r² of them, the two
 * generators span them.
 */
final class TorsionPoints extends PrimePoints {
  /** On a curve with r² such points, few candidates fail. */
  private static final int MOST_TRIES = 64;

  private final PrimeCurve engine;

  TorsionPoints(PrimeCurve engine) {
    super(engine.twist.curve, engine.order(), engine.g1().cofactor);
    this.engine = engine;
    PrimeEvaluator.refuseIf(
        !isDirectFactor() || !candidates().limit(triesFor(engine)).allMatch(this::contains),
        "for k = 1, the curve must have no point of order r², or its pairings are degenerate");
  }

  /** A point misses the largest order with probability 1/r. */
  private static int triesFor(PrimeCurve engine) {
    return 1 + MOST_TRIES / engine.order().bitLength();
  }

  /** Whether the pairing of two members is not one. */
  static boolean pairs(PrimeCurve engine, PairingType type, CurvePoint p, CurvePoint q) {
    Evaluator evaluator = engine.evaluator(engine.defaults(type));
    return !evaluator.finish(evaluator.miller(p, q)).get(0).isEqualTo(engine.fk.one());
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
        .orElseThrow();
  }
}

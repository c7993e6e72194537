package dev.pairlock.general;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * The curve y² = x³ + ax + b over the rationals whose endomorphisms are the integers of Q(√-D).
 * Modulo a prime with 4p = t² + Dy², one of its twists has trace t.
 */
record ComplexMultiplication(int discriminant, long a, long b) {
  static final String DISCRIMINANTS = "1, 2, 3, 7, 11, 19, 43, 67 or 163";

  /** The fields of class number one. The others have no such curve. */
  private static final List<ComplexMultiplication> ALL =
      List.of(
          new ComplexMultiplication(3, 0, 1),
          new ComplexMultiplication(1, 1, 0),
          new ComplexMultiplication(2, -30, 56),
          new ComplexMultiplication(7, -35, 98),
          new ComplexMultiplication(11, -264, 1694),
          new ComplexMultiplication(19, -152, 722),
          new ComplexMultiplication(43, -3440, 77658),
          new ComplexMultiplication(67, -29480, 1948226),
          new ComplexMultiplication(163, -8697680, 9873093538L));

  static ComplexMultiplication of(int discriminant) {
    return ALL.stream()
        .filter(curve -> curve.discriminant == discriminant)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "the discriminant must be " + DISCRIMINANTS + ", not " + discriminant));
  }

  /** The one for which this positive number, 4p - t², is D times a square. */
  static Optional<ComplexMultiplication> dividing(BigInteger number) {
    return ALL.stream()
        .filter(curve -> isSquare(number.multiply(BigInteger.valueOf(curve.discriminant))))
        .findFirst();
  }

  /** The first twist with this trace, which is not zero. */
  CurveParameters.Builder curve(BigInteger p, BigInteger t) {
    for (BigInteger c = ONE; c.compareTo(p) < 0; c = c.add(ONE)) {
      Limits.stopIfInterrupted();
      BigInteger twistedA = BigInteger.valueOf(a).multiply(c.pow(b == 0 ? 1 : 2));
      BigInteger twistedB = BigInteger.valueOf(b).multiply(c.pow(a == 0 ? 1 : 3));
      if (new PointCount(p, twistedA.mod(p), twistedB.mod(p)).hasTrace(t)) {
        return CurveParameters.builder().prime(p).coefficients(twistedA, twistedB).trace(t);
      }
    }
    throw new AssertionError("no twist has the trace");
  }

  private static boolean isSquare(BigInteger n) {
    return n.signum() > 0 && n.sqrt().pow(2).equals(n);
  }
}

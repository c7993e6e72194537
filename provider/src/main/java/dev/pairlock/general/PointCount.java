package dev.pairlock.general;

import static java.math.BigInteger.ONE;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Multiples;
import dev.pairlock.internal.group.Weierstrass;
import java.math.BigInteger;
import java.util.concurrent.ThreadLocalRandom;

/** Tells whether y² = x³ + ax + b, smooth over the prime field of p, has p + 1 - t points. */
record PointCount(BigInteger p, BigInteger a, BigInteger b) {
  private static final int COUNTED_BITS = 16;

  /**
   * For t within Hasse's bound. A wrong order can kill every point of the curve, but then it kills
   * few of the twist (Mestre): a random point of each lets it pass about once in √p times.
   */
  boolean hasTrace(BigInteger t) {
    if (p.bitLength() <= COUNTED_BITS) {
      return t.intValue() == countedTrace();
    }
    Extension field = Extension.primeField(p);
    for (int round = 0; round <= 256 / p.bitLength(); round++) {
      if (!killsAPoint(field, 1, p.add(ONE).subtract(t))
          || !killsAPoint(field, -1, p.add(ONE).add(t))) {
        return false;
      }
    }
    return true;
  }

  /**
   * With d = x³ + ax + b, the point (xd, d²) is on y² = x³ + ad²x + bd³. That is the curve if the
   * character of d is 1, and its twist if it is -1, so no square root is needed.
   */
  private boolean killsAPoint(Extension field, int character, BigInteger order) {
    BigInteger x;
    BigInteger rightSide;
    do {
      x = new BigInteger(p.bitLength(), ThreadLocalRandom.current());
      rightSide = x.pow(2).add(a).multiply(x).add(b);
    } while (Primes.jacobi(rightSide, p) != character);
    Value d = field.of(rightSide);
    Weierstrass curve =
        new Weierstrass(
            field, field.of(a).times(d.square()), field.of(b).times(d.square()).times(d));
    CurvePoint point = CurvePoint.affine(field.of(x).times(d), d.square());
    return Multiples.multiply(curve, point, order).isIdentity();
  }

  private int countedTrace() {
    int n = p.intValue();
    int[] roots = new int[n];
    for (long y = 0; y < n; y++) {
      roots[(int) (y * y % n)]++;
    }
    int trace = n;
    for (long x = 0; x < n; x++) {
      trace -= roots[Math.floorMod((x * x + a.longValue()) * x + b.longValue(), n)];
    }
    return trace;
  }
}

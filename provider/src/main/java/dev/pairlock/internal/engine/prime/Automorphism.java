package dev.pairlock.internal.engine.prime;

import static java.math.BigInteger.ONE;

import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Weierstrass;
import dev.pairlock.internal.integers.Cyclotomic;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;

/** The map from (x, y) to (ζ²x, ζ³y), for a root of unity ζ in the prime field. */
record Automorphism(BigInteger zeta) {
  /** How many the curve has over its prime field. */
  static int count(Weierstrass curve) {
    int most = curve.a().isZero() ? 6 : curve.b().isZero() ? 4 : 2;
    return hasRootsOfUnity(curve.field().order(), most) ? most : 2;
  }

  /** The one of this order, a divisor of {@link #count}, that multiplies the point by λ. */
  static Optional<Automorphism> actingAs(
      Weierstrass curve, int order, CurvePoint point, BigInteger lambda) {
    BigInteger p = curve.field().order();
    CurvePoint multiple = curve.multiply(point, lambda);
    Automorphism either = new Automorphism(rootOfUnity(p, order));
    return Stream.of(either, either.power(-1, p))
        .filter(map -> map.apply(point).isEqualTo(multiple))
        .findFirst();
  }

  static boolean hasRootsOfUnity(BigInteger prime, int order) {
    return prime.subtract(ONE).mod(BigInteger.valueOf(order)).signum() == 0;
  }

  /** A primitive one, modulo a prime that has them. */
  static BigInteger rootOfUnity(BigInteger prime, int order) {
    BigInteger index = prime.divide(BigInteger.valueOf(order));
    return Stream.iterate(BigInteger.TWO, ONE::add)
        .map(base -> base.modPow(index, prime))
        .filter(root -> Cyclotomic.valueAt(order, root).mod(prime).signum() == 0)
        .findFirst()
        .orElseThrow();
  }

  Automorphism power(int exponent, BigInteger p) {
    return new Automorphism(zeta.modPow(BigInteger.valueOf(exponent), p));
  }

  /** To a point over any extension. */
  CurvePoint apply(CurvePoint point) {
    return point.scaled(point.x().field().of(zeta));
  }
}

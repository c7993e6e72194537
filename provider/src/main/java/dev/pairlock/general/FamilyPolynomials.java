package dev.pairlock.general;

import static dev.pairlock.general.Limits.require;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.internal.integers.Cyclotomic;
import dev.pairlock.internal.integers.RationalPolynomial;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/** The arithmetic behind a {@link CurveFamily}. */
record FamilyPolynomials(int k, RationalPolynomial p, RationalPolynomial r, RationalPolynomial t) {
  private static final int COEFFICIENT_BITS = 1024;

  /**
   * By Gauss's lemma a primitive factor of a polynomial divides its numerator at every integer. One
   * large random integer tells, where long division could swell beyond any bound.
   */
  void check() {
    Limits.checkDegree(k);
    require(
        Stream.of(p, r, t)
            .flatMap(f -> Stream.concat(f.numerator().stream(), Stream.of(f.denominator())))
            .allMatch(c -> c.bitLength() <= COEFFICIENT_BITS),
        "a coefficient of the family has more than " + COEFFICIENT_BITS + " bits");
    require(p.degree() > 0 && r.degree() > 0, "the family's p and r must not be constant");
    require(
        2 * t.degree() <= p.degree(),
        "the family's t is past the Hasse bound: its degree must be at most half that of p");
    BigInteger x = new BigInteger(256, ThreadLocalRandom.current()).setBit(256);
    BigInteger order = primitiveOrderAt(x);
    RationalPolynomial root = t.minus(RationalPolynomial.of(1));
    require(
        p.minus(root).numeratorAt(x).mod(order).signum() == 0,
        "the family's r does not divide p + 1 - t");

    List<BigInteger> phi = Cyclotomic.polynomial(k).numerator();
    BigInteger above = root.numeratorAt(x);
    BigInteger below = ONE;
    BigInteger value = ZERO;
    for (int i = phi.size() - 1; i >= 0; i--) {
      value = value.multiply(above).add(phi.get(i).multiply(below)).mod(order);
      below = below.multiply(root.denominator());
    }
    require(
        value.signum() == 0,
        "the family does not have embedding degree %d: r does not divide Phi_%d(t - 1)"
            .formatted(k, k));
  }

  /** If it is whole. */
  Optional<BigInteger> primeAt(BigInteger seed) {
    require(
        (seed.bitLength() - 1L) * p.degree() <= 2 * Limits.PRIME_BITS,
        "the seed is too large: the limit for p is " + Limits.PRIME_BITS + " bits");
    return wholeAt(p, seed);
  }

  /** If it is whole. */
  Optional<BigInteger> traceAt(BigInteger seed) {
    return wholeAt(t, seed);
  }

  /** |r(x)|, scaled so that the coefficients are integers without a common factor. */
  BigInteger primitiveOrderAt(BigInteger x) {
    return r.numeratorAt(x).abs().divide(r.numerator().stream().reduce(ZERO, BigInteger::gcd));
  }

  private static Optional<BigInteger> wholeAt(RationalPolynomial f, BigInteger x) {
    BigInteger[] division = f.numeratorAt(x).divideAndRemainder(f.denominator());
    return division[1].signum() == 0 ? Optional.of(division[0]) : Optional.empty();
  }
}

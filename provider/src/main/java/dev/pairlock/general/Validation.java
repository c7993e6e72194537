package dev.pairlock.general;

import static dev.pairlock.general.Limits.require;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.integers.Cyclotomic;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** The checks on a curve's parameters. Each failure names its cause, and prints no long number. */
record Validation(
    BigInteger p, BigInteger a, BigInteger b, BigInteger t, BigInteger r, boolean composite) {
  /** Up to this size a primality test is cheap too, and its failure explains the others. */
  private static final int CHEAP_BITS = 2048;

  /** All that takes only a few products, for a p within the limit. */
  void checkArithmetic() {
    require(p.compareTo(BigInteger.valueOf(3)) > 0, "p must be a prime above 3");
    require(
        Math.max(a.bitLength(), b.bitLength()) <= Limits.FIELD_BITS,
        "a or b has more than " + Limits.FIELD_BITS + " bits");
    require(isCheap(p) ? Primes.isPrime(p) : !Primes.hasSmallFactor(p), "p is not prime");
    BigInteger discriminant =
        a.mod(p).pow(3).shiftLeft(2).add(b.mod(p).pow(2).multiply(BigInteger.valueOf(27)));
    require(discriminant.mod(p).signum() != 0, "the curve is singular: 4a^3 + 27b^2 is 0 modulo p");
    require(
        t.bitLength() <= p.bitLength() && t.pow(2).compareTo(p.shiftLeft(2)) <= 0,
        "the trace t is past the Hasse bound: t^2 must be at most 4p");
    require(r.compareTo(ONE) > 0 && r.testBit(0), "the order r must be odd and above 1");
    require(!r.equals(p), "the order r equals p, and such a group has no pairing");
    if (isCheap(r)) {
      checkOrderPrimality();
    }
    require(
        p.add(ONE).subtract(t).mod(r).signum() == 0,
        "the order r does not divide the number of points, p + 1 - t");
    require(r.gcd(p).equals(ONE), "the order r is a multiple of p");
  }

  /** The order of p modulo r, which must be the same modulo every factor of r. */
  int embeddingDegree(Optional<Integer> stated) {
    int k = 1;
    for (BigInteger power = p.mod(r); !power.equals(ONE); power = power.multiply(p).mod(r)) {
      require(
          ++k <= Limits.EMBEDDING_DEGREE,
          "the embedding degree is "
              + stated.map(degree -> "not " + degree + " but ").orElse("")
              + "above the limit of "
              + Limits.EMBEDDING_DEGREE);
    }
    require(stated.orElse(k) == k, "the embedding degree is " + k + ", not " + stated.orElse(k));
    Limits.checkField(p.bitLength(), k);
    require(
        Cyclotomic.valueAt(k, p).mod(r).signum() == 0 && r.gcd(BigInteger.valueOf(k)).equals(ONE),
        "the embedding degree is not " + k + " for every factor of r");
    return k;
  }

  /** Reduced modulo p. Every modulus of degree 1 gives the same field, and becomes x. */
  List<BigInteger> monic(List<BigInteger> modulus, int k) {
    require(
        modulus.size() == k + 1,
        "the modulus has degree " + (modulus.size() - 1) + ", but the embedding degree is " + k);
    require(
        modulus.stream().allMatch(c -> c.bitLength() <= Limits.FIELD_BITS),
        "a coefficient of the modulus has more than " + Limits.FIELD_BITS + " bits");
    require(modulus.get(k).mod(p).equals(ONE), "the modulus is not monic");
    return k == 1 ? List.of(ZERO, ONE) : Vectors.mod(modulus, p);
  }

  void checkFamily(CurveFamily family, BigInteger seed, int k) {
    require(
        family.embeddingDegree() == k,
        "the family has embedding degree " + family.embeddingDegree() + ", but the curve has " + k);
    FamilyPolynomials polynomials = family.polynomials();
    require(
        polynomials.primeAt(seed).equals(Optional.of(p)), "the family does not give p at the seed");
    require(
        polynomials.traceAt(seed).equals(Optional.of(t)), "the family does not give t at the seed");
    require(
        polynomials.r().numeratorAt(seed).mod(r).signum() == 0,
        "the order r does not divide the family's r at the seed");
  }

  /** What takes exponentiations. */
  void checkGroup() {
    require(isCheap(p) || Primes.isPrime(p), "p is not prime");
    if (!isCheap(r)) {
      checkOrderPrimality();
    }
    PointCount count = new PointCount(p, a.mod(p), b.mod(p));
    if (!count.hasTrace(t)) {
      throw new IllegalArgumentException(
          "the curve does not have p + 1 - t points"
              + (count.hasTrace(t.negate()) ? ", but its quadratic twist does" : ""));
    }
  }

  void checkIrreducible(List<BigInteger> modulus) {
    require(
        Extension.primeField(p).extendedBy(modulus).isField(),
        "the modulus is not irreducible modulo p");
  }

  private void checkOrderPrimality() {
    require(
        Primes.isPrime(r) != composite,
        composite
            ? "the order r is prime, but was said to be composite"
            : "the order r is not prime");
  }

  private static boolean isCheap(BigInteger n) {
    return n.bitLength() <= CHEAP_BITS;
  }
}

package dev.pairlock.general;

import static dev.pairlock.general.Limits.require;
import static java.math.BigInteger.ONE;

import dev.pairlock.internal.integers.Cyclotomic;
import java.math.BigInteger;
import java.util.Optional;

/** A seed at which a family's p and t are whole. */
record FamilyMember(CurveFamily family, BigInteger seed, BigInteger p, BigInteger t) {
  static Optional<FamilyMember> at(CurveFamily family, BigInteger seed) {
    FamilyPolynomials polynomials = family.polynomials();
    return polynomials
        .primeAt(seed)
        .flatMap(p -> polynomials.traceAt(seed).map(t -> new FamilyMember(family, seed, p, t)));
  }

  /** With the largest prime factor of r(seed) as its order, if the others are small. */
  CurveParameters curve() {
    Limits.checkField(p.bitLength(), family.embeddingDegree());
    require(
        p.bitLength() > 2 && Primes.isPrime(p),
        "the family's p is not a prime above 3 at the seed");
    BigInteger r = Primes.withoutSmallFactors(wholeOrder());
    require(
        Primes.isPrime(r),
        "the family's r is not prime at the seed, even without its factors below 65536");
    return curve(r);
  }

  CurveParameters curve(BigInteger r) {
    require(t.signum() != 0, "the family's t is 0 at the seed");
    return ComplexMultiplication.dividing(p.shiftLeft(2).subtract(t.pow(2)))
        .orElseThrow(FamilyMember::unsupportedDiscriminant)
        .curve(p, t)
        .order(r)
        .family(family, seed)
        .build();
  }

  BigInteger wholeOrder() {
    return family.polynomials().primitiveOrderAt(seed);
  }

  /** For primes p and r. Only a tiny r, or one that divides a denominator, can fail. */
  boolean hasGroupOf(BigInteger r) {
    int k = family.embeddingDegree();
    return p.bitLength() > 2
        && t.signum() != 0
        && r.compareTo(BigInteger.valueOf(Math.max(k, 2))) > 0
        && p.add(ONE).subtract(t).mod(r).signum() == 0
        && Cyclotomic.valueAt(k, p).mod(r).signum() == 0;
  }

  static IllegalArgumentException unsupportedDiscriminant() {
    return new IllegalArgumentException(
        "the family's discriminant, the square-free part of 4p - t^2, is not fixed at "
            + ComplexMultiplication.DISCRIMINANTS
            + ": such curves, like MNT and Freeman's, can be loaded but not generated");
  }
}

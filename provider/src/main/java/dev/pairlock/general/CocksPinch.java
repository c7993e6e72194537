package dev.pairlock.general;

import static java.math.BigInteger.ONE;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.group.Squares;
import dev.pairlock.internal.integers.Cyclotomic;
import java.math.BigInteger;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Cocks and Pinch's method, as in Freeman, Scott and Teske, "A taxonomy of pairing-friendly
 * elliptic curves" (2010), section 4.1. Modulo r, t - 1 is a primitive k-th root of unity and y is
 * (t - 2)/√-D. Then any lifts of t and y that make p = (t² + Dy²)/4 prime give a curve.
 */
record CocksPinch(int k, int primeBits, ComplexMultiplication model, RandomGenerator random) {
  private record Candidate(BigInteger p, BigInteger t, BigInteger r) {}

  /** With this many bits more in p than in r², each r has lifts enough to be choosy. */
  private static final int ROOM = 16;

  /** With the first of these odd orders that serves. */
  Optional<CurveParameters> find(Stream<BigInteger> orders) {
    return orders
        .filter(r -> r.subtract(ONE).mod(BigInteger.valueOf(k)).signum() == 0)
        .filter(r -> Primes.jacobi(discriminant().negate(), r) == 1 && Primes.isPrime(r))
        .limit(Limits.triesForPrime(primeBits))
        .flatMap(this::lifts)
        .limit(Limits.triesForPrime(primeBits))
        .filter(candidate -> Primes.isPrime(candidate.p))
        .findFirst()
        .map(found -> model.curve(found.p, found.t).order(found.r).embeddingDegree(k).build());
  }

  private Stream<Candidate> lifts(BigInteger r) {
    BigInteger root = rootOfUnity(r);
    Extension field = Extension.primeField(r);
    BigInteger squareRoot =
        new Squares(field)
            .root(field.of(discriminant().negate()), false)
            .orElseThrow()
            .coefficients()
            .get(0);
    BigInteger t = root.add(ONE);
    BigInteger y = root.subtract(ONE).multiply(squareRoot.modInverse(r)).mod(r);
    BigInteger mostT = ONE.shiftLeft(primeBits + 2).sqrt();
    BigInteger mostY = ONE.shiftLeft(primeBits + 2).divide(discriminant()).sqrt();
    int spare = primeBits - 2 * r.bitLength();
    return Stream.generate(() -> candidate(lift(t, r, mostT), lift(y, r, mostY), r))
        .limit(64L << Math.min(spare, ROOM))
        .flatMap(Optional::stream)
        .filter(candidate -> spare < ROOM || hasLightModulus(candidate.p))
        .distinct();
  }

  private Optional<Candidate> candidate(BigInteger t, BigInteger y, BigInteger r) {
    Limits.stopIfInterrupted();
    BigInteger fourP = t.pow(2).add(y.pow(2).multiply(discriminant()));
    return t.signum() != 0 && fourP.getLowestSetBit() == 2 && fourP.bitLength() == primeBits + 2
        ? Optional.of(new Candidate(fourP.shiftRight(2), t, r))
        : Optional.empty();
  }

  /** A binomial, and for k = 2 the usual x² + 1, unless D = 1 forces p to be 1 modulo 4. */
  private boolean hasLightModulus(BigInteger p) {
    return k == 2 ? p.testBit(1) || model.discriminant() == 1 : Moduli.hasBinomials(p, k);
  }

  private BigInteger lift(BigInteger residue, BigInteger r, BigInteger most) {
    BigInteger near = Primes.between(most.negate(), most.add(r), random);
    return near.subtract(near.subtract(residue).mod(r));
  }

  private BigInteger rootOfUnity(BigInteger r) {
    BigInteger exponent = r.subtract(ONE).divide(BigInteger.valueOf(k));
    BigInteger root;
    BigInteger base = Primes.between(ONE, r, random);
    do {
      root = base.modPow(exponent, r);
      base = base.add(ONE);
    } while (root.signum() == 0 || Cyclotomic.valueAt(k, root).mod(r).signum() != 0);
    return root;
  }

  private BigInteger discriminant() {
    return BigInteger.valueOf(model.discriminant());
  }
}

package dev.pairlock.general;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The curve y² = x³ + x, which has p + 1 points if p is 3 modulo 4. Here p = 4hr - 1. */
final class Supersingular {
  private record Candidate(BigInteger h, BigInteger r) {
    BigInteger p() {
      return h.multiply(r).shiftLeft(2).subtract(ONE);
    }

    /** A factor of r in h would leave the pairing degenerate on the points of order r. */
    boolean serves() {
      Limits.stopIfInterrupted();
      return Primes.isPrime(p()) && h.gcd(r).equals(ONE);
    }

    CurveParameters.Builder curve() {
      return CurveParameters.builder().prime(p()).coefficients(ONE, ZERO).trace(ZERO).order(r);
    }
  }

  /** Holds 4h for any h that {@link #ofCompositeOrder} tries. */
  static final int COFACTOR_BITS = 24;

  private Supersingular() {}

  static Optional<CurveParameters> ofPrimeOrder(
      int orderBits, int primeBits, RandomGenerator random) {
    return LightIntegers.oddOfBits(orderBits).stream()
        .filter(Primes::isPrime)
        .flatMap(r -> cofactors(r, primeBits, random).map(h -> new Candidate(h, r)))
        .limit(Limits.triesForPrime(primeBits))
        .filter(Candidate::serves)
        .findFirst()
        .map(found -> found.curve().build());
  }

  static Optional<CompositeOrderCurve> ofCompositeOrder(int count, int bits, SecureRandom random) {
    // As (1 - 1/2n)ⁿ ≥ 1/2, the product has all of its bits.
    BigInteger end = ONE.shiftLeft(bits);
    BigInteger start = end.subtract(end.divide(BigInteger.valueOf(2L * count)));
    List<BigInteger> factors =
        Stream.generate(() -> Primes.between(start.min(end.subtract(ONE)), end, random).setBit(0))
            .limit(count * Limits.triesForPrime(bits))
            .filter(
                factor -> {
                  Limits.stopIfInterrupted();
                  return Primes.isPrime(factor);
                })
            .distinct()
            .limit(count)
            .toList();
    if (factors.size() < count) {
      return Optional.empty();
    }
    BigInteger r = factors.stream().reduce(ONE, BigInteger::multiply);
    return LongStream.rangeClosed(1, Limits.triesForPrime(r.bitLength()))
        .mapToObj(h -> new Candidate(BigInteger.valueOf(h), r))
        .filter(Candidate::serves)
        .findFirst()
        .map(found -> new CompositeOrderCurve(found.curve().compositeOrder().build(), factors));
  }

  /** Each h that gives p this size, from a random one onwards and around. */
  private static Stream<BigInteger> cofactors(BigInteger r, int primeBits, RandomGenerator random) {
    BigInteger least = ONE.shiftLeft(primeBits - 3).divide(r).add(ONE);
    BigInteger count = ONE.shiftLeft(primeBits - 2).divide(r).subtract(least).add(ONE);
    BigInteger start = Primes.between(ZERO, count, random);
    return Stream.iterate(ZERO, i -> i.compareTo(count) < 0, ONE::add)
        .map(i -> start.add(i).mod(count).add(least));
  }
}

package dev.pairlock.general;

import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Optional;

/**
 * A number that a {@link SolinasSearch} proposes as a prime.
 *
 * @param prime p, as a polynomial in 2^wordBits
 * @param weight its {@link SolinasPolynomial#reductionWeight}
 * @param curve the pairing that p is for, if the search was for one
 */
public record SolinasCandidate(
    SolinasPolynomial prime, int wordBits, BigInteger weight, Optional<Shape> curve) {
  /** For k = 2, p is nh - 1, and for k = 1 it is (nh)² + 1. The order n is prime. */
  public record Shape(int embeddingDegree, SolinasPolynomial order, SolinasPolynomial cofactor) {}

  /** The slow part of a search, which callers may run on many threads. */
  public boolean isPrime() {
    return Primes.isPrime(prime.valueAt(wordBits));
  }

  /**
   * Koblitz and Menezes's curve: y² = x³ - 3x for k = 2, and y² = x³ - x for k = 1.
   *
   * @throws IllegalArgumentException unless this {@link #isPrime}
   * @throws IllegalStateException if the search was for primes alone
   */
  public CurveParameters parameters() {
    Shape shape = curve.orElseThrow(() -> new IllegalStateException("this prime has no curve"));
    boolean isSupersingular = shape.embeddingDegree == 2;
    return CurveParameters.builder()
        .prime(prime.valueAt(wordBits))
        .coefficients(BigInteger.valueOf(isSupersingular ? -3 : -1), ZERO)
        .trace(isSupersingular ? ZERO : TWO)
        .order(shape.order.valueAt(wordBits))
        .build();
  }
}

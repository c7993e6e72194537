package dev.pairlock.internal.integers;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/** Cyclotomic polynomials, of small index. */
public final class Cyclotomic {
  private Cyclotomic() {}

  /** Φₖ, whose degree is Euler's φ(k). */
  public static RationalPolynomial polynomial(int k) {
    List<Integer> primes = primeFactors(k);
    int radical = primes.stream().reduce(1, (a, b) -> a * b);
    RationalPolynomial phi = RationalPolynomial.of(-1, 1);
    for (int prime : primes) {
      phi = phi.after(RationalPolynomial.monomial(prime)).divide(phi).quotient();
    }
    return phi.after(RationalPolynomial.monomial(k / radical));
  }

  /** (xᵏ - 1) / Φₖ. Its coefficients are 0, 1 and -1 for k below 561. */
  public static RationalPolynomial cofactor(int k) {
    RationalPolynomial whole = RationalPolynomial.monomial(k).minus(RationalPolynomial.of(1));
    return whole.divide(polynomial(k)).quotient();
  }

  public static BigInteger valueAt(int k, BigInteger x) {
    return polynomial(k).numeratorAt(x);
  }

  /** Each once, in ascending order. */
  public static List<Integer> primeFactors(int n) {
    return IntStream.rangeClosed(2, n)
        .filter(d -> n % d == 0 && IntStream.range(2, d).noneMatch(e -> d % e == 0))
        .boxed()
        .toList();
  }
}

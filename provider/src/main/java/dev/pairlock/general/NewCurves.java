package dev.pairlock.general;

import static dev.pairlock.general.Limits.require;
import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Makes curves of a chosen size, and does not judge their security. A generator in the same state
 * gives the same curve again.
 *
 * <p>Each search tries a bounded number of candidates, and throws {@link IllegalArgumentException}
 * if none serves or the sizes are past the limits of {@link CurveParameters.Builder#build}. Primes
 * of many thousand bits take minutes. Interrupting the thread ends a search with {@link
 * java.util.concurrent.CancellationException}.
 */
public final class NewCurves {
  private static final int LEAST_BITS = 3;

  private NewCurves() {}

  /**
   * The curve with an order of just this size and the seed of fewest signed binary digits. A sparse
   * family may have none. Then it is the first with an order up to an eighth longer (or 8 bits, if
   * that is more), where r(seed) may also have factors below 65536.
   *
   * @throws IllegalArgumentException also unless {@link CurveFamily#at} knows the discriminant
   */
  public static CurveParameters inFamily(CurveFamily family, int orderBits) {
    checkSizes(family.embeddingDegree(), orderBits, orderBits);
    return new FamilySearch(family, orderBits).find();
  }

  /**
   * The curve y² = x³ + x with k = 2 and an order of few signed binary digits, like PBC's type A.
   *
   * @param primeBits at least 2 more than the order's
   */
  public static CurveParameters supersingular(
      int orderBits, int primeBits, RandomGenerator random) {
    checkSizes(2, orderBits, primeBits);
    require(primeBits >= orderBits + 2, "p needs at least 2 bits more than r");
    return found(Supersingular.ofPrimeOrder(orderBits, primeBits, random));
  }

  /**
   * The curve y² = x³ + x with k = 2, like PBC's type A1. Its order is a product of secret random
   * primes, and has {@code factors * factorBits} bits. The search is not constant-time.
   */
  public static CompositeOrderCurve compositeOrder(
      int factors, int factorBits, SecureRandom random) {
    require(factors >= 2, "a composite order needs at least 2 factors");
    require(factorBits >= LEAST_BITS, "a factor needs at least " + LEAST_BITS + " bits");
    int most = Limits.PRIME_BITS - Supersingular.COFACTOR_BITS;
    require((long) factors * factorBits <= most, "the limit for the order is " + most + " bits");
    return found(Supersingular.ofCompositeOrder(factors, factorBits, random));
  }

  /** As the longer form with discriminant 3, which gives y² = x³ + b. */
  public static CurveParameters cocksPinch(
      int k, int orderBits, int primeBits, RandomGenerator random) {
    return cocksPinch(k, orderBits, primeBits, 3, random);
  }

  /**
   * An ordinary curve of any embedding degree, with an order of few signed binary digits.
   *
   * @param primeBits at least twice the order's, and 8 more for k = 1. With 16 more, the search is
   *     quicker and the extension's modulus is a binomial.
   * @param discriminant the D in 4p = t² + Dy²: 1, 2, 3, 7, 11, 19, 43, 67 or 163
   */
  public static CurveParameters cocksPinch(
      int k, int orderBits, int primeBits, int discriminant, RandomGenerator random) {
    CocksPinch search = cocksPinchSearch(k, orderBits, primeBits, discriminant, random);
    return found(search.find(LightIntegers.oddOfBits(orderBits).stream()));
  }

  /**
   * A Cocks-Pinch curve y² = x³ + b with k = 2 and r = λ² + λ + 1, where λ has few signed binary
   * digits. Its endomorphism halves the Miller loop: Scott, "Faster pairings using an elliptic
   * curve with an efficient endomorphism" (2005).
   */
  public static CurveParameters cocksPinchForHalfLoop(
      int orderBits, int primeBits, RandomGenerator random) {
    CocksPinch search = cocksPinchSearch(2, orderBits, primeBits, 3, random);
    LightIntegers lambdas =
        new LightIntegers(ONE.shiftLeft(orderBits - 1).sqrt(), ONE.shiftLeft(orderBits).sqrt());
    Stream<BigInteger> orders = lambdas.stream().map(l -> l.pow(2).add(l).add(ONE));
    return found(search.find(orders.filter(r -> r.bitLength() == orderBits)));
  }

  private static CocksPinch cocksPinchSearch(
      int k, int orderBits, int primeBits, int discriminant, RandomGenerator random) {
    checkSizes(k, orderBits, primeBits);
    require(primeBits >= 2 * orderBits, "in a Cocks-Pinch curve p needs twice the bits of r");
    // There r divides y, so p is at least Dr²/4.
    require(k > 1 || primeBits >= 2 * orderBits + 8, "for k = 1, p needs 8 bits more than r^2");
    return new CocksPinch(k, primeBits, ComplexMultiplication.of(discriminant), random);
  }

  private static void checkSizes(int k, int orderBits, int primeBits) {
    require(
        orderBits >= LEAST_BITS && orderBits <= Limits.PRIME_BITS,
        "r must have from " + LEAST_BITS + " to " + Limits.PRIME_BITS + " bits, not " + orderBits);
    Limits.checkField(primeBits, k);
  }

  private static <T> T found(Optional<T> curve) {
    return curve.orElseThrow(
        () -> new IllegalArgumentException("no curve of these sizes was found; try larger ones"));
  }
}

package dev.pairlock.internal.integers;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A polynomial over the rationals, in lowest terms.
 *
 * @param numerator constant term first, with no leading zero
 * @param denominator positive
 */
public record RationalPolynomial(List<BigInteger> numerator, BigInteger denominator) {
  /** The outcome of a division with remainder. */
  public record Division(RationalPolynomial quotient, RationalPolynomial remainder) {}

  public RationalPolynomial {
    int length = numerator.size();
    while (length > 0 && numerator.get(length - 1).signum() == 0) {
      length--;
    }
    BigInteger content = numerator.stream().reduce(denominator.abs(), BigInteger::gcd);
    BigInteger divisor = denominator.signum() < 0 ? content.negate() : content;
    numerator = numerator.subList(0, length).stream().map(c -> c.divide(divisor)).toList();
    denominator = denominator.divide(divisor);
  }

  /** With these coefficients, constant term first. */
  public static RationalPolynomial of(long... coefficients) {
    return new RationalPolynomial(Vectors.of(coefficients), ONE);
  }

  public static RationalPolynomial monomial(int power) {
    return new RationalPolynomial(Vectors.shifted(List.of(ONE), power), ONE);
  }

  /** Of zero, -1. */
  public int degree() {
    return numerator.size() - 1;
  }

  public boolean isZero() {
    return numerator.isEmpty();
  }

  /** The value at x, times the denominator. */
  public BigInteger numeratorAt(BigInteger x) {
    BigInteger value = ZERO;
    for (int i = degree(); i >= 0; i--) {
      value = value.multiply(x).add(numerator.get(i));
    }
    return value;
  }

  public RationalPolynomial plus(RationalPolynomial other) {
    return new RationalPolynomial(
        Vectors.plus(Vectors.times(other.denominator, numerator), denominator, other.numerator),
        denominator.multiply(other.denominator));
  }

  public RationalPolynomial minus(RationalPolynomial other) {
    return plus(other.over(ONE.negate()));
  }

  public RationalPolynomial over(BigInteger divisor) {
    return new RationalPolynomial(numerator, denominator.multiply(divisor));
  }

  public RationalPolynomial times(RationalPolynomial other) {
    BigInteger[] product = new BigInteger[numerator.size() + other.numerator.size()];
    Arrays.fill(product, ZERO);
    for (int j = 0; j <= other.degree(); j++) {
      BigInteger factor = other.numerator.get(j);
      for (int i = 0; i <= degree() && factor.signum() != 0; i++) {
        product[i + j] = product[i + j].add(numerator.get(i).multiply(factor));
      }
    }
    return new RationalPolynomial(List.of(product), denominator.multiply(other.denominator));
  }

  /** This polynomial with the other in place of its variable. */
  public RationalPolynomial after(RationalPolynomial inner) {
    RationalPolynomial value = of();
    for (int i = degree(); i >= 0; i--) {
      value = value.times(inner).plus(new RationalPolynomial(List.of(numerator.get(i)), ONE));
    }
    return value.over(denominator);
  }

  /** By pseudo-division, for a divisor that is not zero. */
  public Division divide(RationalPolynomial divisor) {
    int n = divisor.degree();
    int length = Math.max(0, degree() - n + 1);
    BigInteger lead = divisor.numerator.get(n);
    BigInteger scale = lead.pow(length);
    List<BigInteger> rest = new ArrayList<>(Vectors.times(scale, numerator));
    BigInteger[] quotient = new BigInteger[length];
    for (int i = length - 1; i >= 0; i--) {
      quotient[i] = rest.get(i + n).divide(lead);
      for (int j = 0; j <= n; j++) {
        if (divisor.numerator.get(j).signum() != 0) {
          rest.set(i + j, rest.get(i + j).subtract(quotient[i].multiply(divisor.numerator.get(j))));
        }
      }
    }
    BigInteger below = denominator.multiply(scale);
    return new Division(
        new RationalPolynomial(Vectors.times(divisor.denominator, List.of(quotient)), below),
        new RationalPolynomial(rest, below));
  }
}

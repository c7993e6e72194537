package dev.pairlock.internal.integers;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;

/** Polynomials in x over the rationals, as text. */
public final class PolynomialText {
  public static final int MOST_DEGREE = 256;

  private PolynomialText() {}

  /**
   * Reads sums, products, quotients by constants, powers and brackets, such as {@code (x - 1)^2/3 +
   * 2x}.
   *
   * @throws IllegalArgumentException naming the fault, or the limit that the text is past
   */
  public static RationalPolynomial parse(String text) {
    return parse(text, MOST_DEGREE);
  }

  public static RationalPolynomial parse(String text, int mostDegree) {
    return new PolynomialParser(text, mostDegree).whole();
  }

  /** As PARI/GP does: {@code 1/3*x^2 - x + 2}. */
  public static String print(RationalPolynomial polynomial) {
    StringBuilder text = new StringBuilder();
    for (int power = polynomial.degree(); power >= 0; power--) {
      BigInteger coefficient = polynomial.numerator().get(power);
      if (coefficient.signum() < 0) {
        text.append(text.isEmpty() ? "-" : " - ");
      } else if (coefficient.signum() > 0) {
        text.append(text.isEmpty() ? "" : " + ");
      } else {
        continue;
      }
      text.append(term(fraction(coefficient.abs(), polynomial.denominator()), power));
    }
    return text.isEmpty() ? "0" : text.toString();
  }

  private static String term(String coefficient, int power) {
    if (power == 0) {
      return coefficient;
    }
    return (coefficient.equals("1") ? "" : coefficient + "*") + (power == 1 ? "x" : "x^" + power);
  }

  private static String fraction(BigInteger numerator, BigInteger denominator) {
    BigInteger common = numerator.gcd(denominator);
    BigInteger below = denominator.divide(common);
    return numerator.divide(common) + (below.equals(ONE) ? "" : "/" + below);
  }
}

package dev.pairlock.internal.integers;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.List;

/** Reads one polynomial by recursive descent, with a bound on the work that any text can cause. */
final class PolynomialParser {
  private static final int MOST_CHARACTERS = 1 << 16;
  private static final int MOST_DIGITS = 10_000;
  private static final int MOST_DEPTH = 32;

  /** In products of words, roughly. */
  private static final long MOST_WORK = 5_000_000;

  private static final String PLAIN = "0123456789";
  private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  private static final RationalPolynomial X = RationalPolynomial.monomial(1);

  private final String text;
  private final int mostDegree;
  private int at;
  private int depth;
  private long work;

  PolynomialParser(String typed, int mostDegree) {
    this.mostDegree = mostDegree;
    if (typed.length() > MOST_CHARACTERS) {
      throw new IllegalArgumentException(
          "the polynomial is longer than " + MOST_CHARACTERS + " characters");
    }
    text = typed.replaceAll("[−–]", "-").replaceAll("[·×⋅]", "*").replaceAll("[\\h\\v]", " ");
  }

  RationalPolynomial whole() {
    RationalPolynomial sum = sum();
    if (at < text.length()) {
      throw expected("an operator");
    }
    return sum;
  }

  private RationalPolynomial sum() {
    RationalPolynomial sum = product();
    while (sees("+") || sees("-")) {
      RationalPolynomial term = product();
      charge(sum, term, 8 * (words(sum) + words(term)));
      sum = sum.plus(term);
    }
    return sum;
  }

  private RationalPolynomial product() {
    RationalPolynomial product = signed();
    while (true) {
      if (takes("/")) {
        product = times(product, reciprocal(signed()));
      } else if (takes("*") || sees("x") || sees("X") || sees("(")) {
        product = times(product, signed());
      } else {
        return product;
      }
    }
  }

  private RationalPolynomial signed() {
    boolean negative = false;
    while (sees("+") || sees("-")) {
      negative ^= text.charAt(at++) == '-';
    }
    RationalPolynomial power = atom();
    if (takes("^") || takes("**")) {
      power = raised(power, number(PLAIN, "a whole exponent"));
    } else if (seesDigit(RAISED)) {
      power = raised(power, number(RAISED, "a whole exponent"));
    }
    return negative ? times(power, RationalPolynomial.of(-1)) : power;
  }

  private RationalPolynomial atom() {
    if (takes("x") || takes("X")) {
      return X;
    }
    if (!takes("(")) {
      return new RationalPolynomial(List.of(number(PLAIN, "a number, x or '('")), ONE);
    }
    if (++depth > MOST_DEPTH) {
      throw fault("nests more than " + MOST_DEPTH + " brackets");
    }
    RationalPolynomial inner = sum();
    if (!takes(")")) {
      throw expected("')'");
    }
    depth--;
    return inner;
  }

  private BigInteger number(String alphabet, String what) {
    if (!seesDigit(alphabet)) {
      throw expected(what);
    }
    StringBuilder digits = new StringBuilder();
    while (at < text.length() && alphabet.indexOf(text.charAt(at)) >= 0) {
      digits.append(alphabet.indexOf(text.charAt(at++)));
    }
    if (digits.length() > MOST_DIGITS) {
      throw fault("has a number of more than " + MOST_DIGITS + " digits");
    }
    return new BigInteger(digits.toString());
  }

  private RationalPolynomial raised(RationalPolynomial base, BigInteger exponent) {
    if (exponent.bitLength() > Short.SIZE) {
      throw fault("has an exponent that is too large");
    }
    checkDegree(base.degree() * exponent.intValue());
    if (base.equals(X)) {
      return RationalPolynomial.monomial(exponent.intValue());
    }
    RationalPolynomial power = RationalPolynomial.of(1);
    for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
      power = times(power, power);
      power = exponent.testBit(bit) ? times(power, base) : power;
    }
    return power;
  }

  private RationalPolynomial reciprocal(RationalPolynomial divisor) {
    if (divisor.degree() != 0) {
      throw fault(divisor.isZero() ? "divides by zero" : "divides by a term in x");
    }
    return new RationalPolynomial(List.of(divisor.denominator()), divisor.numerator().get(0));
  }

  private RationalPolynomial times(RationalPolynomial a, RationalPolynomial b) {
    checkDegree(a.degree() + b.degree());
    charge(a, b, words(a) * words(b));
    return a.times(b);
  }

  /** Lowest terms take a greatest common divisor with the denominators. */
  private void charge(RationalPolynomial a, RationalPolynomial b, long cost) {
    long below = ((long) a.denominator().bitLength() + b.denominator().bitLength()) / Long.SIZE;
    work += cost + 16 * below * (below + words(a) + words(b));
    if (work > MOST_WORK) {
      throw fault("is too large to expand");
    }
  }

  private static long words(RationalPolynomial polynomial) {
    return polynomial.numerator().stream().mapToLong(c -> 1 + c.bitLength() / Long.SIZE).sum();
  }

  private void checkDegree(int degree) {
    if (degree > mostDegree) {
      throw fault("has a degree above " + mostDegree);
    }
  }

  private boolean seesDigit(String alphabet) {
    return sees("") && at < text.length() && alphabet.indexOf(text.charAt(at)) >= 0;
  }

  private boolean sees(String token) {
    while (text.startsWith(" ", at)) {
      at++;
    }
    return text.startsWith(token, at);
  }

  private boolean takes(String token) {
    boolean found = sees(token);
    at += found ? token.length() : 0;
    return found;
  }

  private IllegalArgumentException expected(String what) {
    if (at == text.length()) {
      return fault("ends where it needs " + what);
    }
    int found = text.codePointAt(at);
    String shown =
        found > ' ' && found <= '~' ? "'" + (char) found + "'" : "U+%04X".formatted(found);
    return fault("has " + shown + " at character " + (at + 1) + ", where it needs " + what);
  }

  private static IllegalArgumentException fault(String predicate) {
    return new IllegalArgumentException("the polynomial " + predicate);
  }
}

package dev.pairlock.general;

import static dev.pairlock.general.Limits.require;
import static java.math.BigInteger.ONE;

import dev.pairlock.internal.integers.PolynomialText;
import dev.pairlock.internal.integers.RationalPolynomial;
import dev.pairlock.internal.integers.SolinasMatrix;
import dev.pairlock.internal.integers.SolinasReduction;
import dev.pairlock.internal.integers.SolinasSource;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A monic polynomial f, whose values f(2^w) are generalized Mersenne numbers: Zaverucha,
 * "Generalized Mersenne numbers in pairing-based cryptography" (2006), chapter 4.
 */
public final class SolinasPolynomial {
  private static final int MOST_TERMS = 64;
  private static final int MOST_COEFFICIENT_BITS = 32;

  /** Entries of the matrix can have as many bits as the degree times a coefficient's. */
  private static final long MOST_MATRIX_BITS = 1L << 32;

  final RationalPolynomial f;

  SolinasPolynomial(RationalPolynomial f) {
    this.f = f;
  }

  /**
   * From text in t or x, such as {@code t^3 - t + 1}.
   *
   * @throws IllegalArgumentException unless it is monic, of degree 1 to 16,384, with at most 64
   *     whole coefficients other than zero, each of at most 32 bits
   */
  public static SolinasPolynomial of(String text) {
    RationalPolynomial f = PolynomialText.parse(text.replaceAll("[tT]", "x"), Limits.PRIME_BITS);
    require(f.denominator().equals(ONE), "the coefficients must be whole numbers");
    require(
        f.degree() >= 1 && f.numerator().get(f.degree()).equals(ONE),
        "the polynomial must be monic, and of degree 1 or more");
    long terms = f.numerator().stream().filter(c -> c.signum() != 0).count();
    int bits = f.numerator().stream().mapToInt(c -> c.abs().bitLength()).max().orElseThrow();
    require(terms <= MOST_TERMS, "the polynomial has more than " + MOST_TERMS + " terms");
    require(bits <= MOST_COEFFICIENT_BITS, "a coefficient has more than 32 bits");
    require(
        terms * bits * f.degree() * f.degree() <= MOST_MATRIX_BITS,
        "the polynomial has too many or too large terms for its degree");
    return new SolinasPolynomial(f);
  }

  /** MRW: how many additions and subtractions of whole numbers a reduction takes. */
  public BigInteger reductionWeight() {
    return matrix().reductionWeight();
  }

  /** LMRW: how many digits of w bits those add up. */
  public BigInteger limbWeight() {
    return matrix().limbWeight();
  }

  /**
   * f(2^wordBits).
   *
   * @throws IllegalArgumentException unless the degree times {@code wordBits} is from 1 to 16,384
   */
  public BigInteger valueAt(int wordBits) {
    requireSize(wordBits);
    return f.numeratorAt(ONE.shiftLeft(wordBits));
  }

  /**
   * A constant-time C function of this name that reduces a product modulo {@link #valueAt}. Any
   * {@code wordBits} works, whether or not it divides 64.
   *
   * @throws IllegalArgumentException also if the weight is so large that a sum could overflow
   */
  public String reductionSource(int wordBits, String name) {
    requireSize(wordBits);
    require(name.matches("[A-Za-z_][A-Za-z0-9_]*"), "the function's name must be a C identifier");
    String form = this + " at t = 2^" + wordBits;
    return SolinasSource.print(SolinasReduction.of(f.numerator(), wordBits), name, form);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SolinasPolynomial that && f.equals(that.f);
  }

  @Override
  public int hashCode() {
    return f.hashCode();
  }

  @Override
  public String toString() {
    return PolynomialText.print(f).replace('x', 't');
  }

  private SolinasMatrix matrix() {
    return SolinasMatrix.of(f.numerator(), f.degree());
  }

  private void requireSize(int wordBits) {
    require(wordBits >= 1, "a word needs at least 1 bit");
    Limits.checkField((long) wordBits * f.degree(), 1);
  }
}

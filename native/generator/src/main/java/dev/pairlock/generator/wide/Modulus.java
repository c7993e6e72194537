package dev.pairlock.generator.wide;

import static java.math.BigInteger.ONE;

import dev.pairlock.internal.integers.PolynomialText;
import dev.pairlock.internal.integers.RationalPolynomial;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A wide field's odd modulus, and its reduction in 64-bit words and in the lanes of IFMA. */
public record Modulus(BigInteger p, @Nullable Form form, Reduction inWords, Reduction inLanes) {
  /** p = f(2^wordBits), for a monic f with its constant term first. */
  public record Form(List<BigInteger> f, int wordBits) {}

  /** A modulus of no special form. */
  public static Modulus of(BigInteger p) {
    return new Modulus(p, null, Reduction.MONTGOMERY, Reduction.MONTGOMERY);
  }

  /** A generalized Mersenne number. Any of low weight is one, with words of one bit. */
  public static Modulus of(String polynomial, int wordBits, Reduction inWords, Reduction inLanes) {
    RationalPolynomial f = PolynomialText.parse(polynomial, Short.MAX_VALUE);
    Form form = new Form(f.numerator(), wordBits);
    return new Modulus(f.numeratorAt(ONE.shiftLeft(wordBits)), form, inWords, inLanes);
  }

  public Modulus with(Reduction everywhere) {
    return new Modulus(p, form, everywhere, everywhere);
  }

  public Form requiredForm() {
    if (form == null) {
      throw new IllegalArgumentException("Solinas's reduction needs the modulus as a polynomial");
    }
    return form;
  }
}

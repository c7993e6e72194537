package dev.pairlock.general;

import dev.pairlock.internal.integers.PolynomialText;
import dev.pairlock.internal.integers.RationalPolynomial;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Polynomials over the rationals whose values at a seed x are a curve's prime p, group order r and
 * trace t. Immutable. Families with the same polynomials and embedding degree are equal.
 */
public final class CurveFamily {
  private final FamilyPolynomials polynomials;

  private CurveFamily(FamilyPolynomials polynomials) {
    polynomials.check();
    this.polynomials = polynomials;
  }

  /**
   * From polynomials in x of degree at most 256, such as {@code (x - 1)^2 (x^4 - x^2 + 1)/3 + x}.
   *
   * @throws IllegalArgumentException unless r divides both p + 1 - t and Φₖ(t - 1)
   */
  public static CurveFamily of(int k, String p, String r, String t) {
    return new CurveFamily(new FamilyPolynomials(k, parse("p", p), parse("r", r), parse("t", t)));
  }

  /**
   * In any letter case: BN, BLS12, BLS24, BLS48, KSS16, KSS18, or a family from Freeman, Scott and
   * Teske's taxonomy. Those are FST-K4, and the Brezing-Weng constructions 6.2 for odd k and 6.6
   * for k not a multiple of 18, named like FST6.2-K17 and FST6.6-K11.
   *
   * @throws IllegalArgumentException listing the names, if this is none of them
   */
  public static CurveFamily named(String name) {
    return NamedFamilies.named(name);
  }

  public static List<String> names() {
    return NamedFamilies.names();
  }

  /**
   * The curve at this seed with the least positive twisting factor, such as b in y² = x³ + b. Its
   * order is r(seed) without the factors below 65536.
   *
   * @throws IllegalArgumentException unless that order and p are prime, and 4p - t² is a square
   *     times 1, 2, 3, 7, 11, 19, 43, 67 or 163
   */
  public CurveParameters at(BigInteger seed) {
    return FamilyMember.at(this, seed)
        .orElseThrow(
            () -> new IllegalArgumentException("the family's p or t is not whole at the seed"))
        .curve();
  }

  /** p(x), as PARI/GP prints it. */
  public String prime() {
    return PolynomialText.print(polynomials.p());
  }

  /** r(x). A curve's order may be its value without a small factor. */
  public String order() {
    return PolynomialText.print(polynomials.r());
  }

  /** t(x). */
  public String trace() {
    return PolynomialText.print(polynomials.t());
  }

  public int embeddingDegree() {
    return polynomials.k();
  }

  FamilyPolynomials polynomials() {
    return polynomials;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CurveFamily family && polynomials.equals(family.polynomials);
  }

  @Override
  public int hashCode() {
    return polynomials.hashCode();
  }

  @Override
  public String toString() {
    return "k = "
        + embeddingDegree()
        + ", p = "
        + prime()
        + ", r = "
        + order()
        + ", t = "
        + trace();
  }

  private static RationalPolynomial parse(String letter, String text) {
    try {
      return PolynomialText.parse(text);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("in the family's " + letter + ", " + e.getMessage(), e);
    }
  }
}

package dev.pairlock.general;

import static java.math.BigInteger.ONE;
import static java.util.Objects.requireNonNull;

import dev.pairlock.internal.integers.PolynomialText;
import dev.pairlock.internal.integers.RationalPolynomial;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The curve y² = x³ + ax + b over the prime field of p, a group of order r on it, and the field of
 * pᵏ elements that holds its pairings' values. Every instance has passed the checks of {@link
 * Builder#build}, which say nothing of its security. Immutable. The name is no part of equality.
 */
public final class CurveParameters {
  private final BigInteger prime;
  private final BigInteger a;
  private final BigInteger b;
  private final BigInteger trace;
  private final BigInteger order;
  private final List<BigInteger> modulus;
  private final boolean hasPrimeOrder;
  private final @Nullable CurveFamily family;
  private final @Nullable BigInteger seed;
  private final @Nullable String name;

  private CurveParameters(Validation checked, List<BigInteger> modulus, Builder builder) {
    this.prime = checked.p();
    this.a = checked.a().mod(prime);
    this.b = checked.b().mod(prime);
    this.trace = checked.t();
    this.order = checked.r();
    this.modulus = modulus;
    this.hasPrimeOrder = !checked.composite();
    this.family = builder.family;
    this.seed = builder.seed;
    this.name = builder.name;
  }

  public static Builder builder() {
    return new Builder();
  }

  /**
   * One of {@link #names}, in any letter case.
   *
   * @throws IllegalArgumentException listing the names, if this is none of them
   */
  public static CurveParameters named(String name) {
    return Catalogue.named(requireNonNull(name));
  }

  public static List<String> names() {
    return Catalogue.NAMES;
  }

  /** Of the named curves. It is quick, as it validates none. */
  public static List<CurveSummary> summaries() {
    return Catalogue.summaries();
  }

  public BigInteger prime() {
    return prime;
  }

  /** Reduced modulo p. */
  public BigInteger a() {
    return a;
  }

  /** Reduced modulo p. */
  public BigInteger b() {
    return b;
  }

  /** The t for which the curve has p + 1 - t points. */
  public BigInteger trace() {
    return trace;
  }

  /** The order r of the groups that are paired. */
  public BigInteger order() {
    return order;
  }

  public int embeddingDegree() {
    return modulus.size() - 1;
  }

  /** The extension's polynomial: monic, reduced modulo p, constant term first. For k = 1, x. */
  public List<BigInteger> modulus() {
    return modulus;
  }

  /** The {@link #modulus} as PARI/GP prints it, with the coefficients that are nearest to zero. */
  public String modulusText() {
    return PolynomialText.print(
        new RationalPolynomial(
            modulus.stream().map(c -> Vectors.leastResidue(c, prime)).toList(), BigInteger.ONE));
  }

  public boolean hasPrimeOrder() {
    return hasPrimeOrder;
  }

  public Optional<CurveFamily> family() {
    return Optional.ofNullable(family);
  }

  /** Present just if the family is. */
  public Optional<BigInteger> seed() {
    return Optional.ofNullable(seed);
  }

  public Optional<String> name() {
    return Optional.ofNullable(name);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CurveParameters that && identity().equals(that.identity());
  }

  @Override
  public int hashCode() {
    return identity().hashCode();
  }

  @Override
  public String toString() {
    return name().orElse("curve")
        + " (k = "
        + embeddingDegree()
        + ", p of "
        + prime.bitLength()
        + " bits, r of "
        + order.bitLength()
        + " bits)";
  }

  private List<Object> identity() {
    return List.of(prime, a, b, trace, order, modulus, family(), seed());
  }

  /** Needs the prime, the coefficients, the trace and the order. Not thread-safe. */
  public static final class Builder {
    private @Nullable BigInteger prime;
    private @Nullable BigInteger a;
    private @Nullable BigInteger b;
    private @Nullable BigInteger trace;
    private @Nullable BigInteger order;
    private @Nullable Integer embeddingDegree;
    private @Nullable List<BigInteger> modulus;
    private boolean composite;
    private @Nullable CurveFamily family;
    private @Nullable BigInteger seed;
    private @Nullable String name;

    private Builder() {}

    public Builder prime(BigInteger p) {
      this.prime = requireNonNull(p);
      return this;
    }

    /** They may be negative. */
    public Builder coefficients(BigInteger a, BigInteger b) {
      this.a = requireNonNull(a);
      this.b = requireNonNull(b);
      return this;
    }

    public Builder trace(BigInteger t) {
      this.trace = requireNonNull(t);
      return this;
    }

    public Builder order(BigInteger r) {
      this.order = requireNonNull(r);
      return this;
    }

    /** To have it checked. It is derived in any case. */
    public Builder embeddingDegree(int k) {
      this.embeddingDegree = k;
      return this;
    }

    /**
     * Constant term first. Without one, the same curve always gets the same binomial, or where
     * there is none a trinomial with small coefficients.
     */
    public Builder modulus(List<BigInteger> coefficients) {
      this.modulus = List.copyOf(coefficients);
      return this;
    }

    /**
     * Such as {@code x^12 - 2*x^6 + 2}.
     *
     * @throws IllegalArgumentException unless it is a polynomial with whole coefficients
     */
    public Builder modulus(String polynomial) {
      RationalPolynomial parsed = PolynomialText.parse(polynomial);
      Limits.require(parsed.denominator().equals(ONE), "the modulus must have whole coefficients");
      return modulus(parsed.numerator());
    }

    /** Says that r is composite. Otherwise it must be prime. */
    public Builder compositeOrder() {
      this.composite = true;
      return this;
    }

    /** Says where the curve is from, which some methods of final exponentiation need. */
    public Builder family(CurveFamily family, BigInteger seed) {
      this.family = requireNonNull(family);
      this.seed = requireNonNull(seed);
      return this;
    }

    public Builder name(String name) {
      this.name = requireNonNull(name);
      return this;
    }

    /**
     * Checks that p is a prime above 3; that the curve is smooth and has p + 1 - t points; that r
     * is odd, prime or composite as said, and divides that number; that every factor of r has
     * embedding degree k; that the modulus is irreducible of degree k; and that the family gives
     * these numbers. The limits are 16,384 bits for p, 64 for k and 65,536 bits for pᵏ.
     *
     * @throws IllegalArgumentException saying which check failed
     * @throws java.util.concurrent.CancellationException if the thread is interrupted in the search
     *     for a modulus
     */
    public CurveParameters build() {
      Validation validation =
          new Validation(
              given(prime, "the prime p"),
              given(a, "the coefficient a"),
              given(b, "the coefficient b"),
              given(trace, "the trace t"),
              given(order, "the order r"),
              composite);
      BigInteger p = validation.p();
      Optional<Integer> stated = Optional.ofNullable(embeddingDegree);
      Limits.checkField(p.bitLength(), stated.orElse(1));
      validation.checkArithmetic();
      int k = validation.embeddingDegree(stated);
      List<BigInteger> monic = modulus == null ? null : validation.monic(modulus, k);
      if (family != null && seed != null) {
        validation.checkFamily(family, seed, k);
      }
      validation.checkGroup();
      if (monic == null) {
        monic = Moduli.find(p, validation.a().mod(p), validation.b().mod(p), k);
      } else {
        validation.checkIrreducible(monic);
      }
      return new CurveParameters(validation, monic, this);
    }

    private static BigInteger given(@Nullable BigInteger value, String what) {
      if (value == null) {
        throw new IllegalArgumentException(what + " is missing");
      }
      return value;
    }
  }
}

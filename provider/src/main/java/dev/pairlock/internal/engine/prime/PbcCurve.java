package dev.pairlock.internal.engine.prime;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.internal.engine.prime.Tower.Storey;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.integers.RationalPolynomial;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A curve from a parameter file, with the tower in which PBC 1.0 writes its values. */
public record PbcCurve(PrimeCurve curve, Tower tower) {
  private static final int MOST_BITS = 16384;
  private static final int MOST_DEGREE = 64;

  /**
   * Reads a parameter file.
   *
   * @throws IllegalArgumentException saying what is wrong with the text or the parameters
   */
  public static PbcCurve parse(String text) {
    PbcFile file = new PbcFile(text);
    String type = file.text("type");
    return switch (type) {
      case "a" -> {
        requireSolinasOrder(file);
        yield supersingular(type, file, "q", "h", "r");
      }
      case "a1" -> supersingular(type, file, "p", "l", "n");
      case "d", "g" -> quadraticTower(file);
      case "e" -> degreeOne(file);
      case "f" -> barretoNaehrig(file);
      default ->
          throw new IllegalArgumentException(
              "the parameter file's type must be a, a1, d, e, f or g");
    };
  }

  public PbcGroup g1() {
    return new PbcGroup(this, false);
  }

  public PbcGroup g2() {
    return new PbcGroup(this, true);
  }

  private static PbcCurve supersingular(
      String type, PbcFile file, String prime, String cofactor, String order) {
    BigInteger p = file.number(prime);
    BigInteger r = file.number(order);
    require(
        p.add(ONE).equals(file.number(cofactor).multiply(r)),
        prime + " + 1 = " + cofactor + " * " + order);
    require(p.testBit(0) && p.testBit(1), prime + " = 3 mod 4");
    CurveParameters.Builder builder = builder(p, ONE, ZERO, ZERO, r).modulus(Vectors.of(1, 0, 1));
    return ofTypeA(new PrimeCurve((type.equals("a") ? builder : builder.compositeOrder()).build()));
  }

  /** For y² = x³ + x, with the modulus x² + 1. */
  public static PbcCurve ofTypeA(PrimeCurve curve) {
    Value i = curve.fk.monomial(1);
    return new PbcCurve(curve, new Tower(curve, List.of(new Storey(i, 2)), 1, i.negate()));
  }

  private static PbcCurve degreeOne(PbcFile file) {
    requireSolinasOrder(file);
    BigInteger p = file.number("q");
    BigInteger r = file.number("r");
    require(p.equals(file.number("h").multiply(r.pow(2)).add(ONE)), "q = h * r^2 + 1");
    PrimeCurve curve =
        new PrimeCurve(builder(p, file.number("a"), file.number("b"), TWO, r).build());
    return new PbcCurve(curve, new Tower(curve, List.of(), 1, curve.fk.one()));
  }

  /**
   * PBC adjoins a root y of a polynomial m, and then s, the root of a constant. Our x is ys. So
   * sⁿm(x/s) is A(x) + sB(x) for some A and B, and the modulus is A² - s²B².
   */
  private static PbcCurve quadraticTower(PbcFile file) {
    BigInteger p = file.number("q");
    BigInteger count = file.number("n");
    BigInteger r = file.number("r");
    require(count.equals(file.number("h").multiply(r)), "n = h * r");
    int k = file.small("k", MOST_DEGREE);
    require(k % 4 == 2 && k > 2, "k = 6, 10, or twice another odd number");
    require(p.signum() > 0, "q > 0");
    BigInteger square = file.number("nqr");
    List<List<BigInteger>> parts = List.of(new ArrayList<>(), new ArrayList<>());
    for (int i = 0, gap = k / 2; gap >= 0; i++, gap--) {
      BigInteger coefficient = gap == 0 ? ONE : file.number("coeff" + i);
      parts.get(gap % 2).add(coefficient.multiply(square.modPow(BigInteger.valueOf(gap / 2), p)));
      parts.get(1 - gap % 2).add(ZERO);
    }
    List<BigInteger> modulus =
        Vectors.plus(squared(parts.get(0)), square.negate(), squared(parts.get(1)));
    PrimeCurve curve =
        new PrimeCurve(
            builder(p, file.number("a"), file.number("b"), p.add(ONE).subtract(count), r)
                .modulus(modulus)
                .build());
    require(curve.twist.degree == 2, "a and b other than zero");
    Extension fk = curve.fk;
    Value s = fk.of(parts.get(0)).over(fk.of(parts.get(1))).negate();
    List<Storey> storeys = List.of(new Storey(fk.monomial(1).over(s), k / 2), new Storey(s, 2));
    return new PbcCurve(curve, new Tower(curve, storeys, k / 2, s.inverse()));
  }

  /** PBC adjoins the root of β, and then our x, for which x⁶ = -α₀ - α₁√β. */
  private static PbcCurve barretoNaehrig(PbcFile file) {
    BigInteger p = file.number("q");
    BigInteger r = file.number("r");
    BigInteger first = file.number("alpha0");
    BigInteger second = file.number("alpha1");
    List<BigInteger> shifted = Vectors.plus(List.of(first), ONE, Vectors.shifted(List.of(ONE), 6));
    List<BigInteger> modulus =
        Vectors.plus(squared(shifted), file.number("beta").negate(), List.of(second.pow(2)));
    PrimeCurve curve =
        new PrimeCurve(
            builder(p, ZERO, file.number("b"), p.add(ONE).subtract(r), r).modulus(modulus).build());
    Extension fk = curve.fk;
    Value x = fk.monomial(1);
    Value root = fk.of(shifted).over(fk.of(second.negate()));
    List<Storey> storeys = List.of(new Storey(root, 2), new Storey(x, 6));
    Tower tower = new Tower(curve, storeys, 2, x.inverse());
    require(tower.point(List.of(ONE), List.of(ONE)).isPresent(), "a twist with a point of order r");
    return new PbcCurve(curve, tower);
  }

  /** PBC's loop follows the exponents, so they must be those of r. */
  private static void requireSolinasOrder(PbcFile file) {
    if (file.has("exp2")) {
      BigInteger sum =
          ONE.shiftLeft(file.small("exp2", MOST_BITS))
              .add(file.number("sign1").shiftLeft(file.small("exp1", MOST_BITS)))
              .add(file.number("sign0"));
      require(sum.equals(file.number("r")), "r = 2^exp2 + sign1 * 2^exp1 + sign0");
    }
  }

  private static CurveParameters.Builder builder(
      BigInteger p, BigInteger a, BigInteger b, BigInteger trace, BigInteger r) {
    return CurveParameters.builder().prime(p).coefficients(a, b).trace(trace).order(r);
  }

  private static List<BigInteger> squared(List<BigInteger> coefficients) {
    RationalPolynomial polynomial = new RationalPolynomial(coefficients, ONE);
    return polynomial.times(polynomial).numerator();
  }

  private static void require(boolean holds, String what) {
    PrimeEvaluator.refuseIf(!holds, "a parameter file of this type must have " + what);
  }
}

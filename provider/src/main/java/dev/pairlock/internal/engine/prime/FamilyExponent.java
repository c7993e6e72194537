package dev.pairlock.internal.engine.prime;

import static java.math.BigInteger.ONE;

import dev.pairlock.general.CurveFamily;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.Multiples;
import dev.pairlock.internal.group.Units;
import dev.pairlock.internal.integers.Cyclotomic;
import dev.pairlock.internal.integers.PolynomialText;
import dev.pairlock.internal.integers.RationalPolynomial;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * The hard part as Σ λᵢⱼ xʲ p(x)ⁱ, with small λᵢⱼ: Scott, Benger, Charlemagne, Dominguez Perez and
 * Kachisa, "On the final exponentiation for calculating pairings on ordinary elliptic curves"
 * (2009). Clearing denominators gives a power of the pairing there; here a last power undoes that.
 */
final class FamilyExponent implements UnaryOperator<Value> {
  private final PrimeCurve curve;
  private final Extension fk;
  private final Units units;
  private final BigInteger seed;
  private final List<List<BigInteger>> lambda;

  /** The hard part is that sum, times the first of these and over the second. */
  private final BigInteger cofactor;

  private final BigInteger denominator;

  FamilyExponent(PrimeCurve curve) {
    CurveFamily family =
        curve
            .parameters()
            .family()
            .orElseThrow(
                () -> new IllegalArgumentException("Scott's method needs a family and a seed"));
    this.curve = curve;
    fk = curve.fk;
    units = Units.cyclotomic(fk);
    seed = curve.parameters().seed().orElseThrow();
    RationalPolynomial p = PolynomialText.parse(family.prime());
    RationalPolynomial r = PolynomialText.parse(family.order());
    List<RationalPolynomial> digits = new ArrayList<>();
    RationalPolynomial rest = Cyclotomic.polynomial(fk.degree()).after(p).divide(r).quotient();
    while (!rest.isZero()) {
      RationalPolynomial.Division division = rest.divide(p);
      digits.add(division.remainder());
      rest = division.quotient();
    }
    BigInteger common =
        digits.stream()
            .map(RationalPolynomial::denominator)
            .reduce(ONE, (a, b) -> a.divide(a.gcd(b)).multiply(b));
    BigInteger content =
        digits.stream()
            .flatMap(d -> d.numerator().stream())
            .reduce(BigInteger.ZERO, BigInteger::gcd);
    lambda =
        digits.stream()
            .map(d -> Vectors.times(common.divide(d.denominator()), d.over(content).numerator()))
            .toList();
    BigInteger above = r.numeratorAt(seed).multiply(content);
    BigInteger below = r.denominator().multiply(curve.order()).multiply(common);
    cofactor = above.divide(above.gcd(below));
    denominator = below.divide(above.gcd(below));
    PrimeEvaluator.refuseIf(
        !denominator.gcd(curve.order()).equals(ONE),
        "Scott's method fails where r divides a denominator of the family");
  }

  @Override
  public Value apply(Value b) {
    int columns = lambda.stream().mapToInt(List::size).max().orElseThrow();
    Map<BigInteger, Value> byWeight = new TreeMap<>();
    Value power = b;
    for (int j = 0; j < columns; j++) {
      power = j == 0 ? b : units.power(power, seed);
      for (int i = 0; i < lambda.size(); i++) {
        BigInteger weight = j < lambda.get(i).size() ? lambda.get(i).get(j) : BigInteger.ZERO;
        if (weight.signum() != 0) {
          byWeight.merge(weight, fk.frobenius(power, i), Value::times);
        }
      }
    }
    Value root = units.power(combine(byWeight), cofactor);
    return denominator.equals(ONE)
        ? root
        : curve.gt().power(root, denominator.modInverse(curve.order()));
  }

  /** Where negation is an inversion, the terms with negative weights share one. */
  private Value combine(Map<BigInteger, Value> byWeight) {
    List<Map<BigInteger, Value>> sides = List.of(new TreeMap<>(), new TreeMap<>());
    byWeight.forEach(
        (weight, base) -> {
          boolean waits = weight.signum() < 0 && !units.negatesCheaply();
          Value signed = weight.signum() > 0 || waits ? base : units.negate(base);
          sides.get(waits ? 1 : 0).merge(weight.abs(), signed, Value::times);
        });
    List<Value> products =
        sides.stream()
            .map(
                side ->
                    Multiples.alongSequence(
                        units, List.copyOf(side.values()), List.copyOf(side.keySet())))
            .toList();
    return products.get(0).over(products.get(1));
  }
}

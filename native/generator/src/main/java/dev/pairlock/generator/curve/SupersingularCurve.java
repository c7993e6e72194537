package dev.pairlock.generator.curve;

import static dev.pairlock.generator.curve.Curve.require;
import static java.math.BigInteger.ONE;

import dev.pairlock.generator.math.AffinePoint;
import dev.pairlock.generator.math.Equation;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.math.Value;
import dev.pairlock.internal.integers.SignedDigits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * A curve of embedding degree two, derived from its record and checked. G2 is on the quadratic
 * twist, where (x, y) stands for (-x, -iy).
 *
 * @param fk Fp[i], with i² = -1
 */
public record SupersingularCurve(
    SupersingularRecord record, Field fp, Field fk, Field fr, Twist twist, Equation equation) {
  /** A multiple of the order of every point of these curves that has integer coordinates. */
  private static final BigInteger SMALL_ORDERS = BigInteger.valueOf(12);

  /**
   * Derives a curve.
   *
   * @throws IllegalArgumentException with the reason, if the record describes none
   */
  public static SupersingularCurve derive(SupersingularRecord record) {
    BigInteger p = record.modulus().p();
    BigInteger points = p.add(ONE);
    require(points.getLowestSetBit() >= 2, "p is not 3 modulo 4");
    require(record.a() != 0 || points.mod(SMALL_ORDERS).signum() == 0, "p is not 2 modulo 3");
    require(points.gcd(record.r().pow(2)).equals(record.r()), "r does not divide p + 1 just once");
    Field fp = Field.prime(p);
    Field fk = fp.adjoin(2, fp.of(-1));
    return new SupersingularCurve(
        record,
        fp,
        fk,
        Field.prime(record.r()),
        new Twist(fp, 2, Twist.Kind.MULTIPLICATIVE, fk.root().times(-1)),
        new Equation(fp.of(record.a()), fp.of(record.a() == 0 ? 1 : 0)));
  }

  public Shapes shapes() {
    return Shapes.of(fp, fp, fk, fr);
  }

  /** The curve that holds G2. */
  public Equation twisted() {
    return new Equation(equation.a(), equation.b().times(-1));
  }

  public BigInteger cofactor() {
    return fp.p().add(ONE).divide(fr.p());
  }

  /** Frobenius, which fixes G1 and negates G2. */
  public Endomorphism frobenius(int sign) {
    return new Endomorphism(0, fp.of(1), fp.of(sign));
  }

  /**
   * Tate's loop, over the point of G2, so that it can be prepared. By symmetry that gives the
   * inverse of the usual pairing. The last chord would be vertical, and is left out.
   */
  public MillerLoop loop() {
    List<Integer> digits = new ArrayList<>(SignedDigits.cheapest(fr.p(), 2).digits());
    digits.set(digits.size() - 1, 0);
    return new MillerLoop(true, digits, List.of());
  }

  /** The first point, at x = 1, 2 and so on, whose order is not small. */
  public static AffinePoint firstPoint(Equation curve) {
    return LongStream.iterate(1, x -> x + 1)
        .mapToObj(x -> curve.above(curve.field().of(x)))
        .flatMap(Optional::stream)
        .filter(point -> !point.times(SMALL_ORDERS).isInfinity())
        .findFirst()
        .orElseThrow();
  }

  /** The s for which RFC 5091's cube root of unity is (si - 1)/2. */
  public Value rootOfThree() {
    return fp.of(3).pow(fp.p().add(ONE).shiftRight(2)).times(-1);
  }

  /**
   * What {@code native/src/group/descent.hpp} needs, if it applies: the root of 4a that is no
   * square.
   */
  public Optional<Value> descentRoot() {
    Value a = equation.a();
    if (!cofactor().equals(BigInteger.valueOf(4)) || a.isZero() || !a.isSquare()) {
      return Optional.empty();
    }
    Value root = a.times(4).squareRoot();
    return Optional.of(root.isSquare() ? root.times(-1) : root);
  }
}

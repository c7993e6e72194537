package dev.pairlock.internal.engine.prime;

import static java.math.BigInteger.ONE;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Multiples;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** G2 for k above one: the points of order r that Frobenius multiplies by p. */
final class TwistPoints extends PrimePoints {
  private final Twist twist;
  private final Splitter splitter;
  private final BigInteger p;
  private final BigInteger trace;

  TwistPoints(CurveParameters parameters, Twist twist, Splitter splitter) {
    super(twist.curve, parameters.order(), cofactor(parameters, twist));
    this.twist = twist;
    this.splitter = splitter;
    p = parameters.prime();
    trace = parameters.trace();
  }

  /** With no twist, π - 1 first takes the points over the prime field out of the count. */
  private static BigInteger cofactor(CurveParameters parameters, Twist twist) {
    BigInteger count = twist.pointCount(parameters).divide(parameters.order());
    return twist.degree > 1
        ? count
        : count.divide(parameters.prime().add(ONE).subtract(parameters.trace()));
  }

  @Override
  public CurvePoint multiply(CurvePoint q, BigInteger k) {
    return splitter.multiply(curve, twist::frobenius, q, k).normal();
  }

  @Override
  public boolean contains(CurvePoint q) {
    return super.contains(q)
        && (twist.degree > 1
            || curve
                .multiply(q, trace.subtract(ONE).mod(order))
                .isEqualTo(twist.frobenius(q, 1).normal()));
  }

  @Override
  public CurvePoint clearCofactor(CurvePoint q) {
    return multiplyByCofactor(
        twist.degree > 1 ? q : curve.add(twist.frobenius(q, 1), curve.negate(q)));
  }

  /**
   * Since p = tπ - π² on the whole curve, an integer is also a polynomial in π with coefficients
   * the size of p, whose terms share their doublings: Scott, Benger, Charlemagne, Dominguez Perez
   * and Kachisa, "Fast hashing to G2 on pairing-friendly curves" (2009).
   */
  private CurvePoint multiplyByCofactor(CurvePoint q) {
    List<BigInteger> digits = new ArrayList<>();
    BigInteger rest = cofactor;
    BigInteger next = BigInteger.ZERO;
    while (rest.abs().max(next.abs()).compareTo(p.shiftLeft(2)) > 0) {
      BigInteger quotient = Vectors.nearest(rest, p);
      digits.add(rest.subtract(quotient.multiply(p)));
      rest = next.add(quotient.multiply(trace));
      next = quotient.negate();
    }
    digits.add(rest);
    digits.add(next);
    int k = twist.degree * curve.field().degree();
    List<BigInteger> folded = List.of();
    for (int from = 0; from < digits.size(); from += k) {
      folded = Vectors.plus(folded, ONE, digits.subList(from, Math.min(digits.size(), from + k)));
    }
    List<CurvePoint> images =
        IntStream.range(0, folded.size()).mapToObj(i -> twist.frobenius(q, i)).toList();
    return Multiples.combine(curve, images, folded).normal();
  }
}

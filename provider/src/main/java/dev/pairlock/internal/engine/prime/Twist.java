package dev.pairlock.internal.engine.prime;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.LinearMap;
import dev.pairlock.internal.field.Subfield;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Weierstrass;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The curve that holds G2: Hess, Smart and Vercauteren, "The eta pairing revisited" (2006), section
 * 4. It lies over the subfield of index d, and (x, y) on it stands for (xw², yw³). If d is one, it
 * is the curve itself over the whole field.
 */
final class Twist {
  final int degree;
  final Subfield subfield;
  final Weierstrass curve;

  /** w. */
  final Value root;

  /** Multiplies G1 by the size of the subfield. */
  final Automorphism automorphism;

  private final Extension fk;
  private final Value rootInverse;
  private final Value rootToTheDegree;

  /** Entry j embeds and multiplies by wʲ. If w is x, that only moves coefficients. */
  private final List<UnaryOperator<Value>> lifts;

  private final Map<Integer, Value> frobeniusFactors = new ConcurrentHashMap<>();

  Twist(CurveParameters parameters, Weierstrass base, Extension fk, CurvePoint generator) {
    this.fk = fk;
    BigInteger p = parameters.prime();
    int k = fk.degree();
    int most = BigInteger.valueOf(k).gcd(BigInteger.valueOf(Automorphism.count(base))).intValue();
    // Each factor of a composite order may call for another automorphism.
    Optional<Automorphism> found =
        most <= 2
            ? Optional.empty()
            : Automorphism.actingAs(base, most, generator, p.pow(k / most).mod(parameters.order()));
    degree = found.isPresent() ? most : 2 - k % 2;
    automorphism = found.orElse(new Automorphism(degree == 2 ? p.subtract(ONE) : ONE));
    subfield = Subfield.of(fk, k / degree);
    root = degree == 1 ? fk.one() : eigenvector(automorphism.power(-1, p).zeta());
    rootInverse = root.inverse();
    List<Value> powers = Extension.powersOf(root, degree + 1);
    rootToTheDegree = subfield.project().apply(powers.get(degree));
    lifts =
        IntStream.range(0, degree)
            .mapToObj(j -> j == 0 ? subfield.embed() : lift(powers.get(j)))
            .toList();
    Value square = rootInverse.square();
    curve =
        new Weierstrass(
            subfield.field(),
            subfield.project().apply(fk.embed(base.a()).times(square.square())),
            subfield.project().apply(fk.embed(base.b()).times(square.square().times(square))));
  }

  /** Onto the curve itself, over the whole field. For a finite, normal point. */
  CurvePoint untwist(CurvePoint q) {
    return CurvePoint.affine(subfield.embed().apply(q.x()), subfield.embed().apply(q.y()))
        .scaled(root);
  }

  /** Undoes {@link #untwist}, if the point is in its image. */
  Optional<CurvePoint> twist(CurvePoint point) {
    CurvePoint scaled = point.scaled(rootInverse);
    CurvePoint q =
        CurvePoint.affine(
            subfield.project().apply(scaled.x()), subfield.project().apply(scaled.y()));
    return Optional.of(q).filter(candidate -> untwist(candidate).isEqualTo(point));
  }

  /** The map from c in the subfield to c times the factor times wʲ, in the whole field. */
  UnaryOperator<Value> times(Value factor, int j) {
    Value scaled = factor;
    for (int left = j; left >= degree; left -= degree) {
      scaled = scaled.times(rootToTheDegree);
    }
    Value weight = scaled;
    UnaryOperator<Value> lift = lifts.get(j % degree);
    return c -> lift.apply(c.times(weight));
  }

  /** Multiplies a point of G2 by pⁱ. */
  CurvePoint frobenius(CurvePoint q, int i) {
    Extension fq = subfield.field();
    Value factor =
        frobeniusFactors.computeIfAbsent(
            i, power -> subfield.project().apply(fk.frobenius(root, power).times(rootInverse)));
    return new CurvePoint(fq.frobenius(q.x(), i), fq.frobenius(q.y(), i), fq.frobenius(q.z(), i))
        .scaled(factor);
  }

  /** The number of points, from proposition 2 of that paper. Only the right twist's has r in it. */
  BigInteger pointCount(CurveParameters parameters) {
    BigInteger p = parameters.prime();
    BigInteger q = subfield.field().order();
    BigInteger before = TWO;
    BigInteger t = parameters.trace();
    for (int i = 1; i < subfield.field().degree(); i++) {
      BigInteger next = t.multiply(parameters.trace()).subtract(p.multiply(before));
      before = t;
      t = next;
    }
    BigInteger gap = q.shiftLeft(2).subtract(t.pow(2));
    BigInteger offset = (degree == 4 ? gap : gap.multiply(BigInteger.valueOf(3))).sqrt();
    BigInteger centre = degree == 3 ? t.negate() : t;
    List<BigInteger> traces =
        switch (degree) {
          case 1 -> List.of(t);
          case 2 -> List.of(t.negate());
          case 4 -> List.of(offset, offset.negate());
          default ->
              List.of(centre.add(offset).shiftRight(1), centre.subtract(offset).shiftRight(1));
        };
    return traces.stream()
        .map(q.add(ONE)::subtract)
        .filter(count -> count.mod(parameters.order()).signum() == 0)
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("the trace t is not that of this curve"));
  }

  private UnaryOperator<Value> lift(Value factor) {
    Extension fq = subfield.field();
    return LinearMap.of(
        fq,
        fk,
        IntStream.range(0, fq.degree())
            .mapToObj(i -> subfield.embed().apply(fq.monomial(i)).times(factor))
            .toList());
  }

  /**
   * An element that the subfield's Frobenius multiplies by ζ: x or 1/x if possible, being sparse.
   */
  private Value eigenvector(BigInteger zeta) {
    int e = subfield.field().degree();
    Value x = fk.monomial(1);
    Value factor = fk.of(zeta);
    if (fk.frobenius(x, e).isEqualTo(x.times(factor))) {
      return x;
    }
    if (fk.frobenius(x, e).times(factor).isEqualTo(x)) {
      return x.inverse();
    }
    Value inverse = factor.inverse();
    return IntStream.range(1, fk.degree())
        .mapToObj(
            j -> {
              Value resolvent = fk.zero();
              for (int i = 0; i < degree; i++) {
                resolvent = fk.monomial(j).plus(fk.frobenius(resolvent, e).times(inverse));
              }
              return resolvent;
            })
        .filter(resolvent -> !resolvent.isZero())
        .findFirst()
        .orElseThrow();
  }
}

package dev.pairlock.internal.group;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Routine;
import dev.pairlock.internal.field.Value;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;

/** All the points of y² = x³ + ax + b over a field of characteristic above 3. */
public final class Weierstrass implements Law<CurvePoint>, Steps {
  private final Extension field;
  private final Value a;
  private final Value b;
  private final Value minusOne;
  private final Squares squares;
  private final Routine doubling = new Routine(v -> tangent(CurvePoint.of(v, 0)).sum().values());
  private final Routine addition =
      new Routine(v -> chord(CurvePoint.of(v, 0), CurvePoint.of(v, 3)).sum().values());

  public Weierstrass(Extension field, Value a, Value b) {
    this.field = field;
    this.a = a;
    this.b = b;
    this.minusOne = field.one().negate();
    this.squares = new Squares(field);
  }

  public Extension field() {
    return field;
  }

  public Value a() {
    return a;
  }

  public Value b() {
    return b;
  }

  public Squares squares() {
    return squares;
  }

  /** x³ + ax + b. */
  public Value rightSide(Value x) {
    return x.square().plus(a).times(x).plus(b);
  }

  public boolean contains(Value x, Value y) {
    return y.square().isEqualTo(rightSide(x));
  }

  /** The point with this x whose y has this {@link Squares#sign}, or is zero. */
  public Optional<CurvePoint> lift(Value x, boolean sign) {
    return squares.root(rightSide(x), sign).map(y -> CurvePoint.affine(x, y));
  }

  /**
   * One point for each x that has any, in a fixed order, from 0 in a prime field or else from x.
   */
  public Stream<CurvePoint> points() {
    BigInteger first = field.degree() == 1 ? BigInteger.ZERO : field.coefficientBound();
    BigInteger end = first.add(field.order());
    return Stream.iterate(first, i -> i.compareTo(end) < 0, BigInteger.ONE::add)
        .flatMap(i -> lift(field.element(i), false).stream());
  }

  /** The result is normal. */
  public CurvePoint multiply(CurvePoint p, BigInteger k) {
    return Multiples.multiply(this, p, k).normal();
  }

  @Override
  public CurvePoint identity() {
    return CurvePoint.identity(field);
  }

  @Override
  public CurvePoint add(CurvePoint p, CurvePoint q) {
    return CurvePoint.of(addition.apply(p.x(), p.y(), p.z(), q.x(), q.y(), q.z()), 0);
  }

  @Override
  public CurvePoint twice(CurvePoint p) {
    return CurvePoint.of(doubling.apply(p.values()), 0);
  }

  @Override
  public CurvePoint negate(CurvePoint p) {
    return p.isIdentity() ? p : new CurvePoint(p.x(), p.y().negate(), p.z());
  }

  /** Cohen, Miyaji and Ono, "Efficient elliptic curve exponentiation using mixed coordinates". */
  @Override
  public Step tangent(CurvePoint p) {
    Value z = p.y().times(p.z()).times(2);
    if (z.isZero()) {
      return new Step(identity(), Optional.empty());
    }
    Value zz = p.z().square();
    Value twoYy = p.y().square().times(2);
    Value m = gradient(p.x(), zz);
    Value s = p.x().times(twoYy).times(2);
    Value x = m.square().minus(s.times(2));
    Value y = m.times(s.minus(x)).minus(twoYy.square().times(2));
    Line line = new Line(z.times(zz), m.times(zz).negate(), m.times(p.x()).minus(twoYy));
    return new Step(new CurvePoint(x, y, z), Optional.of(line));
  }

  /** 3x² + az⁴. The two commonest negative values of a save a product or two. */
  private Value gradient(Value x, Value zz) {
    if (a.isEqualTo(minusOne.times(3))) {
      return x.minus(zz).times(x.plus(zz)).times(3);
    }
    Value first = x.square().times(3);
    return a.isEqualTo(minusOne) ? first.minus(zz.square()) : first.plus(a.times(zz.square()));
  }

  /** From the same paper. It is cheapest if q is affine. */
  @Override
  public Step chord(CurvePoint p, CurvePoint q) {
    if (p.isIdentity() || q.isIdentity()) {
      return new Step(p.isIdentity() ? q : p, Optional.empty());
    }
    Value pzz = p.z().square();
    Value qzz = q.z().square();
    Value qzzz = qzz.times(q.z());
    Value u = p.x().times(qzz);
    Value s = p.y().times(qzzz);
    Value h = q.x().times(pzz).minus(u);
    Value r = q.y().times(pzz.times(p.z())).minus(s);
    if (h.isZero()) {
      return r.isZero() ? tangent(p) : new Step(identity(), Optional.empty());
    }
    Value hh = h.square();
    Value hhh = hh.times(h);
    Value v = u.times(hh);
    Value x = r.square().minus(hhh).minus(v.times(2));
    Value y = r.times(v.minus(x)).minus(s.times(hhh));
    Value z = p.z().times(q.z()).times(h);
    Value c0 = r.times(q.x().times(q.z())).minus(q.y().times(z));
    Line line = new Line(z.times(qzzz), r.times(qzzz).negate(), c0);
    return new Step(new CurvePoint(x, y, z), Optional.of(line));
  }
}

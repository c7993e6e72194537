package dev.pairlock.internal.engine.prime;

import dev.pairlock.internal.bytes.Lazy;
import dev.pairlock.internal.engine.Points;
import dev.pairlock.internal.field.Field;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Law;
import dev.pairlock.internal.group.Squares;
import dev.pairlock.internal.group.Weierstrass;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The points of order r on a curve over its field of definition. As it stands, this is G1. */
public class PrimePoints implements Points {
  /** A point whose order lacks a larger factor of r turns up too seldom to look for. */
  private static final int SMALL_FACTORS = 1 << 12;

  /** At worst about one point in a hundred serves as a generator. */
  private static final int MOST_CANDIDATES = 4096;

  final Weierstrass curve;
  final BigInteger order;
  final BigInteger cofactor;
  private final Lazy<CurvePoint> generator = new Lazy<>(this::findGenerator);
  private final Lazy<SvdwMap> map;

  PrimePoints(Weierstrass curve, BigInteger order, BigInteger cofactor) {
    this.curve = curve;
    this.order = order;
    this.cofactor = cofactor;
    map = new Lazy<>(() -> new SvdwMap(curve));
  }

  /** Whether no member is r times a point of the curve, which a Tate pairing would send to one. */
  final boolean isDirectFactor() {
    return cofactor.gcd(order).equals(BigInteger.ONE);
  }

  /** The part of a point of the curve that lies in the group, if that is a direct factor. */
  final CurvePoint project(CurvePoint p) {
    return multiply(clearCofactor(p), cofactor.modInverse(order));
  }

  /** Members other than the identity, in a fixed order. They are few, so that a search ends. */
  final Stream<CurvePoint> candidates() {
    return curve
        .points()
        .limit(MOST_CANDIDATES)
        .map(this::clearCofactor)
        .filter(p -> !p.isIdentity());
  }

  /** Whether an element that r kills, but one does not, has order r. */
  final boolean hasFullOrder(Predicate<BigInteger> isKilledBy) {
    return IntStream.range(2, SMALL_FACTORS)
        .mapToObj(BigInteger::valueOf)
        .filter(factor -> order.mod(factor).signum() == 0)
        .map(order::divide)
        .noneMatch(isKilledBy);
  }

  CurvePoint findGenerator() {
    return candidates()
        .filter(p -> hasFullOrder(divisor -> curve.multiply(p, divisor).isIdentity()))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("the curve has no point of order r"));
  }

  @Override
  public final Field field() {
    return curve.field();
  }

  @Override
  public final Law<CurvePoint> law() {
    return curve;
  }

  @Override
  public final CurvePoint generator() {
    return generator.get();
  }

  @Override
  public CurvePoint multiply(CurvePoint p, BigInteger k) {
    return curve.multiply(p, k);
  }

  @Override
  public final boolean isOnCurve(Value x, Value y) {
    return curve.contains(x, y);
  }

  @Override
  public boolean contains(CurvePoint p) {
    return curve.multiply(p, order).isIdentity();
  }

  @Override
  public final boolean sign(CurvePoint p) {
    return Squares.sign(p.y());
  }

  @Override
  public final Optional<CurvePoint> lift(Value x, boolean sign) {
    return curve.lift(x, sign);
  }

  @Override
  public final CurvePoint map(Value u) {
    return map.get().apply(u);
  }

  @Override
  public CurvePoint clearCofactor(CurvePoint p) {
    return curve.multiply(p, cofactor);
  }
}

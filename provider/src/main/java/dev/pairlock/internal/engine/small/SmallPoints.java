package dev.pairlock.internal.engine.small;

import static java.math.BigInteger.ZERO;

import dev.pairlock.internal.engine.Points;
import dev.pairlock.internal.field.Field;
import dev.pairlock.internal.field.Routine;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Law;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The points of order r over the base field. As G2, each stands for its image under φ. */
final class SmallPoints implements Points {
  private final Curve curve;
  private final AffineLaw law;
  private final BigInteger order;
  private final BigInteger stride;
  private final Routine solve;
  private final CurvePoint generator;

  SmallPoints(Curve curve) {
    this.curve = curve;
    law = new AffineLaw(curve);
    order = curve.parameters.order();
    stride = BigInteger.valueOf(5).pow(curve.parameters.m());
    solve = new Routine(x -> List.of(curve.solve(curve.cubic(x.get(0)))));
    generator =
        stridesFrom(ZERO)
            .map(u -> clearCofactor(map(u)))
            .filter(p -> !p.isIdentity())
            .findFirst()
            .orElseThrow();
  }

  @Override
  public Field field() {
    return curve.field;
  }

  @Override
  public Law<CurvePoint> law() {
    return law;
  }

  /** From the first point of the map's walk from zero that does not vanish with the cofactor. */
  @Override
  public CurvePoint generator() {
    return generator;
  }

  @Override
  public CurvePoint multiply(CurvePoint p, BigInteger k) {
    return law.multiply(p, k);
  }

  @Override
  public boolean isOnCurve(Value x, Value y) {
    return curve.contains(x, y);
  }

  @Override
  public boolean contains(CurvePoint p) {
    return curve.parameters.h() == 1 || law.multiply(p, order).isIdentity();
  }

  @Override
  public boolean sign(CurvePoint p) {
    return sign(p.y());
  }

  @Override
  public Optional<CurvePoint> lift(Value x, boolean sign) {
    Value y = solve.apply(x).get(0);
    return curve.contains(x, y)
        ? Optional.of(CurvePoint.affine(x, sign(y) == sign ? y : curve.opposite(y)))
        : Optional.empty();
  }

  /**
   * RFC 9380 has no map for these fields. This takes the sign of u, and the first x of u, u + 5ᵐ, u
   * + 2·5ᵐ and so on, as integers modulo q: after Boneh, Lynn and Shacham, "Short signatures from
   * the Weil pairing" (2001).
   *
   * <p>Steps of one would not do. In characteristic 2 a trace decides which x have points, and
   * under a sparse modulus it can be the same along very long runs of integers.
   */
  @Override
  public CurvePoint map(Value u) {
    boolean sign = sign(u);
    return stridesFrom(u.coefficients().get(0))
        .flatMap(x -> lift(x, sign).stream())
        .findFirst()
        .orElseThrow();
  }

  @Override
  public CurvePoint clearCofactor(CurvePoint p) {
    return law.multiply(p, curve.parameters.cofactor());
  }

  private boolean sign(Value value) {
    return curve.sign(value.coefficients().get(0));
  }

  private Stream<Value> stridesFrom(BigInteger first) {
    return Stream.iterate(first, stride::add).map(curve.field::of);
  }
}

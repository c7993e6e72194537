package dev.pairlock.internal.engine.prime;

import dev.pairlock.internal.field.Basis;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Another implementation's way to write G2 and GT: a basis of the field, whose first elements span
 * the field of its twist, and the w with which (x, y) on that twist stands for (xw², yw³).
 */
public final class Tower {
  /** Adjoins this element, which has this degree over all before it. */
  public record Storey(Value root, int degree) {}

  private final PrimeCurve curve;
  private final Basis basis;
  private final int coordinateSize;
  private final Value twistRoot;
  private final Value twistRootInverse;

  /** The storeys go from the prime field up, and a coordinate on the twist has e coefficients. */
  public Tower(PrimeCurve curve, List<Storey> storeys, int e, Value twistRoot) {
    List<Value> elements = List.of(curve.fk.one());
    for (Storey storey : storeys) {
      List<Value> next = new ArrayList<>();
      for (Value power : Extension.powersOf(storey.root, storey.degree)) {
        elements.forEach(below -> next.add(below.times(power)));
      }
      elements = next;
    }
    this.curve = curve;
    this.basis = Basis.of(curve.fk, elements).orElseThrow();
    this.coordinateSize = e;
    this.twistRoot = twistRoot;
    this.twistRootInverse = twistRoot.inverse();
  }

  /** The number of coefficients in a coordinate of G2. */
  public int coordinateSize() {
    return coordinateSize;
  }

  /** Missing coefficients are zero. */
  public Value element(List<BigInteger> coefficients) {
    return basis.combine(coefficients);
  }

  public List<BigInteger> coefficients(Value element) {
    return basis.coordinates(element);
  }

  /** Our coordinates for those, if they can be of a point on the twist. */
  public Optional<CurvePoint> point(List<BigInteger> x, List<BigInteger> y) {
    return curve.twist(CurvePoint.affine(element(x), element(y)).scaled(twistRoot));
  }

  /** The x and y of a finite point of G2. */
  public List<List<BigInteger>> coordinates(CurvePoint q) {
    CurvePoint point = curve.untwist(q).scaled(twistRootInverse);
    return List.of(
        coefficients(point.x()).subList(0, coordinateSize),
        coefficients(point.y()).subList(0, coordinateSize));
  }
}

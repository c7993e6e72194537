package dev.pairlock.internal.engine.prime;

import dev.pairlock.general.PairingType;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Squares;
import dev.pairlock.internal.group.Weierstrass;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Maps from G1 to G2: (-x, iy) as in PBC, and (ζx, y) as in RFC 5091. */
final class Distortion {
  private Distortion() {}

  /** On finite points. */
  static Optional<UnaryOperator<CurvePoint>> of(PrimeCurve curve) {
    Extension fk = curve.fk;
    CurvePoint g = curve.g1().generator();
    if (fk.degree() == 1) {
      return Optional.of(UnaryOperator.<CurvePoint>identity())
          .filter(same -> TorsionPoints.pairs(curve, PairingType.TATE, g, g));
    }
    if (curve.parameters().trace().signum() != 0) {
      return Optional.empty();
    }
    if (curve.base.b().isZero()) {
      Value i = root(fk, -1, true);
      return Optional.of(p -> curve.twist(curve.embed(p).scaled(i.negate())).orElseThrow());
    }
    // That map fixes the points of order three.
    if (curve.base.a().isZero() && curve.order().mod(BigInteger.valueOf(3)).signum() != 0) {
      return Optional.of(byCubeRoot(curve, root(fk, -3, false).minus(fk.one()).over(fk.of(2))));
    }
    return Optional.empty();
  }

  /**
   * (ζx, y) is not in G2. Its part in G1 pairs to one, and the rest is half of it less its
   * conjugate.
   */
  private static UnaryOperator<CurvePoint> byCubeRoot(PrimeCurve curve, Value zeta) {
    Weierstrass whole = curve.overWholeField();
    BigInteger half = BigInteger.TWO.modInverse(curve.order());
    return p -> {
      CurvePoint q = curve.embed(p);
      CurvePoint image = CurvePoint.affine(q.x().times(zeta), q.y());
      CurvePoint conjugate = CurvePoint.affine(q.x().times(zeta.square()), q.y());
      CurvePoint difference = whole.add(image, whole.negate(conjugate)).normal();
      return curve.g2().multiply(curve.twist(difference).orElseThrow(), half);
    };
  }

  /**
   * If p is 3 modulo 4, the root whose coefficient of x is a square, or is not, as those two
   * sources choose it. Otherwise the root whose lowest coefficient is even.
   */
  private static Value root(Extension fk, int square, boolean hasSquareCoefficient) {
    Value root = new Squares(fk).root(fk.of(square), false).orElseThrow();
    Extension fp = fk.primeField();
    boolean isSquare = new Squares(fp).contains(fp.of(root.coefficients().get(1)));
    return isSquare == hasSquareCoefficient || !fp.order().testBit(1) ? root : root.negate();
  }
}

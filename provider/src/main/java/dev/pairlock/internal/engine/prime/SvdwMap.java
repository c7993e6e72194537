package dev.pairlock.internal.engine.prime;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Squares;
import dev.pairlock.internal.group.Weierstrass;
import java.math.BigInteger;
import java.util.stream.Stream;

/** The map of Shallue and van de Woestijne: RFC 9380, section 6.6.1, with Z from appendix H.1. */
final class SvdwMap {
  /** About one candidate in three serves. */
  private static final int MOST_TRIES = 512;

  private final Weierstrass curve;
  private final Value z;
  private final Value atZ;
  private final Value minusHalfZ;
  private final Value root;
  private final Value quotient;

  SvdwMap(Weierstrass curve) {
    this.curve = curve;
    z = findZ();
    atZ = curve.rightSide(z);
    minusHalfZ = minusHalf(z);
    root = curve.squares().root(atZ.times(gradient(z)).negate(), false).orElseThrow();
    quotient = atZ.times(4).over(gradient(z)).negate();
  }

  CurvePoint apply(Value u) {
    Value scaled = u.square().times(atZ);
    Value minus = curve.field().one().minus(scaled);
    Value plus = curve.field().one().plus(scaled);
    Value inverse = minus.times(plus).inverse();
    Value offset = u.times(minus).times(inverse).times(root);
    Value third = plus.square().times(inverse).square().times(quotient).plus(z);
    boolean sign = Squares.sign(u);
    return curve
        .lift(minusHalfZ.minus(offset), sign)
        .or(() -> curve.lift(minusHalfZ.plus(offset), sign))
        .or(() -> curve.lift(third, sign))
        .orElseThrow();
  }

  /** Where no constant serves, as in some twists, the candidates go on from x. */
  private Value findZ() {
    Extension field = curve.field();
    return Stream.of(BigInteger.ONE, field.coefficientBound())
        .flatMap(first -> Stream.iterate(first, BigInteger.ONE::add).limit(MOST_TRIES))
        .map(field::element)
        .flatMap(candidate -> Stream.of(candidate, candidate.negate()))
        .filter(this::serves)
        .findFirst()
        .orElseThrow(
            () -> new UnsupportedOperationException("this field is too small for RFC 9380's map"));
  }

  private boolean serves(Value candidate) {
    Squares squares = curve.squares();
    Value product = curve.rightSide(candidate).times(gradient(candidate)).negate();
    return !product.isZero()
        && squares.contains(product)
        && (squares.contains(curve.rightSide(candidate))
            || squares.contains(curve.rightSide(minusHalf(candidate))));
  }

  private Value gradient(Value x) {
    return x.square().times(3).plus(curve.a().times(4));
  }

  private Value minusHalf(Value x) {
    return x.over(curve.field().of(-2));
  }
}

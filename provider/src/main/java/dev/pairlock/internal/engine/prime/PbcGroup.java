package dev.pairlock.internal.engine.prime;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Squares;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** G1 or G2 in PBC's coordinates, and PBC's way of hashing to it. */
public record PbcGroup(PbcCurve pbc, boolean isSecond) {
  public int coordinateSize() {
    return isSecond ? pbc.tower().coordinateSize() : 1;
  }

  /** Whether PBC takes the whole twist, modulo the multiples of r. */
  public boolean isQuotient() {
    return coordinateSize() > 1;
  }

  /** The member of the group that a point of such a twist stands for. */
  public CurvePoint representative(CurvePoint point) {
    return points().project(point);
  }

  /** Empty unless it is on the curve. */
  public Optional<CurvePoint> point(List<BigInteger> x, List<BigInteger> y) {
    return unchecked(x, y).filter(p -> points().isOnCurve(p.x(), p.y()));
  }

  /** PBC's sign is RFC 9380's. */
  public Optional<CurvePoint> lift(List<BigInteger> x, boolean isOdd) {
    return unchecked(x, List.of())
        .flatMap(p -> points().lift(p.x(), false))
        .map(p -> Squares.sign(coordinates(p).get(1)) == isOdd ? p : points().law().negate(p));
  }

  /** The x and y of a finite point. */
  public List<List<BigInteger>> coordinates(CurvePoint p) {
    return isSecond
        ? pbc.tower().coordinates(p)
        : List.of(p.x().coefficients(), p.y().coefficients());
  }

  /** The first of x, x² + 1, and so on that has a point, with an odd y. */
  public CurvePoint fromHash(byte[] digest) {
    Extension fk = pbc.curve().fk;
    Value x = pbc.tower().element(coordinateFromHash(digest));
    Set<List<BigInteger>> seen = new HashSet<>();
    for (; seen.add(x.coefficients()); x = x.square().plus(fk.one())) {
      Optional<CurvePoint> point =
          lift(pbc.tower().coefficients(x).subList(0, coordinateSize()), true);
      if (point.isPresent()) {
        return isQuotient() ? representative(point.get()) : points().clearCofactor(point.get());
      }
    }
    throw new IllegalArgumentException("PBC's hash never ends on this digest");
  }

  /** The digest, repeated with a counter between, and halved until it is at most the limit. */
  public static BigInteger integerFromHash(byte[] digest, BigInteger limit) {
    byte[] bytes = new byte[(limit.bitLength() + Byte.SIZE - 1) / Byte.SIZE];
    for (int i = 0; i < bytes.length; i++) {
      int at = i % (digest.length + 1);
      bytes[i] = at < digest.length ? digest[at] : (byte) (i / (digest.length + 1));
    }
    BigInteger integer = new BigInteger(1, bytes);
    while (integer.compareTo(limit) > 0) {
      integer = integer.shiftRight(1);
    }
    return integer;
  }

  private List<BigInteger> coordinateFromHash(byte[] digest) {
    BigInteger p = pbc.curve().characteristic();
    if (coordinateSize() != 2) {
      return Collections.nCopies(coordinateSize(), integerFromHash(digest, p));
    }
    int half = digest.length / 2;
    return List.of(
        integerFromHash(Arrays.copyOf(digest, half), p),
        integerFromHash(Arrays.copyOfRange(digest, half, digest.length), p));
  }

  private Optional<CurvePoint> unchecked(List<BigInteger> x, List<BigInteger> y) {
    return isSecond
        ? pbc.tower().point(x, y)
        : Optional.of(CurvePoint.affine(points().field().of(x), points().field().of(y)));
  }

  private PrimePoints points() {
    return isSecond ? pbc.curve().g2() : pbc.curve().g1();
  }
}

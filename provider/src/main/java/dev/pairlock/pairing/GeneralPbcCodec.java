package dev.pairlock.pairing;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.engine.prime.PbcCurve;
import dev.pairlock.internal.engine.prime.PbcGroup;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Squares;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** PBC's encodings for parameters of every type, through the coordinates. */
record GeneralPbcCodec(Bridge bridge, PbcCurve curve) implements PbcCodec {
  @Override
  public byte[] encode(Point<?> point) {
    int size = groupOf(point).coordinateSize();
    if (point.isIdentity()) {
      return new byte[2 * size * bridge.coefficients().length()];
    }
    List<List<BigInteger>> both = coordinates(point);
    return Bytes.join(
        bridge.coefficients().write(both.get(0)), bridge.coefficients().write(both.get(1)));
  }

  @Override
  public byte[] encodeCompressed(Point<?> point) {
    if (groupOf(point).coordinateSize() * bridge.coefficients().length() == 1) {
      throw new IllegalArgumentException(
          "in a field of one byte, the compressed form is ambiguous");
    }
    List<List<BigInteger>> both = coordinates(point);
    byte sign = (byte) (Squares.sign(both.get(1)) ? 1 : 0);
    return Bytes.join(bridge.coefficients().write(both.get(0)), new byte[] {sign});
  }

  @Override
  public byte[] encode(Gt z) {
    return bridge.coefficients().write(curve.tower().coefficients(bridge.values(z).get(0)));
  }

  @Override
  public G1 decodeG1(byte[] bytes) {
    return bridge.pairing.g1().wrap(decode(bytes, curve.g1(), bridge.general.g1, "G1 point"));
  }

  @Override
  public G2 decodeG2(byte[] bytes) {
    return bridge.pairing.g2().wrap(decode(bytes, curve.g2(), bridge.general.g2, "G2 point"));
  }

  @Override
  public Gt decodeGt(byte[] bytes) {
    List<BigInteger> all =
        bridge.coefficients().decode(bytes, bridge.general.gt.degree(), "Gt value");
    return bridge.pairing.textbook().gt(curve.tower().element(all).coefficients());
  }

  private long[] decode(byte[] bytes, PbcGroup group, GeneralPoints points, String what) {
    int size = group.coordinateSize();
    int length = size * bridge.coefficients().length();
    boolean isCompressed = bytes.length != 2 * length;
    if (isCompressed && bytes.length != length + 1) {
      return Decoded.wrongLength(what, bytes.length, (length + 1) + " or " + 2 * length).orThrow();
    }
    if (isCompressed && bytes[length] != 0 && bytes[length] != 1) {
      return Decoded.of(Decoded.refused(Decoded.BAD_FLAGS), what).orThrow();
    }
    if (Arrays.equals(bytes, new byte[2 * length])) {
      return GeneralPoints.words(points.points().law().identity());
    }
    List<BigInteger> x =
        bridge.coefficients().checked(bridge.coefficients().read(bytes, 0, size), size, what);
    Optional<CurvePoint> point =
        isCompressed
            ? group.lift(x, bytes[length] == 1)
            : group.point(
                x,
                bridge
                    .coefficients()
                    .checked(bridge.coefficients().read(bytes, length, size), size, what));
    return group.isQuotient() && point.isPresent()
        ? GeneralPoints.words(group.representative(point.get()))
        : Decoded.of(points.admit(point), what).orThrow();
  }

  private PbcGroup groupOf(Point<?> point) {
    return point instanceof G1 ? curve.g1() : curve.g2();
  }

  private List<List<BigInteger>> coordinates(Point<?> point) {
    return groupOf(point)
        .coordinates(point instanceof G1 p ? bridge.point(p) : bridge.point((G2) point));
  }
}

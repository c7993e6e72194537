package dev.pairlock.pairing;

import dev.pairlock.general.PairingType;
import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.engine.prime.PbcCurve;
import dev.pairlock.internal.engine.prime.PbcGroup;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Squares;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The encodings, pairing and hashes of the PBC library, so that its stored data carries over.
 * Scalars are encoded as {@link Scalar#encode} does. Decoding throws {@link
 * InvalidEncodingException} where PBC would give the identity or a point outside the group.
 *
 * <p>For types d, f and g, PBC lets any point of the twist stand for its part in G2. Such a point
 * decodes to that part, which PBC takes as equal, but encodes to other bytes.
 *
 * @see Pairing#pbc
 */
public final class Pbc {
  private final Pairing pairing;
  private final PbcCurve curve;
  private final Bridge bridge;
  private final Coefficients coefficients;

  Pbc(Pairing pairing, PbcCurve curve) {
    this.pairing = pairing;
    this.curve = curve;
    bridge = new Bridge(pairing);
    coefficients = bridge.coefficients();
  }

  /** PBC's {@code element_pairing}, which is the reduced Tate pairing. */
  public Gt pair(G1 p, G2 q) {
    return pairing.textbook().pairing(PairingType.TATE).pair(p, q);
  }

  /** The same for the symmetric types: a, a1 and e. */
  public Gt pair(G1 p, G1 q) {
    return pair(p, pairing.distort(q));
  }

  /** {@code element_to_bytes}: x, then y. The identity is all zeros. */
  public byte[] encode(Point<?> point) {
    int size = groupOf(point).coordinateSize();
    if (point.isIdentity()) {
      return new byte[2 * size * coefficients.length()];
    }
    List<List<BigInteger>> both = coordinates(point);
    return Bytes.join(coefficients.write(both.get(0)), coefficients.write(both.get(1)));
  }

  /**
   * {@code element_to_bytes_compressed}: x, then a byte for the sign of y.
   *
   * @throws IllegalArgumentException for the identity, which has no such form, or if x is one byte
   */
  public byte[] encodeCompressed(Point<?> point) {
    if (point.isIdentity()) {
      throw new IllegalArgumentException("PBC has no compressed form of the identity");
    }
    if (groupOf(point).coordinateSize() * coefficients.length() == 1) {
      throw new IllegalArgumentException(
          "in a field of one byte, the compressed form is ambiguous");
    }
    List<List<BigInteger>> both = coordinates(point);
    byte sign = (byte) (Squares.sign(both.get(1)) ? 1 : 0);
    return Bytes.join(coefficients.write(both.get(0)), new byte[] {sign});
  }

  /** {@code element_to_bytes}: the coefficients in PBC's tower, lowest first. */
  public byte[] encode(Gt z) {
    return coefficients.write(curve.tower().coefficients(bridge.values(z).get(0)));
  }

  /** The point with this compressed or uncompressed encoding. */
  public G1 decodeG1(byte[] bytes) {
    return pairing.g1().wrap(decode(bytes, curve.g1(), bridge.general.g1, "G1 point"));
  }

  /** Likewise in G2. */
  public G2 decodeG2(byte[] bytes) {
    return pairing.g2().wrap(decode(bytes, curve.g2(), bridge.general.g2, "G2 point"));
  }

  /** The pairing value with this encoding. */
  public Gt decodeGt(byte[] bytes) {
    List<BigInteger> all = coefficients.decode(bytes, bridge.general.gt.degree(), "Gt value");
    return pairing.textbook().gt(curve.tower().element(all).coefficients());
  }

  /**
   * {@code element_from_hash}. It takes a digest, not a message, and is no random oracle: digests
   * that agree in their first bytes give one point. New programs should use {@link
   * PointGroup#hash}.
   */
  public G1 g1FromHash(byte[] digest) {
    return pairing.g1().wrap(GeneralPoints.words(curve.g1().fromHash(digest)));
  }

  /** Likewise in G2. */
  public G2 g2FromHash(byte[] digest) {
    return pairing.g2().wrap(GeneralPoints.words(curve.g2().fromHash(digest)));
  }

  /** Likewise for a scalar. New programs should use {@link ScalarField#hash}. */
  public Scalar scalarFromHash(byte[] digest) {
    return pairing.scalars().of(PbcGroup.integerFromHash(digest, pairing.order()));
  }

  private long[] decode(byte[] bytes, PbcGroup group, GeneralPoints points, String what) {
    int size = group.coordinateSize();
    int length = size * coefficients.length();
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
    List<BigInteger> x = coefficients.checked(coefficients.read(bytes, 0, size), size, what);
    Optional<CurvePoint> point =
        isCompressed
            ? group.lift(x, bytes[length] == 1)
            : group.point(
                x, coefficients.checked(coefficients.read(bytes, length, size), size, what));
    return group.isQuotient() && point.isPresent()
        ? GeneralPoints.words(group.representative(point.get()))
        : Decoded.of(points.admit(point), what).orThrow();
  }

  private PbcGroup groupOf(Point<?> point) {
    pairing.requireOwn(point);
    return point instanceof G1 ? curve.g1() : curve.g2();
  }

  private List<List<BigInteger>> coordinates(Point<?> point) {
    return groupOf(point)
        .coordinates(point instanceof G1 p ? bridge.point(p) : bridge.point((G2) point));
  }
}

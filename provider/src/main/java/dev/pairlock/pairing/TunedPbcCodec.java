package dev.pairlock.pairing;

import dev.pairlock.internal.bytes.Bytes;
import java.util.Arrays;

/**
 * PBC's encodings on its tuned curve, in constant time. They are our own with the first byte moved
 * or dropped, and PBC's G2 has the opposite y.
 */
record TunedPbcCodec(Pairing pairing) implements PbcCodec {
  /** Our first byte, to which a compressed point adds its sign. */
  private static final int COMPRESSED = 2;

  private static final int UNCOMPRESSED = 4;

  @Override
  public byte[] encode(Point<?> point) {
    byte[] own = inPbc(point).encodeUncompressed();
    byte[] bytes = Arrays.copyOfRange(own, 1, own.length);
    Bytes.wipe(own);
    return bytes;
  }

  @Override
  public byte[] encodeCompressed(Point<?> point) {
    byte[] bytes = inPbc(point).encode();
    byte sign = (byte) (bytes[0] - COMPRESSED);
    System.arraycopy(bytes, 1, bytes, 0, bytes.length - 1);
    bytes[bytes.length - 1] = sign;
    return bytes;
  }

  @Override
  public byte[] encode(Gt z) {
    return z.encode();
  }

  @Override
  public G1 decodeG1(byte[] bytes) {
    return decode(pairing.g1(), bytes, "G1 point");
  }

  @Override
  public G2 decodeG2(byte[] bytes) {
    return decode(pairing.g2(), bytes, "G2 point").negate();
  }

  @Override
  public Gt decodeGt(byte[] bytes) {
    return pairing.gt().decode(bytes);
  }

  private static Point<?> inPbc(Point<?> point) {
    return point instanceof G2 q ? q.negate() : point;
  }

  private <P extends Point<P>> P decode(PointGroup<P> group, byte[] bytes, String what) {
    int length = pairing.coefficientLength();
    boolean isCompressed = bytes.length == length + 1;
    if (!isCompressed && bytes.length != 2 * length) {
      return group.wrap(
          Decoded.wrongLength(what, bytes.length, (length + 1) + " or " + 2 * length).orThrow());
    }
    byte[] own = new byte[1 + (isCompressed ? length : 2 * length)];
    System.arraycopy(bytes, 0, own, 1, own.length - 1);
    int any = 0;
    for (byte b : bytes) {
      any |= b & 0xff;
    }
    // Only the identity is all zeros, and a sign above one is no flag of ours.
    int sign = bytes[length] & 0xff;
    own[0] =
        (byte)
            (isCompressed
                ? (COMPRESSED + sign) | ((1 - sign) >> Byte.SIZE)
                : UNCOMPRESSED & (-any >> Byte.SIZE));
    try {
      return group.decode(own);
    } finally {
      Bytes.wipe(own);
    }
  }
}

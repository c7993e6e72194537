package dev.pairlock.pairing;

import dev.pairlock.general.PairingType;
import dev.pairlock.internal.curves.Curve;
import dev.pairlock.internal.engine.prime.PbcCurve;
import dev.pairlock.internal.engine.prime.PbcGroup;
import dev.pairlock.internal.engine.prime.PrimeCurve;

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
  private final PbcCodec codec;

  private Pbc(Bridge bridge, PbcCurve curve, PbcCodec codec) {
    pairing = bridge.pairing;
    this.bridge = bridge;
    this.curve = curve;
    this.codec = codec;
  }

  static Pbc of(Pairing pairing) {
    if (pairing.tier() instanceof GeneralTier general && general.pbc().isPresent()) {
      Bridge bridge = new Bridge(pairing);
      PbcCurve curve = general.pbc().get();
      return new Pbc(bridge, curve, new GeneralPbcCodec(bridge, curve));
    }
    if (pairing.tier().key().equals(Curve.PBC_A.label())) {
      Bridge bridge = new Bridge(pairing);
      return new Pbc(
          bridge,
          PbcCurve.ofTypeA((PrimeCurve) bridge.general.engine()),
          new TunedPbcCodec(pairing));
    }
    throw new UnsupportedOperationException(pairing + " did not come from a PBC parameter file");
  }

  /** PBC's {@code element_pairing}, which is the reduced Tate pairing. */
  public Gt pair(G1 p, G2 q) {
    return pairing.isConstantTime()
        ? pairing.pair(p, q)
        : pairing.textbook().pairing(PairingType.TATE).pair(p, q);
  }

  /** The same for the symmetric types: a, a1 and e. */
  public Gt pair(G1 p, G1 q) {
    return pair(p, pairing.distort(q));
  }

  /** {@code element_to_bytes}: x, then y. The identity is all zeros. */
  public byte[] encode(Point<?> point) {
    pairing.requireOwn(point);
    return codec.encode(point);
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
    pairing.requireOwn(point);
    return codec.encodeCompressed(point);
  }

  /** {@code element_to_bytes}: the coefficients in PBC's tower, lowest first. */
  public byte[] encode(Gt z) {
    pairing.requireOwn(z);
    return codec.encode(z);
  }

  /** The point with this compressed or uncompressed encoding. */
  public G1 decodeG1(byte[] bytes) {
    return codec.decodeG1(bytes);
  }

  /** Likewise in G2. */
  public G2 decodeG2(byte[] bytes) {
    return codec.decodeG2(bytes);
  }

  /** The pairing value with this encoding. */
  public Gt decodeGt(byte[] bytes) {
    return codec.decodeGt(bytes);
  }

  /**
   * {@code element_from_hash}. It takes a digest, not a message, and is no random oracle: digests
   * that agree in their first bytes give one point. New programs should use {@link
   * PointGroup#hash}.
   */
  public G1 g1FromHash(byte[] digest) {
    return bridge.g1(curve.g1().fromHash(digest));
  }

  /** Likewise in G2. */
  public G2 g2FromHash(byte[] digest) {
    return bridge.g2(curve.g2().fromHash(digest));
  }

  /** Likewise for a scalar. New programs should use {@link ScalarField#hash}. */
  public Scalar scalarFromHash(byte[] digest) {
    return pairing.scalars().of(PbcGroup.integerFromHash(digest, pairing.order()));
  }
}

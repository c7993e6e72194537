package dev.pairlock.sm9;

import dev.pairlock.internal.keys.Der;
import dev.pairlock.internal.scheme.FixedPoint;
import dev.pairlock.internal.scheme.Uncompressed;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Scalar;
import org.bouncycastle.asn1.gm.SM9Signature;
import org.bouncycastle.jcajce.interfaces.SM9SigUserPublicKey;
import org.jspecify.annotations.Nullable;

/** One identity under a signing master public key. It is cheap to make, and faster when kept. */
public final class Sm9VerificationKey extends Sm9Key implements SM9SigUserPublicKey {
  private static final long serialVersionUID = 1L;

  final transient Identity identity;
  private final transient Sm9SigningMasterPublicKey master;
  private transient volatile @Nullable FixedPoint point;

  Sm9VerificationKey(Sm9SigningMasterPublicKey master, Identity identity) {
    super(Family.SIGNING);
    this.master = master;
    this.identity = identity;
  }

  /** Whether this identity signed the message. Bytes that are no signature give false. */
  public boolean verify(byte[] message, byte[] signature) {
    return verify(Sm9Message.of(message), signature);
  }

  /** Like {@link #verify(byte[], byte[])}, for a message that came in pieces. */
  public boolean verify(Sm9Message message, byte[] signature) {
    if (signature.length != Sm9SigningKey.SIGNATURE_LENGTH) {
      return false;
    }
    Scalar h;
    G1 s;
    try {
      SM9Signature fields = Der.decode(signature, SM9Signature::getInstance);
      h = Curve.pairing().scalars().decode(fields.getH());
      s = Uncompressed.decode(Curve.pairing().g1(), fields.getS());
    } catch (IllegalArgumentException e) {
      return false;
    }
    // H2 is never zero, so this also refuses h = 0.
    return message.challenge(point().pair(s).multiply(master.power(h))).equals(h);
  }

  @Override
  public byte[] getIdentity() {
    return identity.name();
  }

  @Override
  public Sm9SigningMasterPublicKey getMasterPublicKey() {
    return master;
  }

  @Override
  public String toString() {
    return "SM9 verification key of " + owner();
  }

  String owner() {
    return identity + " under master key " + masterId();
  }

  /** Whether {@code e(d, Q) = g}. */
  boolean hasPrivatePoint(G1 d) {
    return point().pair(d).equals(master.power(d.pairing().scalars().one()));
  }

  private FixedPoint point() {
    FixedPoint made = point;
    if (made == null) {
      made = new FixedPoint(master.pointOf(identity));
      point = made;
    }
    return made;
  }

  @Override
  byte[] label() {
    return identity.under(master);
  }
}

package dev.pairlock.sm9;

import dev.pairlock.internal.keys.Der;
import dev.pairlock.internal.keys.Pem;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Scalar;
import dev.pairlock.pairing.Secret;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import org.bouncycastle.asn1.gm.SM9Signature;
import org.bouncycastle.jcajce.interfaces.SM9SigUserPrivateKey;

/** The private key with which one identity signs. */
public final class Sm9SigningKey extends Sm9Key implements SM9SigUserPrivateKey {
  /** The bytes of a signature, which is in DER. */
  public static final int SIGNATURE_LENGTH = 104;

  private static final long serialVersionUID = 1L;

  private final transient Sm9VerificationKey publicKey;
  private final transient Secret<G1> secret;

  Sm9SigningKey(Sm9VerificationKey publicKey, G1 point) {
    super(Family.SIGNING);
    this.publicKey = publicKey;
    this.secret = Secret.of(point);
  }

  /**
   * The signing key with this PKCS#8 encoding.
   *
   * @throws InvalidKeyException if it is damaged, or {@code publicKey} would not verify what it
   *     signs
   */
  public static Sm9SigningKey fromDer(byte[] der, Sm9VerificationKey publicKey)
      throws InvalidKeyException {
    G1 point = KeyFormat.decodeUser(der, Family.SIGNING, Curve.pairing().g1());
    if (!publicKey.hasPrivatePoint(point)) {
      throw KeyFormat.notThePrivateKeyFor(publicKey);
    }
    return new Sm9SigningKey(publicKey, point);
  }

  /** Like {@link #fromDer(byte[], Sm9VerificationKey)}, for text with exactly one PEM block. */
  public static Sm9SigningKey fromPem(String text, Sm9VerificationKey publicKey)
      throws InvalidKeyException {
    return Pem.decodeOne(text, der -> fromDer(der, publicKey));
  }

  /** A signature of the message. Each is different. */
  public byte[] sign(byte[] message) {
    return sign(Sm9Message.of(message));
  }

  /** Like {@link #sign(byte[])}, for a message that came in pieces. */
  public byte[] sign(Sm9Message message) {
    return sign(message, Curve.DEFAULT_RANDOM);
  }

  /** Like {@link #sign(Sm9Message)}. A source that repeats or can be guessed gives the key away. */
  public byte[] sign(Sm9Message message, SecureRandom random) {
    while (true) {
      Scalar r = Curve.random(random);
      Scalar h = message.challenge(publicKey.getMasterPublicKey().power(r));
      Scalar l = r.subtract(h);
      if (!l.isZero()) {
        G1 s = secret.use(d -> d.multiply(l));
        return Der.encode(new SM9Signature(h.encode(), s.encodeUncompressed()));
      }
    }
  }

  /** The key that verifies what this one signs. */
  public Sm9VerificationKey publicKey() {
    return publicKey;
  }

  @Override
  public byte[] getIdentity() {
    return publicKey.getIdentity();
  }

  @Override
  public void destroy() {
    secret.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return secret.isDestroyed();
  }

  @Override
  public String toString() {
    return "SM9 signing key of " + publicKey.owner();
  }

  @Override
  byte[] label() {
    return publicKey.label();
  }

  @Override
  byte[] secretBytes() {
    return secret.use(G1::encodeUncompressed);
  }
}

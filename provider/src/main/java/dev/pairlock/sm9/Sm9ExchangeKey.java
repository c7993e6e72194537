package dev.pairlock.sm9;

import dev.pairlock.internal.keys.Pem;
import dev.pairlock.internal.scheme.FixedPoint;
import dev.pairlock.pairing.G2;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import org.bouncycastle.jcajce.interfaces.SM9EncUserPrivateKey;

/**
 * The private key with which one identity agrees on keys with others of the same authority. One
 * side calls {@link #initiate} and the other {@link #respond}.
 */
public final class Sm9ExchangeKey extends Sm9Key implements SM9EncUserPrivateKey {
  private static final long serialVersionUID = 1L;

  final transient FixedPoint point;
  private final transient Sm9EncryptionKey publicKey;

  Sm9ExchangeKey(Sm9EncryptionKey publicKey, G2 point) {
    super(Family.ENCRYPTION);
    this.publicKey = publicKey;
    this.point = new FixedPoint(point);
  }

  /**
   * The exchange key with this PKCS#8 encoding.
   *
   * @param publicKey from {@link Sm9EncryptionMasterPublicKey#forExchange}
   * @throws InvalidKeyException if the key is damaged, or is not the private half of that one
   */
  public static Sm9ExchangeKey fromDer(byte[] der, Sm9EncryptionKey publicKey)
      throws InvalidKeyException {
    return new Sm9ExchangeKey(publicKey, publicKey.readPrivatePoint(der));
  }

  /** Like {@link #fromDer(byte[], Sm9EncryptionKey)}, for text with exactly one PEM block. */
  public static Sm9ExchangeKey fromPem(String text, Sm9EncryptionKey publicKey)
      throws InvalidKeyException {
    return Pem.decodeOne(text, der -> fromDer(der, publicKey));
  }

  /** Begins an exchange with this identity, as the standard's user A. */
  public Sm9Exchange initiate(byte[] peer) {
    return initiate(peer, Curve.DEFAULT_RANDOM);
  }

  /** Like {@link #initiate(byte[])}, with this source. */
  public Sm9Exchange initiate(byte[] peer, SecureRandom random) {
    return new Sm9Exchange(this, peer, true, random);
  }

  /** Begins an exchange with this identity, as the standard's user B. */
  public Sm9Exchange respond(byte[] peer) {
    return respond(peer, Curve.DEFAULT_RANDOM);
  }

  /** Like {@link #respond(byte[])}, with this source. */
  public Sm9Exchange respond(byte[] peer, SecureRandom random) {
    return new Sm9Exchange(this, peer, false, random);
  }

  /** The identity, its {@code hid} and its master public key. */
  public Sm9EncryptionKey publicKey() {
    return publicKey;
  }

  @Override
  public byte[] getIdentity() {
    return publicKey.getIdentity();
  }

  @Override
  public boolean isDestroyed() {
    return point.isDestroyed();
  }

  @Override
  public void destroy() {
    point.destroy();
  }

  @Override
  public String toString() {
    return "SM9 exchange key of " + publicKey.owner();
  }

  @Override
  byte[] label() {
    return publicKey.label();
  }

  @Override
  byte[] secretBytes() {
    return point.encode();
  }
}

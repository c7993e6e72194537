package dev.pairlock.sm9;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.Pem;
import dev.pairlock.internal.scheme.FixedPoint;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import java.security.InvalidKeyException;
import java.util.Locale;
import java.util.Optional;
import javax.crypto.SecretKey;
import org.bouncycastle.jcajce.interfaces.SM9EncUserPrivateKey;
import org.bouncycastle.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The private key of one identity, which either decrypts or decapsulates. It keeps to whichever it
 * does first, and throws {@link IllegalStateException} for the other: see {@link Sm9Use}.
 */
public final class Sm9DecryptionKey extends Sm9Key implements SM9EncUserPrivateKey {
  private static final long serialVersionUID = 1L;

  private final transient Sm9EncryptionKey publicKey;
  private final transient FixedPoint point;
  private final transient @Nullable Sm9Use declaredUse;
  private transient volatile @Nullable Sm9Use firstUse;

  Sm9DecryptionKey(Sm9EncryptionKey publicKey, G2 point, @Nullable Sm9Use declaredUse) {
    super(Family.ENCRYPTION);
    this.publicKey = publicKey;
    this.point = new FixedPoint(point);
    this.declaredUse = declaredUse;
  }

  /**
   * The key with this PKCS#8 encoding, which does not say whose it is.
   *
   * @throws InvalidKeyException if it is damaged, or does not belong to {@code publicKey}
   */
  public static Sm9DecryptionKey fromDer(byte[] der, Sm9EncryptionKey publicKey)
      throws InvalidKeyException {
    return fromDer(der, publicKey, null);
  }

  /** Like {@link #fromDer(byte[], Sm9EncryptionKey)}. Given a use, the key refuses the other. */
  public static Sm9DecryptionKey fromDer(
      byte[] der, Sm9EncryptionKey publicKey, @Nullable Sm9Use use) throws InvalidKeyException {
    if (publicKey.isForExchange()) {
      throw new InvalidKeyException(Sm9EncryptionKey.FOR_EXCHANGE);
    }
    return new Sm9DecryptionKey(publicKey, publicKey.readPrivatePoint(der), use);
  }

  /** Like {@link #fromDer(byte[], Sm9EncryptionKey)}, for text with exactly one PEM block. */
  public static Sm9DecryptionKey fromPem(String text, Sm9EncryptionKey publicKey)
      throws InvalidKeyException {
    return Pem.decodeOne(text, der -> fromDer(der, publicKey));
  }

  /**
   * The message, in whichever mode the ciphertext names. Nothing is released before it verifies.
   */
  public byte[] decrypt(byte[] ciphertext) throws Sm9Exception {
    return open(Ciphertext.decode(ciphertext));
  }

  /** Like {@link #decrypt(byte[])}, but refuses the other mode. */
  public byte[] decrypt(byte[] ciphertext, Sm9Mode mode) throws Sm9Exception {
    Ciphertext.Received received = Ciphertext.decode(ciphertext);
    if (received.ciphertext().mode() != mode) {
      throw new Sm9Exception(
          "the ciphertext is in mode " + received.ciphertext().mode() + ", not " + mode);
    }
    return open(received);
  }

  /**
   * The key of {@link Sm9EncryptionKey#encapsulate()}. An encapsulation has no tag: one for another
   * identity gives an unrelated key, not an error.
   *
   * @throws Sm9Exception if the bytes are not a point of the curve
   */
  public SecretKey decapsulate(byte[] ciphertext) throws Sm9Exception {
    return decapsulate(ciphertext, Sm3.LENGTH, "AES");
  }

  /** Like {@link #decapsulate(byte[])}, for a key of so many bytes and with this label. */
  public SecretKey decapsulate(byte[] ciphertext, int length, String algorithm)
      throws Sm9Exception {
    Sm3.requireKeyLength(length);
    byte[] bare = ciphertext.clone();
    G1 c;
    try {
      c = Curve.decodeBare(bare);
    } catch (IllegalArgumentException e) {
      throw new Sm9Exception("encapsulation", e);
    }
    reserveFor(Sm9Use.DECAPSULATION);
    byte[] key = publicKey.derive(bare, point.pair(c), length);
    if (Arrays.areAllZeroes(key, 0, length)) {
      throw new Sm9Exception("the encapsulation gives a key of all zeros, which SM9 forbids");
    }
    return Sm3.toKey(key, algorithm);
  }

  /**
   * Holds the key to this use now, as its first use would.
   *
   * @throws IllegalStateException if it is held to the other
   */
  public void reserveFor(Sm9Use use) {
    if (declaredUse != null && declaredUse != use) {
      throw refusal("is declared for", declaredUse);
    }
    Sm9Use first = firstUse;
    if (first == use || !FirstUses.isEnforced()) {
      return;
    }
    if (first == null) {
      first = FirstUses.record(publicKey, use);
      firstUse = first;
    }
    if (first != use) {
      throw refusal("has been used for", first);
    }
  }

  /** The use that was given when the key was read, if any. */
  public Optional<Sm9Use> declaredUse() {
    return Optional.ofNullable(declaredUse);
  }

  /** The key that encrypts to this one. */
  public Sm9EncryptionKey publicKey() {
    return publicKey;
  }

  @Override
  public byte[] getIdentity() {
    return publicKey.getIdentity();
  }

  @Override
  public void destroy() {
    point.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return point.isDestroyed();
  }

  @Override
  public String toString() {
    return "SM9 decryption key of " + publicKey.owner();
  }

  private byte[] open(Ciphertext.Received received) throws Sm9Exception {
    reserveFor(Sm9Use.DECRYPTION);
    Ciphertext ciphertext = received.ciphertext();
    byte[] key =
        publicKey.derive(ciphertext.point(), point.pair(received.point()), ciphertext.keyLength());
    try {
      return ciphertext.open(key);
    } finally {
      Bytes.wipe(key);
    }
  }

  private IllegalStateException refusal(String reason, Sm9Use held) {
    return new IllegalStateException(
        "the %s %s %s. One key must not both decrypt and decapsulate: give each use its own identity"
            .formatted(this, reason, held.name().toLowerCase(Locale.ROOT)));
  }

  @Override
  byte[] label() {
    byte use = (byte) (declaredUse == null ? 0 : declaredUse == Sm9Use.DECRYPTION ? 1 : 2);
    return Arrays.append(publicKey.label(), use);
  }

  @Override
  byte[] secretBytes() {
    return point.encode();
  }
}

package dev.pairlock.sm9;

import dev.pairlock.internal.keys.Pem;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.security.auth.Destroyable;
import org.bouncycastle.jcajce.interfaces.SM9EncUserPublicKey;
import org.bouncycastle.jcajce.interfaces.SM9SigUserPublicKey;
import org.jspecify.annotations.Nullable;

/**
 * What the SM9 keys have in common. Master public keys encode as X.509, and private keys as PKCS#8.
 * A user's public key has no encoding: it is a master public key and an identity. Only master keys
 * can be serialized.
 *
 * <p>Keys are thread-safe, print no secret, and compare in constant time. A destroyed key equals
 * only itself, and throws {@link IllegalStateException} when it is used or encoded.
 */
public abstract sealed class Sm9Key implements Key
    permits Sm9EncryptionMasterKey,
        Sm9EncryptionMasterPublicKey,
        Sm9EncryptionKey,
        Sm9DecryptionKey,
        Sm9ExchangeKey,
        Sm9SigningMasterKey,
        Sm9SigningMasterPublicKey,
        Sm9SigningKey,
        Sm9VerificationKey {
  private static final long serialVersionUID = 1L;
  private static final int SHOWN_BYTES = 8;

  private final transient Family family;

  Sm9Key(Family family) {
    this.family = family;
  }

  /**
   * The master key with this X.509 or PKCS#8 encoding. The classes of users' private keys have
   * readers of their own, which also take the public key.
   *
   * @param kind the class of key that is wanted, or {@code Sm9Key.class} for any
   * @throws InvalidKeyException if the key is damaged or of another kind; the message says which
   */
  public static <K extends Sm9Key> K fromDer(byte[] der, Class<K> kind) throws InvalidKeyException {
    Sm9Key key = KeyFormat.decodeMaster(der);
    if (!kind.isInstance(key)) {
      throw new InvalidKeyException(
          "expected an " + kind.getSimpleName() + ", but found the " + key);
    }
    return kind.cast(key);
  }

  /** Like {@link #fromDer}, for text with exactly one PEM block. */
  public static <K extends Sm9Key> K fromPem(String text, Class<K> kind)
      throws InvalidKeyException {
    return Pem.decodeOne(text, der -> fromDer(der, kind));
  }

  /**
   * The encoding as a PEM block. That of a private key is not encrypted.
   *
   * @throws UnsupportedOperationException for a user's public key
   */
  public final String toPem() {
    if (getFormat() == null) {
      throw new UnsupportedOperationException(
          "a user's public key has no encoding: store its master public key and its identity");
    }
    return Pem.encode(List.of(this));
  }

  /** {@code SM9-ENC} or {@code SM9-SIGN}. */
  @Override
  public final String getAlgorithm() {
    return family.algorithm;
  }

  @Override
  public final @Nullable String getFormat() {
    if (this instanceof SM9EncUserPublicKey || this instanceof SM9SigUserPublicKey) {
      return null;
    }
    return this instanceof PrivateKey ? "PKCS#8" : "X.509";
  }

  @Override
  public final byte @Nullable [] getEncoded() {
    if (this instanceof PrivateKey) {
      return KeyFormat.encodePrivate(family, secretBytes());
    }
    return getFormat() == null ? null : KeyFormat.encodePublic(family, label());
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    if (other == this) {
      return true;
    }
    if (!(other instanceof Sm9Key that) || that.getClass() != getClass() || gone() || that.gone()) {
      return false;
    }
    // The label decides the secret, because every private key is made from it or checked with it.
    return MessageDigest.isEqual(label(), that.label());
  }

  @Override
  public final int hashCode() {
    return Arrays.hashCode(label());
  }

  /** The kind of key and its public parts. */
  @Override
  public abstract String toString();

  /** Public bytes that tell this key from all others of its class. A master key's are its point. */
  abstract byte[] label();

  /** A fresh copy of what PKCS#8 holds. */
  byte[] secretBytes() {
    throw new IllegalStateException("the " + this + " has no secret");
  }

  /** How the x coordinate of the master public key begins. */
  final String masterId() {
    return HexFormat.of().formatHex(label(), 1, 1 + SHOWN_BYTES);
  }

  private boolean gone() {
    return this instanceof Destroyable secret && secret.isDestroyed();
  }

  /** Whether the encoding alone gives the key back. */
  boolean isMaster() {
    return false;
  }

  final Object writeReplace() throws NotSerializableException {
    if (gone()) {
      throw new NotSerializableException("the key has been destroyed");
    }
    if (!isMaster()) {
      throw new NotSerializableException(
          "a user's SM9 key: store its master public key, its identity and any encoding");
    }
    return new Serialized(getEncoded());
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    readObjectNoData();
  }

  private void readObjectNoData() throws InvalidObjectException {
    throw new InvalidObjectException("an SM9 key is serialized only through its encoding");
  }

  @SuppressWarnings("ArrayRecordComponent")
  private record Serialized(byte @Nullable [] der) implements Serializable {
    private Object readResolve() throws InvalidObjectException {
      try {
        return KeyFormat.decodeMaster(der == null ? new byte[0] : der);
      } catch (InvalidKeyException e) {
        throw new InvalidObjectException(e.getMessage());
      }
    }
  }
}

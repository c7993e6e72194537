package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.KeyDecoder;
import dev.pairlock.internal.keys.KeyKind;
import dev.pairlock.internal.keys.Pem;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.security.auth.Destroyable;
import org.jspecify.annotations.Nullable;

/**
 * What the keys of SAKKE and RFC 5091 have in common. Public keys encode as X.509 and private keys
 * as PKCS#8, each with all that it takes to use them. Java serialization stores that encoding, and
 * refuses a private key that is not on a tuned curve.
 *
 * <p>Keys are thread-safe, print no secret, and compare in constant time. A destroyed key equals
 * only itself, and throws {@link IllegalStateException} when it is used or encoded.
 */
public abstract sealed class IetfKey implements Key
    permits SakkeMasterKey,
        SakkeMasterPublicKey,
        SakkePublicKey,
        SakkePrivateKey,
        Rfc5091MasterKey,
        Rfc5091MasterPublicKey,
        Rfc5091PublicKey,
        Rfc5091PrivateKey {
  private static final long serialVersionUID = 1L;
  private static final int SHOWN_BYTES = 8;

  /** The fields between the version and any secret: see docs/formats/ietf.md. */
  final transient byte[] publicFields;

  private final transient KeyKind kind;
  private final transient String algorithm;

  IetfKey(KeyKind kind, String algorithm, byte[] publicFields) {
    this.kind = kind;
    this.algorithm = algorithm;
    this.publicFields = publicFields;
  }

  /**
   * The key with this X.509 or PKCS#8 encoding.
   *
   * @param kind the class of key that is wanted, or {@code IetfKey.class} for any
   * @throws InvalidKeyException if the key is damaged, of another kind, or private and not on a
   *     tuned curve; the message says which
   */
  public static <K extends IetfKey> K fromDer(byte[] der, Class<K> kind)
      throws InvalidKeyException {
    return fromDer(der, kind, Timing.CONSTANT);
  }

  /** Like {@link #fromDer(byte[], Class)}, with a say on the curves of private keys. */
  public static <K extends IetfKey> K fromDer(byte[] der, Class<K> kind, Timing timing)
      throws InvalidKeyException {
    return new KeyReader<>(kind, timing).fromDer(der);
  }

  /** Like {@link #fromDer(byte[], Class)}, for text with exactly one PEM block. */
  public static <K extends IetfKey> K fromPem(String text, Class<K> kind)
      throws InvalidKeyException {
    return fromPem(text, kind, Timing.CONSTANT);
  }

  /** Like {@link #fromDer(byte[], Class, Timing)}, for text with exactly one PEM block. */
  public static <K extends IetfKey> K fromPem(String text, Class<K> kind, Timing timing)
      throws InvalidKeyException {
    return Pem.decodeOne(text, der -> fromDer(der, kind, timing));
  }

  /**
   * The class of the key with this encoding, without the cost of validating the key.
   *
   * @throws InvalidKeyException if it is not a key of SAKKE or RFC 5091, or fails its checksum
   */
  public static Class<? extends IetfKey> classOf(byte[] der) throws InvalidKeyException {
    return KeyReader.classOf(KeyDecoder.kindOf(der));
  }

  /** The encoding as a PEM block. That of a private key is not encrypted. */
  public final String toPem() {
    return Pem.encode(List.of(this));
  }

  /** {@code SAKKE}, {@code RFC5091-BF} or {@code RFC5091-BB1}. */
  @Override
  public final String getAlgorithm() {
    return algorithm;
  }

  @Override
  public final String getFormat() {
    return kind.format();
  }

  @Override
  public final byte[] getEncoded() {
    return kind.encode(fields());
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    if (other == this) {
      return true;
    }
    if (!(other instanceof IetfKey that) || that.kind != kind || gone() || that.gone()) {
      return false;
    }
    byte[] ours = fields();
    byte[] theirs = that.fields();
    boolean equal = MessageDigest.isEqual(ours, theirs);
    Bytes.wipe(ours);
    Bytes.wipe(theirs);
    return equal;
  }

  @Override
  public final int hashCode() {
    return Arrays.hashCode(publicFields);
  }

  /** The kind of key and its public parts. */
  @Override
  public abstract String toString();

  /** A fresh copy of the last fields, which only a private key has. */
  byte[] secretFields() {
    return new byte[0];
  }

  /** Whether reading this key takes {@link Timing#ALLOW_VARIABLE}. */
  boolean hasVariableTimeSecret() {
    return false;
  }

  /** Tells one master key from another in messages. */
  final String fingerprint() {
    return HexFormat.of().formatHex(Hash.SHA_256.of(publicFields), 0, SHOWN_BYTES);
  }

  private byte[] fields() {
    return Bytes.joinAndWipe(new byte[] {KeyKind.VERSION}, publicFields.clone(), secretFields());
  }

  private boolean gone() {
    return this instanceof Destroyable secret && secret.isDestroyed();
  }

  final Object writeReplace() throws NotSerializableException {
    if (hasVariableTimeSecret()) {
      throw new NotSerializableException(
          "a private key that is not constant-time: store its encoding, and read that with"
              + " Timing.ALLOW_VARIABLE");
    }
    return new Serialized(getEncoded());
  }

  private void readObject(ObjectInputStream in) throws InvalidObjectException {
    readObjectNoData();
  }

  private void readObjectNoData() throws InvalidObjectException {
    throw new InvalidObjectException("a key is serialized only through its encoding");
  }

  @SuppressWarnings("ArrayRecordComponent")
  private record Serialized(byte[] der) implements Serializable {
    private Object readResolve() throws InvalidObjectException {
      return new KeyReader<>(IetfKey.class, Timing.CONSTANT).deserialize(der);
    }
  }
}

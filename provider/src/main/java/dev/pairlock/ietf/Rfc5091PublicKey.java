package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.KeyKind;
import dev.pairlock.pairing.G1;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.List;

/** One identity under RFC 5091's public parameters. It is cheap to make. */
public final class Rfc5091PublicKey extends IetfKey implements PublicKey {
  /** The most bytes in a message: 256 MiB. The schemes are meant for keys, and slow on more. */
  public static final int MAX_MESSAGE_LENGTH = 256 << 20;

  private static final long serialVersionUID = 1L;

  /** Bounds the version, the signs, and the tags and lengths of DER. */
  private static final int MAX_FRAMING = 64;

  private final transient Rfc5091MasterPublicKey master;
  private final transient byte[] identity;

  Rfc5091PublicKey(Rfc5091MasterPublicKey master, byte[] identity) {
    super(
        KeyKind.RFC5091_PUBLIC,
        master.getAlgorithm(),
        Bytes.join(master.publicFields, KeyReader.sized(identity)));
    this.master = master;
    this.identity = identity;
  }

  /**
   * A {@code BFCiphertextBlock} or {@code BB1CiphertextBlock}, in DER.
   *
   * @throws IllegalArgumentException if the message is longer than {@link #MAX_MESSAGE_LENGTH}
   */
  public byte[] encrypt(byte[] message) {
    return encrypt(message, Scalars.DEFAULT_RANDOM);
  }

  /** Like {@link #encrypt(byte[])}, with this source. */
  public byte[] encrypt(byte[] message, SecureRandom random) {
    if (message.length > MAX_MESSAGE_LENGTH) {
      throw new IllegalArgumentException("the message is larger than the limit of 256 MiB");
    }
    return master.parameters.system().encrypt(identity, message, random);
  }

  /** The most bytes by which a ciphertext is longer than its message. */
  public int maxOverhead() {
    TypeOneCurve curve = master.parameters.curve();
    int point = 2 * curve.fieldLength();
    return MAX_FRAMING
        + (master.scheme() == Rfc5091Scheme.BF
            ? point + curve.hash().length
            : 2 * point + curve.pairing().scalars().encodedLength());
  }

  /** The identity's bytes. */
  public byte[] identity() {
    return identity.clone();
  }

  /** The authority's key. */
  public Rfc5091MasterPublicKey masterPublicKey() {
    return master;
  }

  @Override
  public String toString() {
    return getAlgorithm() + " public key of " + owner();
  }

  String owner() {
    return Bytes.printable(identity) + " under master key " + master.fingerprint();
  }

  /** The private key whose points are in these bytes, each as {@code 04 || x || y}. */
  Rfc5091PrivateKey withSecret(byte[] fields) {
    PublicParameters parameters = master.parameters;
    List<G1> points =
        KeyReader.split(fields, master.scheme().keyPoints, parameters.curve()::decode);
    if (!parameters.system().isKeyOf(points, identity)) {
      throw KeyReader.notTheSecretOf(this);
    }
    return new Rfc5091PrivateKey(this, points);
  }
}

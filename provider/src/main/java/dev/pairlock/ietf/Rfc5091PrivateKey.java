package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.KeyKind;
import dev.pairlock.pairing.G1;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.util.List;

/** An identity's private key in RFC 5091. Keep the object: it gets faster with use. */
public final class Rfc5091PrivateKey extends IetfKey implements PrivateKey {
  private static final long serialVersionUID = 1L;

  private final transient Rfc5091PublicKey publicKey;
  private final transient List<SecretPoint> points;

  Rfc5091PrivateKey(Rfc5091PublicKey publicKey, List<G1> points) {
    super(KeyKind.RFC5091_PRIVATE, publicKey.getAlgorithm(), publicKey.publicFields);
    this.publicKey = publicKey;
    this.points = points.stream().map(SecretPoint::new).toList();
  }

  /**
   * The key with this {@code BFPrivateKeyBlock} or {@code BB1PrivateKeyBlock}, in DER.
   *
   * @throws InvalidKeyException if it is damaged, does not belong to {@code publicKey}, or is on a
   *     curve that {@code timing} does not allow
   */
  public static Rfc5091PrivateKey fromBlock(byte[] der, Rfc5091PublicKey publicKey, Timing timing)
      throws InvalidKeyException {
    Rfc5091MasterPublicKey master = publicKey.masterPublicKey().forSecrets(timing);
    return KeyReader.fromBlock(
        der,
        master.scheme().keyPoints,
        "a " + master.scheme() + "PrivateKeyBlock",
        block -> block.nextPoint(master.parameters.curve()),
        publicKey::withSecret);
  }

  /** What {@link #fromBlock} reads. Unlike PKCS#8, its length depends on the secret. */
  public byte[] toBlock() {
    return Block.write(points.stream().map(point -> Block.pair(point.encode())).toList());
  }

  /** The message of {@link Rfc5091PublicKey#encrypt}. Nothing is released before it verifies. */
  public byte[] decrypt(byte[] ciphertext) throws InvalidCiphertextException {
    Cryptosystem system = publicKey.masterPublicKey().parameters.system();
    int maxLength = Rfc5091PublicKey.MAX_MESSAGE_LENGTH + publicKey.maxOverhead();
    try {
      return system
          .decrypt(points, Block.read(ciphertext, maxLength))
          .orElseThrow(InvalidCiphertextException::new);
    } catch (IllegalArgumentException e) {
      throw new InvalidCiphertextException(e);
    }
  }

  /** The key that encrypts to this one. */
  public Rfc5091PublicKey publicKey() {
    return publicKey;
  }

  @Override
  public void destroy() {
    points.forEach(SecretPoint::destroy);
  }

  @Override
  public boolean isDestroyed() {
    return points.get(0).isDestroyed();
  }

  @Override
  public String toString() {
    return getAlgorithm() + " private key of " + publicKey.owner();
  }

  @Override
  boolean hasVariableTimeSecret() {
    return !publicKey.masterPublicKey().isTuned();
  }

  @Override
  byte[] secretFields() {
    return Bytes.joinAndWipe(points.stream().map(SecretPoint::encode).toArray(byte[][]::new));
  }
}

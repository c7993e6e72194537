package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.KeyKind;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Gt;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.util.Arrays;
import javax.crypto.SecretKey;

/** An identity's receiver secret key K. Keep the object: it gets faster with use. */
public final class SakkePrivateKey extends IetfKey implements PrivateKey {
  private static final long serialVersionUID = 1L;

  private final transient SakkePublicKey publicKey;
  private final transient SecretPoint point;

  SakkePrivateKey(SakkePublicKey publicKey, G1 point) {
    super(KeyKind.SAKKE_PRIVATE, Sakke.ALGORITHM, publicKey.publicFields);
    this.publicKey = publicKey;
    this.point = new SecretPoint(point);
  }

  /**
   * The key with this point, {@code 04 || x || y}, as a key management service issues it.
   *
   * @throws InvalidKeyException if it is damaged, or does not belong to {@code publicKey}
   */
  public static SakkePrivateKey fromRaw(byte[] point, SakkePublicKey publicKey)
      throws InvalidKeyException {
    return KeyReader.checked(() -> publicKey.withSecret(point));
  }

  /** The point, in 257 bytes. */
  public byte[] toRaw() {
    return point.encode();
  }

  /**
   * The shared secret value, labelled as an AES key (RFC 6508, section 6.2.2). It reads both
   * {@linkplain SakkeDialect dialects}, and its time does not tell which.
   */
  public SecretKey decapsulate(byte[] ciphertext) throws InvalidCiphertextException {
    Gt w = point.pair(pointIn(ciphertext));
    byte[] h = Arrays.copyOfRange(ciphertext, Sakke.POINT_LENGTH, ciphertext.length);
    byte[] ratio = w.encodeRatio();
    byte[] ssv = new byte[h.length];
    int valid = 0;
    for (SakkeDialect dialect : SakkeDialect.values()) {
      byte[] candidate = dialect.mask(h, ratio);
      // The RFC's test is R = r(bP + Z). Pairing with K is one-to-one on the points of order q, and
      // takes the two sides to w and g^r, which cost less to compare.
      Gt expected = Sakke.g().multiply(dialect.exponent(candidate, publicKey.identity()));
      int matches = allOnesIfEqual(w, expected);
      SakkeDialect.copyIf(matches, candidate, ssv);
      valid |= matches;
      Bytes.wipe(candidate);
    }
    Bytes.wipe(ratio);
    if (valid == 0) {
      throw new InvalidCiphertextException();
    }
    return SakkeEncapsulation.toKey(ssv);
  }

  /** The key that sends to this one. */
  public SakkePublicKey publicKey() {
    return publicKey;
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
    return "SAKKE private key of " + publicKey.owner();
  }

  @Override
  byte[] secretFields() {
    return toRaw();
  }

  private static G1 pointIn(byte[] ciphertext) throws InvalidCiphertextException {
    try {
      if (ciphertext.length != SakkeEncapsulation.LENGTH) {
        throw new IllegalArgumentException(
            "it has " + ciphertext.length + " bytes, not " + SakkeEncapsulation.LENGTH);
      }
      return Sakke.decode(Arrays.copyOf(ciphertext, Sakke.POINT_LENGTH));
    } catch (IllegalArgumentException e) {
      throw new InvalidCiphertextException(e);
    }
  }

  /** A boolean would take a branch to become a mask. */
  private static int allOnesIfEqual(Gt a, Gt b) {
    byte[] first = a.encode();
    byte[] second = b.encode();
    int difference = 0;
    for (int i = 0; i < first.length; i++) {
      difference |= (first[i] ^ second[i]) & 0xff;
    }
    Bytes.wipe(first);
    Bytes.wipe(second);
    return (difference - 1) >> Byte.SIZE;
  }
}

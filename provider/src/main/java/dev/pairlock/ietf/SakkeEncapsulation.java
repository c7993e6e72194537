package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** A shared secret value (SSV), and the bytes from which one identity can recover it. */
public final class SakkeEncapsulation {
  /** The bytes of an SSV. */
  public static final int SECRET_LENGTH = 16;

  /** The bytes of a {@link #ciphertext}. */
  public static final int LENGTH = Sakke.POINT_LENGTH + SECRET_LENGTH;

  private final byte[] ciphertext;
  private final SecretKey key;

  SakkeEncapsulation(byte[] ciphertext, SecretKey key) {
    this.ciphertext = ciphertext;
    this.key = key;
  }

  /** Wipes the bytes. */
  static SecretKey toKey(byte[] ssv) {
    SecretKey key = new SecretKeySpec(ssv, "AES");
    Bytes.wipe(ssv);
    return key;
  }

  /** What to send: RFC 6508's Encapsulated Data, {@code R || H}. */
  public byte[] ciphertext() {
    return ciphertext.clone();
  }

  /** What to keep: the SSV, labelled as an AES key. */
  public SecretKey key() {
    return key;
  }
}

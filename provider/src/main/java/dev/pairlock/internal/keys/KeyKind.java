package dev.pairlock.internal.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.bytes.Sha2;
import java.security.InvalidKeyException;
import java.util.Arrays;

/** Every kind of key, and the frame around its fields: see docs/formats/keys.md. */
public enum KeyKind {
  MASTER_PUBLIC(1, false, ".1.1", "a master public key"),
  MASTER_PRIVATE(2, true, ".1.1", "a master private key"),
  IDENTITY_PUBLIC(3, false, ".1.2", "an identity's public key"),
  IDENTITY_PRIVATE(4, true, ".1.2", "an identity's private key"),
  MIN_PK_PUBLIC(5, false, ".2.1", "a BLS public key"),
  MIN_PK_PRIVATE(6, true, ".2.1", "a BLS private key"),
  MIN_SIG_PUBLIC(7, false, ".2.2", "a BLS-MinSig public key"),
  MIN_SIG_PRIVATE(8, true, ".2.2", "a BLS-MinSig private key"),
  MASTER_SHARE(9, true, ".1.3", "a share of a master key"),
  CEREMONY_SECRET(10, true, ".3.1", "an operator's secret in a key ceremony"),
  CEREMONY_OFFER(11, false, ".3.1", "an offer in a key ceremony"),
  CEREMONY_DEAL(12, false, ".3.2", "a deal in a key ceremony"),
  SAKKE_MASTER_PUBLIC(13, false, ".4.1", "a SAKKE master public key"),
  SAKKE_MASTER_PRIVATE(14, true, ".4.1", "a SAKKE master key"),
  SAKKE_PUBLIC(15, false, ".4.2", "an identity's SAKKE public key"),
  SAKKE_PRIVATE(16, true, ".4.2", "an identity's SAKKE private key"),
  RFC5091_MASTER_PUBLIC(17, false, ".5.1", "an RFC 5091 master public key"),
  RFC5091_MASTER_PRIVATE(18, true, ".5.1", "an RFC 5091 master key"),
  RFC5091_PUBLIC(19, false, ".5.2", "an identity's RFC 5091 public key"),
  RFC5091_PRIVATE(20, true, ".5.2", "an identity's RFC 5091 private key");

  /** The first byte of every key's fields. */
  public static final byte VERSION = 1;

  static final int CHECKSUM_LENGTH = 8;
  private static final byte[] CHECKSUM_TAG = "PAIRLOCK-V01-CHECKSUM".getBytes(US_ASCII);

  private final byte code;
  private final boolean isPrivate;
  private final String oid;
  private final String description;

  KeyKind(int code, boolean isPrivate, String arcs, String description) {
    this.code = (byte) code;
    this.isPrivate = isPrivate;
    this.oid = KeyInfo.PAIRLOCK_ARC + arcs;
    this.description = description;
  }

  static KeyKind of(KeyInfo info) throws InvalidKeyException {
    for (KeyKind kind : values()) {
      if (kind.isPrivate == info.isPrivate() && kind.oid.equals(info.oid())) {
        return kind;
      }
    }
    throw new InvalidKeyException(
        "the key needs a later release of Pairlock, or is damaged: its algorithm is " + info.oid());
  }

  /** The object identifier of the key's algorithm. */
  public String oid() {
    return oid;
  }

  /** The JCA name of the encoding. */
  public String format() {
    return isPrivate ? "PKCS#8" : "X.509";
  }

  /** The error for a key of this kind where another was wanted. */
  public InvalidKeyException insteadOf(String wanted) {
    return new InvalidKeyException("expected " + wanted + ", but found " + description);
  }

  /** The kind in words, with its article. */
  public String description() {
    return description;
  }

  /** The DER of a key with these fields. Wipes them. */
  public byte[] encode(byte[] fields) {
    byte[] key = Bytes.join(fields, checksum(fields));
    byte[] der = new KeyInfo(isPrivate, oid, key).encode();
    Bytes.wipe(key);
    Bytes.wipe(fields);
    return der;
  }

  /** A changed name, period, scalar or sign bit leaves a well-formed key, but another one. */
  byte[] checksum(byte[] fields) {
    byte[] tagLength = {(byte) CHECKSUM_TAG.length};
    return Arrays.copyOf(
        Sha2.SHA_256.of(tagLength, CHECKSUM_TAG, new byte[] {code}, fields), CHECKSUM_LENGTH);
  }
}

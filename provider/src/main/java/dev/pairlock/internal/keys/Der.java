package dev.pairlock.internal.keys;

import dev.pairlock.internal.bytes.Bytes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.util.function.Function;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Object;

/** Bouncy Castle's ASN.1, held to DER so that a value has one encoding. */
public final class Der {
  private Der() {}

  /** The DER encoding. */
  public static byte[] encode(ASN1Object value) {
    try {
      return value.getEncoded(ASN1Encoding.DER);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * What {@code parser} makes of these bytes.
   *
   * @throws IllegalArgumentException if it refuses them, they hold more than a few values, or they
   *     are not its result in DER
   */
  public static <T extends ASN1Object> T decode(byte[] der, Function<byte[], T> parser) {
    T value;
    byte[] canonical;
    try {
      DerLimits.check(der);
      value = parser.apply(der);
      canonical = encode(value);
    } catch (IOException | RuntimeException e) {
      // Bouncy Castle reports malformed input through many unchecked types.
      throw new IllegalArgumentException("it is not the ASN.1 structure of the standard", e);
    }
    boolean equal = MessageDigest.isEqual(canonical, der);
    Bytes.wipe(canonical);
    if (!equal) {
      throw new IllegalArgumentException("it is not in DER");
    }
    return value;
  }
}

package dev.pairlock.internal.keys;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Map;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1Object;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.jspecify.annotations.Nullable;

/** A PKCS#8 PrivateKeyInfo or an X.509 SubjectPublicKeyInfo, without algorithm parameters. */
@SuppressWarnings("ArrayRecordComponent")
public record KeyInfo(boolean isPrivate, String oid, byte[] key) {
  /** The UUID 722bb125-968f-4753-aa1b-c10e2b32b96d, under the self-service arc for UUIDs. */
  public static final String PAIRLOCK_ARC =
      "1.2.840.113556.1.8000.2554.29227.45349.38543.18259.43547.12652075.3324269";

  /** The keys that people are most likely to offer by mistake. */
  private static final Map<String, String> COMMON_ALGORITHMS =
      Map.of(
          "1.2.840.113549.1.1.1", "RSA",
          "1.2.840.10040.4.1", "DSA",
          "1.2.840.10045.2.1", "EC",
          "1.3.101.110", "X25519",
          "1.3.101.112", "Ed25519");

  /** Reads either structure, and refuses other algorithms than Pairlock's by name. */
  public static KeyInfo decode(byte[] der) throws InvalidKeyException {
    KeyInfo info = parse(der);
    // JDK 17 adds NULL parameters to the key of a certificate before it calls the KeyFactory.
    if (!info.isEncodedAs(der, null)
        && (info.isPrivate || !info.isEncodedAs(der, DERNull.INSTANCE))) {
      throw new InvalidKeyException("the key is damaged: it has extra fields, or is not in DER");
    }
    return info;
  }

  private static KeyInfo parse(byte[] der) throws InvalidKeyException {
    try {
      DerLimits.check(der);
      ASN1Sequence sequence = ASN1Sequence.getInstance(der);
      if (sequence.getObjectAt(0) instanceof ASN1Integer) {
        PrivateKeyInfo info = PrivateKeyInfo.getInstance(sequence);
        String oid = ownOid(info.getPrivateKeyAlgorithm());
        return new KeyInfo(true, oid, info.getPrivateKey().getOctets());
      }
      SubjectPublicKeyInfo info = SubjectPublicKeyInfo.getInstance(sequence);
      return new KeyInfo(false, ownOid(info.getAlgorithm()), info.getPublicKeyData().getOctets());
    } catch (IOException | RuntimeException e) {
      // Bouncy Castle reports malformed input through many unchecked types.
      throw new InvalidKeyException("the key is damaged: it is not X.509 or PKCS#8 in DER", e);
    }
  }

  /** The DER encoding. */
  public byte[] encode() {
    return encode(null);
  }

  private boolean isEncodedAs(byte[] der, @Nullable DERNull parameters) {
    byte[] canonical = encode(parameters);
    boolean equal = MessageDigest.isEqual(canonical, der);
    Arrays.fill(canonical, (byte) 0);
    return equal;
  }

  private byte[] encode(@Nullable DERNull parameters) {
    AlgorithmIdentifier algorithm =
        new AlgorithmIdentifier(new ASN1ObjectIdentifier(oid), parameters);
    try {
      ASN1Object info =
          isPrivate ? new PrivateKeyInfo(algorithm, key) : new SubjectPublicKeyInfo(algorithm, key);
      return info.getEncoded(ASN1Encoding.DER);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String ownOid(AlgorithmIdentifier algorithm) throws InvalidKeyException {
    String oid = algorithm.getAlgorithm().getId();
    if (!oid.startsWith(PAIRLOCK_ARC + ".")) {
      throw new InvalidKeyException(
          "not a Pairlock key: its algorithm is " + COMMON_ALGORITHMS.getOrDefault(oid, oid));
    }
    return oid;
  }
}

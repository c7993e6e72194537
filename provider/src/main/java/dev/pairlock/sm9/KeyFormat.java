package dev.pairlock.sm9;

import static dev.pairlock.internal.keys.KeyDecoder.damaged;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.Der;
import dev.pairlock.internal.keys.KeyInfo;
import dev.pairlock.internal.keys.Pem;
import dev.pairlock.internal.scheme.Uncompressed;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Point;
import dev.pairlock.pairing.PointGroup;
import dev.pairlock.pairing.Scalar;
import java.security.InvalidKeyException;
import java.util.Arrays;
import org.bouncycastle.asn1.ASN1BitString;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.jspecify.annotations.Nullable;

/** Bouncy Castle's X.509 and PKCS#8 for SM9 keys. docs/formats/sm9.md has the bytes. */
final class KeyFormat {
  private static final int SCALAR_LENGTH = 32;

  /** A master public key has no secret, and a private key usually has no master point. */
  @SuppressWarnings("ArrayRecordComponent")
  private record Contents(Family family, byte @Nullable [] secret, byte @Nullable [] masterPoint) {}

  private KeyFormat() {}

  static byte[] encodePublic(Family family, byte[] point) {
    return new KeyInfo(false, family.oid().getId(), point).encode();
  }

  /** Wipes {@code secret}. */
  static byte[] encodePrivate(Family family, byte[] secret) {
    byte[] wrapped = Der.encode(new DEROctetString(secret));
    byte[] der = new KeyInfo(true, family.oid().getId(), wrapped).encode();
    Bytes.wipe(secret);
    Bytes.wipe(wrapped);
    return der;
  }

  /** A master key of either family, public or private. */
  static Sm9Key decodeMaster(byte[] der) throws InvalidKeyException {
    Contents contents = parse(der);
    byte[] secret = contents.secret();
    byte[] point = contents.masterPoint();
    try {
      if (secret != null) {
        return masterKey(contents.family(), secret, point);
      }
      Pairing e = Curve.pairing();
      byte[] bytes = point == null ? new byte[0] : point;
      return contents.family() == Family.SIGNING
          ? new Sm9SigningMasterPublicKey(Uncompressed.decode(e.g2(), bytes))
          : new Sm9EncryptionMasterPublicKey(Uncompressed.decode(e.g1(), bytes));
    } catch (IllegalArgumentException e) {
      throw damaged(String.valueOf(e.getMessage()));
    }
  }

  /** The point of a user's private key. */
  static <P extends Point<P>> P decodeUser(byte[] der, Family family, PointGroup<P> group)
      throws InvalidKeyException {
    Contents contents = parse(der);
    byte[] secret = contents.secret();
    if (secret == null) {
      throw new InvalidKeyException("expected a user's private key, but found a master public key");
    }
    try {
      if (contents.family() != family) {
        throw new InvalidKeyException(
            "expected a key for " + family.algorithm + ", not " + contents.family().algorithm);
      }
      if (secret.length == SCALAR_LENGTH) {
        throw new InvalidKeyException("expected a user's private key, but found a master key");
      }
      return Uncompressed.decode(group, secret);
    } catch (IllegalArgumentException e) {
      throw damaged(String.valueOf(e.getMessage()));
    } finally {
      Bytes.wipe(secret);
    }
  }

  static InvalidKeyException notThePrivateKeyFor(Sm9Key publicKey) {
    return new InvalidKeyException("the private key does not belong to the " + publicKey);
  }

  private static Sm9Key masterKey(Family family, byte[] secret, byte @Nullable [] point)
      throws InvalidKeyException {
    try {
      if (secret.length > SCALAR_LENGTH && secret[0] == 4) {
        throw new InvalidKeyException(
            "a user's private key does not say whose it is: read it with its master public key"
                + " and its identity");
      }
      Scalar k = Curve.pairing().scalars().decode(secret);
      if (k.isZero()) {
        throw damaged("its secret is zero");
      }
      Sm9Key key =
          family == Family.SIGNING ? new Sm9SigningMasterKey(k) : new Sm9EncryptionMasterKey(k);
      if (point != null && !Arrays.equals(point, key.label())) {
        throw damaged("its public key does not match its secret");
      }
      return key;
    } finally {
      Bytes.wipe(secret);
    }
  }

  private static Contents parse(byte[] der) throws InvalidKeyException {
    if (der.length > Pem.MAX_LENGTH) {
      throw new InvalidKeyException("the key is larger than the limit of 1 MiB");
    }
    try {
      ASN1Sequence sequence = Der.decode(der, ASN1Sequence::getInstance);
      if (sequence.getObjectAt(0) instanceof ASN1Integer) {
        return parsePrivate(Der.decode(der, PrivateKeyInfo::getInstance));
      }
      SubjectPublicKeyInfo info = SubjectPublicKeyInfo.getInstance(sequence);
      return new Contents(familyOf(info.getAlgorithm()), null, info.getPublicKeyData().getOctets());
    } catch (RuntimeException e) {
      // Bouncy Castle reports malformed input through many unchecked types.
      throw new InvalidKeyException("the key is damaged: it is not X.509 or PKCS#8 in DER", e);
    }
  }

  private static Contents parsePrivate(PrivateKeyInfo info) throws InvalidKeyException {
    Family family = familyOf(info.getPrivateKeyAlgorithm());
    if (info.getAttributes() != null) {
      throw damaged("it has attributes");
    }
    byte[] wrapped = info.getPrivateKey().getOctets();
    byte[] secret = Der.decode(wrapped, ASN1OctetString::getInstance).getOctets();
    Bytes.wipe(wrapped);
    ASN1BitString point = info.getPublicKeyData();
    return new Contents(family, secret, point == null ? null : point.getOctets());
  }

  private static Family familyOf(AlgorithmIdentifier algorithm) throws InvalidKeyException {
    for (Family family : Family.values()) {
      if (family.oid().equals(algorithm.getAlgorithm())) {
        // JDK 17 adds NULL parameters to the key of a certificate before it calls the KeyFactory.
        if (algorithm.getParameters() != null && !(algorithm.getParameters() instanceof DERNull)) {
          throw damaged("its algorithm has parameters");
        }
        return family;
      }
    }
    throw new InvalidKeyException("not an SM9 key: its algorithm is " + algorithm.getAlgorithm());
  }
}

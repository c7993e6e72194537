package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;

/** The hash functions of RFC 5091, and what it and RFC 6508 build on them. */
enum Hash {
  SHA_1("SHA-1", "1.3.14.3.2.26", 20),
  SHA_224("SHA-224", "2.16.840.1.101.3.4.2.4", 28),
  SHA_256("SHA-256", "2.16.840.1.101.3.4.2.1", 32),
  SHA_384("SHA-384", "2.16.840.1.101.3.4.2.2", 48),
  SHA_512("SHA-512", "2.16.840.1.101.3.4.2.3", 64);

  final String algorithm;
  final String oid;
  final int length;

  Hash(String algorithm, String oid, int length) {
    this.algorithm = algorithm;
    this.oid = oid;
    this.length = length;
  }

  /** By its JCA name or its object identifier. */
  static Hash named(String name) {
    for (Hash hash : values()) {
      if (hash.algorithm.equalsIgnoreCase(name) || hash.oid.equals(name)) {
        return hash;
      }
    }
    throw new IllegalArgumentException(
        "the hash must be SHA-1, SHA-224, SHA-256, SHA-384 or SHA-512, not " + name);
  }

  /** The hash of the parts, joined. */
  byte[] of(byte[]... parts) {
    MessageDigest digest = newDigest();
    for (byte[] part : parts) {
      digest.update(part);
    }
    byte[] hash = digest.digest();
    digest.reset(); // It keeps its last output until then.
    return hash;
  }

  /** RFC 5091's HashToRange (4.1.1), before the reduction. */
  byte[] wide(byte[] input) {
    byte[] first = of(new byte[length], input);
    return Bytes.joinAndWipe(first, of(first, input));
  }

  /** BB1's hash in two passes (6.4.1). */
  byte[] dual(byte[]... parts) {
    byte[] input = Bytes.join(parts);
    byte[] first = of(input);
    byte[] second = of(first, input);
    Bytes.wipe(input);
    return Bytes.joinAndWipe(second, first);
  }

  /**
   * RFC 5091's HashBytes (4.2.1), from the hash of its seed, which this wipes. RFC 6508's
   * HashToIntegerRange (5.1) reduces the same bytes.
   */
  byte[] expand(byte[] key, int count) {
    MessageDigest digest = newDigest();
    byte[] output = new byte[count];
    byte[] chain = new byte[length];
    for (int at = 0; at < count; at += length) {
      chain = digest.digest(chain);
      digest.update(chain);
      byte[] block = digest.digest(key);
      System.arraycopy(block, 0, output, at, Math.min(length, count - at));
      Bytes.wipe(block);
    }
    digest.reset();
    Bytes.wipe(key);
    return output;
  }

  /** The value xor HashBytes of the seed. */
  byte[] mask(byte[] value, byte[] seed) {
    return Bytes.masked(value, expand(of(seed), value.length));
  }

  private MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance(algorithm);
    } catch (NoSuchAlgorithmException e) {
      throw new ProviderException("this JVM has no " + algorithm, e);
    }
  }
}

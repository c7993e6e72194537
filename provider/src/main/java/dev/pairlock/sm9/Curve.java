package dev.pairlock.sm9;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.scheme.Uncompressed;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import java.security.MessageDigest;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Arrays;

/** The standard's curve, and the forms in which it writes points and draws scalars. */
final class Curve {
  /** The bytes of {@code x || y} in G1: the bare form, which is hashed and sent. */
  static final int BARE_LENGTH = 64;

  static final SecureRandom DEFAULT_RANDOM = new SecureRandom();

  /** A draw fails at most three times in ten, so only a broken source uses these up. */
  static final int DRAWS = 128;

  private Curve() {}

  /** Not a constant, so that a library that fails to load gives its reason at every call. */
  static Pairing pairing() {
    return Pairing.named("SM9");
  }

  /**
   * A scalar other than zero. It takes 32 bytes at a time until they are one, as Bouncy Castle
   * does, so a source that replays the standard's examples gives the standard's results.
   */
  static Scalar random(SecureRandom random) {
    byte[] bytes = new byte[pairing().scalars().encodedLength()];
    for (int draw = 0; draw < DRAWS; draw++) {
      random.nextBytes(bytes);
      Scalar scalar = pairing().scalars().reduce(bytes);
      byte[] reduced = scalar.encode();
      boolean inRange = MessageDigest.isEqual(reduced, bytes) && !scalar.isZero();
      Bytes.wipe(reduced);
      Bytes.wipe(bytes);
      if (inRange) {
        return scalar;
      }
    }
    throw brokenRandom();
  }

  static ProviderException brokenRandom() {
    return new ProviderException("the SecureRandom is broken: it gives no usable value");
  }

  /** Like {@link Uncompressed#decode}, for the bare form. */
  static G1 decodeBare(byte[] bare) {
    if (bare.length != BARE_LENGTH) {
      throw new IllegalArgumentException("it has " + bare.length + " bytes, not " + BARE_LENGTH);
    }
    return Uncompressed.decode(pairing().g1(), withPrefix(bare));
  }

  static byte[] bare(byte[] uncompressed) {
    return Arrays.copyOfRange(uncompressed, 1, uncompressed.length);
  }

  static byte[] withPrefix(byte[] bare) {
    return Bytes.join(new byte[] {Uncompressed.PREFIX}, bare);
  }
}

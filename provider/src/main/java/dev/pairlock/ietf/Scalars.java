package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.pairing.InvalidEncodingException;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import java.security.ProviderException;
import java.security.SecureRandom;

/** Draws and reads the integers modulo q that the two standards use. */
final class Scalars {
  static final SecureRandom DEFAULT_RANDOM = new SecureRandom();

  private Scalars() {}

  /** From 2 to q - 1. The orders are so large that only a broken source gives 0 or 1. */
  static Scalar random(Pairing e, SecureRandom random) {
    Scalar k = e.scalars().random(random);
    if (isBelowTwo(k)) {
      throw brokenRandom();
    }
    return k;
  }

  static ProviderException brokenRandom() {
    return new ProviderException("the SecureRandom is broken: it gives no usable value");
  }

  static boolean isBelowTwo(Scalar k) {
    return k.isZero() || k.equals(k.pairing().scalars().one());
  }

  /**
   * The big-endian number, which may be shorter than q.
   *
   * @throws IllegalArgumentException if it is longer than q or not below it
   */
  static Scalar decode(Pairing e, byte[] number, String what) {
    int length = e.scalars().encodedLength();
    if (number.length > length) {
      throw new IllegalArgumentException(what + " has more than " + length + " bytes");
    }
    byte[] padded = Bytes.join(new byte[length - number.length], number);
    try {
      return e.scalars().decode(padded);
    } catch (InvalidEncodingException fault) {
      throw new IllegalArgumentException(what + " is not below the order q", fault);
    } finally {
      Bytes.wipe(padded);
    }
  }

  /** Wipes the bytes. */
  static Scalar reduce(Pairing e, byte[] bytes) {
    Scalar k = e.scalars().reduce(bytes);
    Bytes.wipe(bytes);
    return k;
  }
}

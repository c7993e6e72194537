package dev.pairlock.general;

import java.util.concurrent.CancellationException;

/** The sizes past which parameters are refused, and the ways in which work on them stops. */
final class Limits {
  static final int PRIME_BITS = 16_384;
  static final int EMBEDDING_DEGREE = 64;
  static final int FIELD_BITS = 65_536;

  private Limits() {}

  static void checkDegree(int k) {
    require(
        k >= 1 && k <= EMBEDDING_DEGREE,
        "the embedding degree must be from 1 to " + EMBEDDING_DEGREE + ", not " + k);
  }

  static void checkField(long primeBits, int k) {
    checkDegree(k);
    require(
        primeBits <= PRIME_BITS, "p has " + primeBits + " bits, and the limit is " + PRIME_BITS);
    require(
        primeBits * k <= FIELD_BITS,
        "the extension field has " + primeBits * k + " bits, and the limit is " + FIELD_BITS);
  }

  /** So many random numbers of this size hold no prime about once in e⁹⁰ times. */
  static long triesForPrime(int bits) {
    return 64L * bits;
  }

  /** For quoting in an error. */
  static String shortened(String name) {
    return name.length() <= 64 ? name : name.substring(0, 64) + "...";
  }

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }

  /** The thread stays interrupted. */
  static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the search was interrupted");
    }
  }
}

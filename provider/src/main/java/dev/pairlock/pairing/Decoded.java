package dev.pairlock.pairing;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A decoded value, or the reason that there is none. */
final class Decoded {
  /** Indexed by {@code Status} in {@code native/src/encoding/status.hpp}. */
  private static final List<String> FAULTS =
      List.of(
          "",
          "its flag bits contradict its length or its value",
          "it holds a number that is not below the modulus",
          "it is not on the curve",
          "it is not in the subgroup of prime order");

  static final int BAD_FLAGS = 1;
  static final int NOT_REDUCED = 2;
  static final int NOT_ON_CURVE = 3;
  static final int NOT_IN_GROUP = 4;

  private final long[] words;
  private final @Nullable String fault;

  private Decoded(long[] words, @Nullable String fault) {
    this.words = words;
    this.fault = fault;
  }

  /** From a native decoder's result, which is a status word and then the value. Wipes it. */
  static Decoded of(long[] result, String what) {
    int status = (int) result[0];
    Decoded decoded =
        status == 0
            ? new Decoded(Arrays.copyOfRange(result, 1, result.length), null)
            : invalid(what, FAULTS.get(status));
    Arrays.fill(result, 0);
    return decoded;
  }

  /** What {@link #of} takes, for a valid value. */
  static long[] valid(long[] words) {
    long[] result = new long[1 + words.length];
    System.arraycopy(words, 0, result, 1, words.length);
    return result;
  }

  /** Likewise for an invalid one. */
  static long[] refused(int status) {
    return new long[] {status};
  }

  static Decoded wrongLength(String what, int actual, Object expected) {
    return invalid(what, "it has " + actual + " bytes, not " + expected);
  }

  static Decoded invalid(String what, String fault) {
    return new Decoded(new long[0], "invalid " + what + ": " + fault);
  }

  boolean isValid() {
    return fault == null;
  }

  long[] orThrow() {
    if (fault != null) {
      throw new InvalidEncodingException(fault);
    }
    return words;
  }

  long[] orThrowAt(int index) {
    if (fault != null) {
      throw new InvalidEncodingException("at index " + index + ", " + fault);
    }
    return words;
  }
}

package dev.pairlock.pairing;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.bouncycastle.util.BigIntegers;

/** Lists of integers below a bound, as big-endian bytes of one length each. Not constant-time. */
record Coefficients(BigInteger bound) {
  static int length(BigInteger bound) {
    return (bound.subtract(BigInteger.ONE).bitLength() + Byte.SIZE - 1) / Byte.SIZE;
  }

  static List<BigInteger> reversed(List<BigInteger> coefficients) {
    List<BigInteger> copy = new ArrayList<>(coefficients);
    Collections.reverse(copy);
    return copy;
  }

  int length() {
    return length(bound);
  }

  byte[] write(List<BigInteger> coefficients) {
    int length = length();
    byte[] bytes = new byte[coefficients.size() * length];
    for (int i = 0; i < coefficients.size(); i++) {
      BigIntegers.asUnsignedByteArray(coefficients.get(i), bytes, i * length, length);
    }
    return bytes;
  }

  /** They may not be {@link #areReduced}. */
  List<BigInteger> read(byte[] bytes, int from, int count) {
    int length = length();
    return IntStream.range(0, count)
        .mapToObj(i -> new BigInteger(1, bytes, from + i * length, length))
        .toList();
  }

  boolean areReduced(List<BigInteger> coefficients) {
    return coefficients.stream().allMatch(c -> c.signum() >= 0 && c.compareTo(bound) < 0);
  }

  /**
   * The coefficients themselves, if there are this many and they are reduced.
   *
   * @throws InvalidEncodingException otherwise
   */
  List<BigInteger> checked(List<BigInteger> coefficients, int count, String what) {
    if (coefficients.size() != count) {
      Decoded.invalid(what, "it has " + coefficients.size() + " coefficients, not " + count)
          .orThrow();
    }
    if (!areReduced(coefficients)) {
      Decoded.invalid(what, "a coefficient is negative or not below the modulus").orThrow();
    }
    return coefficients;
  }

  /** Like {@link #checked}, for the bytes of exactly this many. */
  List<BigInteger> decode(byte[] bytes, int count, String what) {
    if (bytes.length != count * length()) {
      Decoded.wrongLength(what, bytes.length, count * length()).orThrow();
    }
    return checked(read(bytes, 0, count), count, what);
  }
}

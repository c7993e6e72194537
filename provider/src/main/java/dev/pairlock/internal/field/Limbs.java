package dev.pairlock.internal.field;

import static java.math.BigInteger.ONE;

import dev.pairlock.internal.nativelib.NativeLibrary;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/** Where the 52-bit limbs of a polynomial's coefficients lie: see {@code general/grid.hpp}. */
final class Limbs {
  static final int BITS = 52;

  /** Fewer coefficients than these are faster one at a time. */
  private static final int FEWEST_IN_LANES = 3;

  /** Two coefficients are faster in lanes up to this many limbs. */
  private static final int MOST_FOR_PAIRS = 11;

  final int count;
  final int degree;
  final boolean inLanes;
  private final BigInteger prime;
  private final BigInteger radixInverse;

  Limbs(BigInteger prime, int degree) {
    this.prime = prime;
    this.degree = degree;
    count = (prime.bitLength() + BITS - 1) / BITS;
    inLanes =
        NativeLibrary.get().hasLanes()
            && (degree >= FEWEST_IN_LANES || (degree == 2 && count <= MOST_FOR_PAIRS));
    radixInverse = radix().modInverse(prime);
  }

  BigInteger radix() {
    return ONE.shiftLeft(BITS * (count + 1));
  }

  int size() {
    return Assembler.aligned(count * (inLanes ? Assembler.aligned(degree) : degree));
  }

  int limbStride() {
    return inLanes ? Assembler.aligned(degree) : 1;
  }

  int position(int coefficient) {
    return inLanes ? coefficient : coefficient * count;
  }

  /** In Montgomery form. */
  long[] write(List<BigInteger> coefficients) {
    long[] words = new long[size()];
    for (int c = 0; c < coefficients.size(); c++) {
      if (coefficients.get(c).signum() != 0) {
        long[] limbs = split(coefficients.get(c).shiftLeft(BITS * (count + 1)).mod(prime), count);
        for (int i = 0; i < count; i++) {
          words[position(c) + i * limbStride()] = limbs[i];
        }
      }
    }
    return words;
  }

  List<BigInteger> read(long[] words) {
    return IntStream.range(0, degree)
        .mapToObj(c -> join(words, position(c), count).multiply(radixInverse).mod(prime))
        .toList();
  }

  static long[] split(BigInteger integer, int count) {
    return IntStream.range(0, count)
        .mapToLong(i -> integer.shiftRight(i * BITS).longValue() & ((1L << BITS) - 1))
        .toArray();
  }

  private BigInteger join(long[] words, int from, int length) {
    if (length == 1) {
      return BigInteger.valueOf(words[from]);
    }
    int half = length / 2;
    return join(words, from + half * limbStride(), length - half)
        .shiftLeft(half * BITS)
        .or(join(words, from, half));
  }
}

package dev.pairlock.internal.integers;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A plan to reduce a product modulo p = f(2^w), for any w, with its bounds proved.
 *
 * <p>Each run of the {@link SolinasMatrix} adds a multiple of one slice of the product's bits. With
 * {@code offset}, a multiple of p, their sum lies between zero and {@code most}. Its top word then
 * gives a quotient as in Barrett's method, which leaves less than 2p.
 *
 * @param shift the quotient is the sum over 2^shift, times {@code reciprocal}, over 2^64
 */
public record SolinasReduction(
    BigInteger modulus,
    int inputBits,
    List<Slice> slices,
    BigInteger offset,
    BigInteger most,
    int shift,
    BigInteger reciprocal) {
  /** The top word has this many bits, so that truncating the reciprocal costs at most 1/4. */
  private static final int TOP_BITS = 62;

  /** The input's bits from {@code from} on, times the factor, go to the bits from {@code to} on. */
  public record Slice(int from, int to, int length, BigInteger factor) {
    private BigInteger extreme() {
      return ONE.shiftLeft(length).subtract(ONE).shiftLeft(to).multiply(factor);
    }
  }

  /**
   * For inputs of twice as many bits as p.
   *
   * @throws IllegalArgumentException if p is below 2, or a sum could overflow
   */
  public static SolinasReduction of(List<BigInteger> f, int wordBits) {
    return of(f, wordBits, 0);
  }

  /** Likewise for inputs of this many bits more, such as sums of products. */
  public static SolinasReduction of(List<BigInteger> f, int wordBits, int extraBits) {
    BigInteger p = new RationalPolynomial(f, ONE).numeratorAt(ONE.shiftLeft(wordBits));
    if (p.compareTo(ONE) <= 0) {
      throw new IllegalArgumentException("the polynomial's value must be above 1");
    }
    int inputBits = 2 * p.bitLength() + extraBits;
    List<Slice> slices = slices(f, wordBits, inputBits);
    // A word's terms and carry share a signed sum of 128 bits.
    BigInteger weight =
        slices.stream().map(slice -> slice.factor.abs()).reduce(ZERO, BigInteger::add);
    require(weight.bitLength() < TOP_BITS);

    BigInteger offset = extreme(slices, -1).negate().add(p).subtract(ONE).divide(p).multiply(p);
    BigInteger most = extreme(slices, 1).add(offset).max(p);
    int shift = Math.max(0, most.bitLength() - TOP_BITS);
    // The bits below the top word cost the quotient at most 1/2, so it is short by at most one.
    require(ONE.shiftLeft(shift + 1).compareTo(p) <= 0);
    return new SolinasReduction(
        p, inputBits, slices, offset, most, shift, ONE.shiftLeft(shift + Long.SIZE).divide(p));
  }

  private static List<Slice> slices(List<BigInteger> f, int wordBits, int inputBits) {
    int low = (f.size() - 1) * wordBits;
    List<Slice> slices = new ArrayList<>(List.of(new Slice(0, 0, Math.min(low, inputBits), ONE)));
    int rows = (inputBits - low + wordBits - 1) / wordBits;
    for (SolinasMatrix.Run run : SolinasMatrix.of(f, rows).runs()) {
      int from = low + run.row() * wordBits;
      int length = Math.min(run.length() * wordBits, inputBits - from);
      slices.add(new Slice(from, run.column() * wordBits, length, run.entry()));
    }
    return List.copyOf(slices);
  }

  private static BigInteger extreme(List<Slice> slices, int sign) {
    return slices.stream()
        .filter(slice -> slice.factor.signum() == sign)
        .map(Slice::extreme)
        .reduce(ZERO, BigInteger::add);
  }

  private static void require(boolean isSafe) {
    if (!isSafe) {
      throw new IllegalArgumentException(
          "the reduction weight is so large that a sum could overflow");
    }
  }
}

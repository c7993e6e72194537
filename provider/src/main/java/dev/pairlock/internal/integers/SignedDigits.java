package dev.pairlock.internal.integers;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A positive integer in base two, highest digit first, with digits that are zero or odd. */
public record SignedDigits(List<Integer> digits) {
  /** About what an addition costs in doublings, in the target group. */
  private static final int ADDITION = 3;

  /** The cheapest of plain binary and the non-adjacent forms up to this width. */
  public static SignedDigits cheapest(BigInteger k, int maxWidth) {
    return IntStream.rangeClosed(1, maxWidth)
        .mapToObj(width -> recode(k, width))
        .min(Comparator.comparingInt(SignedDigits::cost))
        .orElseThrow();
  }

  /** How many of the multiples 1, 3, 5 and so on the digits need. */
  public int oddMultiples() {
    return digits.stream().mapToInt(Math::abs).max().orElseThrow() / 2 + 1;
  }

  public int cost() {
    int additions = (int) digits.stream().filter(digit -> digit != 0).count() + oddMultiples();
    return digits.size() + ADDITION * additions;
  }

  /** Width 1 is plain binary. A top digit that fits is taken whole, which can save a doubling. */
  public static SignedDigits recode(BigInteger k, int width) {
    List<Integer> digits = new ArrayList<>();
    for (BigInteger rest = k; rest.signum() > 0; ) {
      int low = rest.intValue() & ((1 << width) - 1);
      boolean borrows = width > 1 && low >> (width - 1) != 0 && rest.bitLength() > width;
      int digit = !rest.testBit(0) ? 0 : low - (borrows ? 1 << width : 0);
      if (width > 1 && digit >> (width - 1) > 0) {
        digit -= 1 << (width - 1);
      }
      digits.add(digit);
      rest = rest.subtract(BigInteger.valueOf(digit)).shiftRight(1);
    }
    Collections.reverse(digits);
    return new SignedDigits(digits);
  }

  /** Sliding windows with no negative digit, for groups in which negation is dear. */
  public static SignedDigits windows(BigInteger k, int width) {
    List<Integer> digits = new ArrayList<>();
    for (BigInteger rest = k; rest.signum() > 0; ) {
      int digit = rest.testBit(0) ? rest.intValue() & ((1 << width) - 1) : 0;
      digits.add(digit);
      rest = rest.subtract(BigInteger.valueOf(digit)).shiftRight(1);
    }
    Collections.reverse(digits);
    return new SignedDigits(digits);
  }
}

package dev.pairlock.internal.engine.small;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** An integer of zero or more in base three, highest digit first, with signed digits. */
record TernaryDigits(List<Integer> digits) {
  private static final BigInteger THREE = BigInteger.valueOf(3);
  private static final int WIDEST = 3;

  /** The width that takes the fewest additions, with those of its table. */
  static TernaryDigits cheapest(BigInteger k) {
    return IntStream.rangeClosed(1, WIDEST)
        .mapToObj(width -> recode(k, width))
        .min(Comparator.comparingLong(TernaryDigits::additions))
        .orElseThrow();
  }

  /** Width 1 gives the digits 0, 1 and -1 of the paper's section 7.2. */
  static TernaryDigits recode(BigInteger k, int width) {
    BigInteger window = THREE.pow(width);
    int size = window.intValue();
    List<Integer> digits = new ArrayList<>();
    for (BigInteger rest = k; rest.signum() > 0; ) {
      int low = rest.mod(window).intValue();
      int digit = low % 3 == 0 ? 0 : low - (2 * low > size ? size : 0);
      digits.add(digit);
      rest = rest.subtract(BigInteger.valueOf(digit)).divide(THREE);
    }
    Collections.reverse(digits);
    return new TernaryDigits(digits);
  }

  /** Triple and add, in a law whose radix is 3. */
  <T> T multiply(RadixLaw<T> law, T base) {
    if (digits.isEmpty()) {
      return law.identity();
    }
    List<T> table = new ArrayList<>(List.of(law.identity(), base));
    int largest = largest();
    for (int n = 2; n <= largest; n++) {
      table.add(n % 3 == 0 ? law.timesRadix(table.get(n / 3)) : law.add(table.get(n - 1), base));
    }
    T sum = table.get(digits.get(0));
    for (int digit : digits.subList(1, digits.size())) {
      sum = law.timesRadix(sum);
      if (digit != 0) {
        sum = law.add(sum, digit > 0 ? table.get(digit) : law.negate(table.get(-digit)));
      }
    }
    return sum;
  }

  private int largest() {
    return digits.stream().mapToInt(Math::abs).max().orElse(0);
  }

  private long additions() {
    return digits.stream().filter(digit -> digit != 0).count() + largest() - largest() / 3;
  }
}

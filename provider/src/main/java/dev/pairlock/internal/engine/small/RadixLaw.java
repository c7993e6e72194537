package dev.pairlock.internal.engine.small;

import dev.pairlock.internal.group.Law;
import dev.pairlock.internal.group.Multiples;
import java.math.BigInteger;

/**
 * A group in which multiplying by the characteristic costs less than adding.
 *
 * @param <T> its elements
 */
interface RadixLaw<T> extends Law<T> {
  /** 2 or 3. */
  int radix();

  T timesRadix(T a);

  /** For k of zero or more, in base p, with windows that suit its length and weight. */
  default T multiply(T base, BigInteger k) {
    return radix() == 2
        ? Multiples.multiply(this, base, k)
        : TernaryDigits.cheapest(k).multiply(this, base);
  }
}

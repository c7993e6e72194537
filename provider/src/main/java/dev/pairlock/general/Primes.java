package dev.pairlock.general;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.Traces;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The primality test of Baillie and Wagstaff, "Lucas pseudoprimes" (1980), which no composite is
 * known to pass. The JDK's has the same parts, but its Lucas sequence is several times as slow.
 */
final class Primes {
  private static final int[] SMALL = below(1 << 16);

  private Primes() {}

  static boolean isPrime(BigInteger n) {
    if (n.compareTo(TWO) < 0 || hasSmallFactor(n)) {
      return false;
    }
    return n.bitLength() <= Short.SIZE || (passesMillerRabin(n) && passesLucas(n));
  }

  /** A proper one. The larger n is, the more divisions are worth an exponentiation saved. */
  static boolean hasSmallFactor(BigInteger n) {
    int count = Math.min(SMALL.length, 60 + n.bitLength() / 2);
    for (int i = 0; i + 1 < count; i += 2) {
      long rest = n.mod(BigInteger.valueOf((long) SMALL[i] * SMALL[i + 1])).longValue();
      for (int j = i; j < i + 2; j++) {
        if (rest % SMALL[j] == 0) {
          return !n.equals(BigInteger.valueOf(SMALL[j]));
        }
      }
    }
    return false;
  }

  /** Of a positive n, the largest prime factor if all are below 2¹⁶, and otherwise the rest. */
  static BigInteger withoutSmallFactors(BigInteger n) {
    BigInteger rest = n;
    for (int small : SMALL) {
      BigInteger prime = BigInteger.valueOf(small);
      while (rest.compareTo(prime) > 0 && rest.mod(prime).signum() == 0) {
        rest = rest.divide(prime);
      }
    }
    return rest;
  }

  /** A random integer from start up to, and not including, end. The bias is below 2⁻⁶⁴. */
  static BigInteger between(BigInteger start, BigInteger end, RandomGenerator random) {
    BigInteger count = end.subtract(start);
    byte[] bytes = new byte[count.bitLength() / Byte.SIZE + 9];
    random.nextBytes(bytes);
    return new BigInteger(1, bytes).mod(count).add(start);
  }

  /** Jacobi's symbol (a/n), for a positive odd n. */
  static int jacobi(BigInteger a, BigInteger n) {
    int sign = 1;
    BigInteger bottom = n;
    BigInteger top = a.mod(n);
    while (top.signum() != 0) {
      int twos = top.getLowestSetBit();
      BigInteger odd = top.shiftRight(twos);
      sign *= twos % 2 == 1 && bottom.testBit(1) != bottom.testBit(2) ? -1 : 1;
      sign *= odd.testBit(1) && bottom.testBit(1) ? -1 : 1;
      top = bottom.mod(odd);
      bottom = odd;
    }
    return bottom.equals(ONE) ? sign : 0;
  }

  private static boolean passesMillerRabin(BigInteger n) {
    BigInteger minusOne = n.subtract(ONE);
    int twos = minusOne.getLowestSetBit();
    BigInteger power = TWO.modPow(minusOne.shiftRight(twos), n);
    if (power.equals(ONE)) {
      return true;
    }
    for (int i = 1; i < twos && !power.equals(minusOne); i++) {
      power = power.multiply(power).mod(n);
    }
    return power.equals(minusOne);
  }

  /** With Q = 1, and the least P for which P² - 4 is no square. A square n has no such P. */
  private static boolean passesLucas(BigInteger n) {
    long first = 3;
    while (jacobi(BigInteger.valueOf(first * first - 4), n) >= 0) {
      if (++first == 64 && n.sqrt().pow(2).equals(n)) {
        return false;
      }
    }
    Extension ring = Extension.primeField(n);
    Value two = ring.of(2);
    int twos = n.add(ONE).getLowestSetBit();
    Value term = Traces.lucas(ring.of(first), n.add(ONE).shiftRight(twos));
    if (term.isEqualTo(two) || term.isEqualTo(two.negate())) {
      return true;
    }
    for (int i = 1; i < twos; i++) {
      if (term.isZero()) {
        return true;
      }
      term = term.square().minus(two);
    }
    return false;
  }

  private static int[] below(int bound) {
    BitSet composite = new BitSet(bound);
    for (int factor = 2; factor * factor < bound; factor = composite.nextClearBit(factor + 1)) {
      for (int multiple = factor * factor; multiple < bound; multiple += factor) {
        composite.set(multiple);
      }
    }
    return IntStream.range(2, bound).filter(n -> !composite.get(n)).toArray();
  }
}

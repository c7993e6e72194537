package dev.pairlock.internal.field;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Describes an extension to native code, as {@code general/extension.hpp} reads it. */
final class ExtensionTable {
  private static final int MARGIN = 16;

  /** With factors that sum to no more, folding by additions cannot overflow a limb. */
  private static final BigInteger MOST_WEIGHT = BigInteger.valueOf(256);

  /** How much folding may enlarge a sum. The radix has 52 bits to spare, and products take 6. */
  private static final int MOST_GROWTH_BITS = 36;

  private static final int MOST_TERMS = 4;

  private ExtensionTable() {}

  /** For the field in which xⁿ is the polynomial {@code tail}, of lower degree. */
  static long[] of(BigInteger p, Limbs limbs, List<BigInteger> tail) {
    List<BigInteger> factors = tail.stream().map(c -> Vectors.leastResidue(c, p)).toList();
    List<Integer> powers =
        IntStream.iterate(limbs.degree - 1, i -> i >= 0, i -> i - 1)
            .filter(i -> factors.get(i).signum() != 0)
            .boxed()
            .toList();
    boolean isSparse = !powers.isEmpty() && powers.size() <= MOST_TERMS && isLight(factors);

    LongStream.Builder table = LongStream.builder();
    table.add(limbs.inLanes ? 1 : 0).add(limbs.degree).add(limbs.count);
    table.add(isSparse ? powers.size() : 0);
    BigInteger negatedInverse = p.negate().modInverse(limbs.radix());
    for (BigInteger integer : List.of(p, negatedInverse)) {
      LongStream.of(new long[MARGIN]).forEach(table);
      LongStream.of(Limbs.split(integer, limbs.count + 1)).forEach(table);
    }
    LongStream.of(new long[MARGIN]).forEach(table);
    if (isSparse) {
      powers.forEach(i -> table.add(i).add(factors.get(i).longValueExact()));
    } else if (limbs.degree > 1) {
      List<List<BigInteger>> columns =
          highPowers(tail).stream().map(c -> c.stream().map(x -> x.mod(p)).toList()).toList();
      LongStream.of(LinearMap.table(limbs, limbs, columns)).forEach(table);
    }
    return table.build().toArray();
  }

  private static boolean isLight(List<BigInteger> factors) {
    List<BigInteger> sizes = factors.stream().map(BigInteger::abs).toList();
    return Vectors.valueAt(ONE, sizes).compareTo(MOST_WEIGHT) <= 0
        && highPowers(sizes).stream()
                .flatMap(List::stream)
                .reduce(ZERO, BigInteger::add)
                .bitLength()
            <= MOST_GROWTH_BITS;
  }

  /** xⁿ to x²ⁿ⁻², over the integers. */
  private static List<List<BigInteger>> highPowers(List<BigInteger> tail) {
    int n = tail.size();
    List<List<BigInteger>> powers = new ArrayList<>();
    for (List<BigInteger> power = tail; powers.size() < n - 1; ) {
      powers.add(power);
      power = Vectors.plus(Vectors.shifted(power.subList(0, n - 1), 1), power.get(n - 1), tail);
    }
    return powers;
  }
}

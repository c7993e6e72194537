package dev.pairlock.internal.engine.prime;

import static java.math.BigInteger.ONE;

import dev.pairlock.internal.integers.BasisReduction;
import dev.pairlock.internal.integers.Lattice;
import dev.pairlock.internal.integers.SignedDigits;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Multipliers λᵢ with Σ λᵢsⁱ = 0 modulo r, for a root of unity s, and the pairing that they give:
 * Vercauteren, "Optimal pairings" (2010), and Hess, "Pairing lattices" (2008).
 */
final class ShortVector {
  private ShortVector() {}

  /**
   * The vector with the shortest loops whose pairing is not degenerate. In a family that is often
   * not the shortest vector but one with a single large entry, which a second reduction looks for.
   *
   * @param n the order of the lattice's eigenvalue
   */
  static List<BigInteger> find(Lattice lattice, int n) {
    BigInteger r = lattice.order();
    BigInteger weight = ONE.shiftLeft(r.bitLength() / lattice.dimension());
    List<List<BigInteger>> weighted =
        BasisReduction.reduce(
            lattice.basis().stream().map(v -> scaleTail(v, c -> c.multiply(weight))).toList());
    return Stream.of(
            lattice.basis().stream(),
            weighted.stream().map(v -> scaleTail(v, c -> c.divide(weight))),
            Stream.of(List.of(r)))
        .flatMap(vectors -> vectors)
        .map(ShortVector::normalised)
        .filter(v -> isNondegenerate(v, lattice.eigenvalue(), n, r))
        .min(Comparator.comparingInt(ShortVector::cost).thenComparing(List::size))
        .orElseThrow();
  }

  /** Whether the power of Tate's pairing in theorem 4 of "Optimal pairings" is prime to r. */
  static boolean isNondegenerate(List<BigInteger> vector, BigInteger s, int n, BigInteger r) {
    List<BigInteger> derivative =
        IntStream.range(1, vector.size())
            .mapToObj(i -> vector.get(i).multiply(BigInteger.valueOf(i)))
            .toList();
    BigInteger left =
        Vectors.valueAt(s, vector).divide(r).multiply(s.pow(n - 1)).multiply(BigInteger.valueOf(n));
    BigInteger right = s.pow(n).subtract(ONE).divide(r).multiply(Vectors.valueAt(s, derivative));
    return left.subtract(right).gcd(r).equals(ONE);
  }

  /** With no zeros at either end, and a positive first entry. */
  private static List<BigInteger> normalised(List<BigInteger> vector) {
    int[] used =
        IntStream.range(0, vector.size()).filter(i -> vector.get(i).signum() != 0).toArray();
    BigInteger sign = BigInteger.valueOf(vector.get(used[0]).signum());
    return Vectors.times(sign, vector.subList(used[0], used[used.length - 1] + 1));
  }

  /** Steps of Miller's loop. Entries of one size share theirs. */
  private static int cost(List<BigInteger> vector) {
    List<BigInteger> sizes =
        vector.stream().filter(c -> c.signum() != 0).map(BigInteger::abs).toList();
    return sizes.size()
        + sizes.stream()
            .distinct()
            .flatMap(size -> SignedDigits.recode(size, 2).digits().stream().skip(1))
            .mapToInt(digit -> digit == 0 ? 1 : 2)
            .sum();
  }

  private static List<BigInteger> scaleTail(
      List<BigInteger> vector, UnaryOperator<BigInteger> scale) {
    return Stream.concat(vector.stream().limit(1), vector.stream().skip(1).map(scale)).toList();
  }
}

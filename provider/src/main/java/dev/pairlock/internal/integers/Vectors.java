package dev.pairlock.internal.integers;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists of integers, as vectors and as polynomials with the constant term first. */
public final class Vectors {
  private Vectors() {}

  public static List<BigInteger> of(long... entries) {
    return Arrays.stream(entries).mapToObj(BigInteger::valueOf).toList();
  }

  /** a + kb. The shorter is padded with zeros. */
  public static List<BigInteger> plus(List<BigInteger> a, BigInteger k, List<BigInteger> b) {
    return IntStream.range(0, Math.max(a.size(), b.size()))
        .mapToObj(i -> entry(a, i).add(k.multiply(entry(b, i))))
        .toList();
  }

  public static List<BigInteger> times(BigInteger k, List<BigInteger> a) {
    return plus(List.of(), k, a);
  }

  /** The product with xⁿ. */
  public static List<BigInteger> shifted(List<BigInteger> a, int n) {
    return Stream.concat(Collections.nCopies(n, ZERO).stream(), a.stream()).toList();
  }

  public static BigInteger dot(List<BigInteger> a, List<BigInteger> b) {
    return IntStream.range(0, a.size())
        .mapToObj(i -> a.get(i).multiply(entry(b, i)))
        .reduce(ZERO, BigInteger::add);
  }

  public static BigInteger valueAt(BigInteger x, List<BigInteger> polynomial) {
    return dot(polynomial, Stream.iterate(ONE, x::multiply).limit(polynomial.size()).toList());
  }

  /** The integer nearest to a/b. */
  public static BigInteger nearest(BigInteger a, BigInteger b) {
    BigInteger size = a.abs().add(b.abs().shiftRight(1)).divide(b.abs());
    return a.signum() == b.signum() ? size : size.negate();
  }

  /** The residue of a that is nearest to zero. */
  public static BigInteger leastResidue(BigInteger a, BigInteger modulus) {
    return a.subtract(modulus.multiply(nearest(a, modulus)));
  }

  public static List<BigInteger> mod(List<BigInteger> a, BigInteger modulus) {
    return a.stream().map(entry -> entry.mod(modulus)).toList();
  }

  /** Of an integer that is not negative, lowest first. Zero has none. */
  public static List<BigInteger> digits(BigInteger integer, BigInteger base) {
    return Stream.iterate(integer, rest -> rest.signum() > 0, rest -> rest.divide(base))
        .map(rest -> rest.mod(base))
        .toList();
  }

  private static BigInteger entry(List<BigInteger> a, int i) {
    return i < a.size() ? a.get(i) : ZERO;
  }
}

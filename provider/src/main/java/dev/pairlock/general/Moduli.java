package dev.pairlock.general;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.integers.Cyclotomic;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * Finds a sparse irreducible polynomial g(xᵐ) of degree k, with m as large as it can be. By Lidl
 * and Niederreiter, "Finite fields", theorem 3.75, that needs an irreducible g whose root is no
 * l-th power for any prime l that divides m, in a field that is 1 modulo 4 if 4 divides m.
 *
 * <p>Stored values depend on the polynomial, so the order of the search must never change.
 */
final class Moduli {
  /** Of |a| + |b| in a trinomial. Heavier ones would reduce no faster than a dense polynomial. */
  private static final int MOST_WEIGHT = 256;

  private final BigInteger p;
  private final Extension field;
  private final int m;
  private final int degree;
  private final Map<Long, Boolean> constants = new HashMap<>();

  private Moduli(BigInteger p, int k, int m) {
    this.p = p;
    this.field = Extension.primeField(p);
    this.m = m;
    this.degree = k / m;
  }

  /** For y² = x³ + ax + b. It is a polynomial in xᵈ, where d is the degree of the curve's twist. */
  static List<BigInteger> find(BigInteger p, BigInteger a, BigInteger b, int k) {
    int automorphisms = a.signum() == 0 ? 6 : b.signum() == 0 ? 4 : 2;
    int twist =
        p.subtract(ONE)
            .gcd(BigInteger.valueOf(automorphisms))
            .gcd(BigInteger.valueOf(k))
            .intValue();
    int m = k;
    while (k % m != 0 || !hasBinomials(p.pow(k / m), m)) {
      m -= twist;
    }
    Moduli search = new Moduli(p, k, m);
    return Vectors.mod(m == k ? search.binomial() : search.trinomial().orElseGet(search::dense), p);
  }

  /** Whether some xᵐ - c is irreducible over the field of q elements. */
  static boolean hasBinomials(BigInteger q, int m) {
    return (m % 4 != 0 || !q.testBit(1))
        && Cyclotomic.primeFactors(m).stream()
            .allMatch(l -> q.mod(BigInteger.valueOf(l)).equals(ONE));
  }

  private List<BigInteger> binomial() {
    long c = m == 1 ? 0 : 1;
    while (!allowsConstant(c)) {
      c = c > 0 ? -c : 1 - c;
    }
    return spread(Vectors.of(c, 1));
  }

  private Optional<List<BigInteger>> trinomial() {
    int most = p.min(BigInteger.valueOf(MOST_WEIGHT)).intValue();
    for (int weight = 2; weight <= most; weight++) {
      for (int middle = 1; middle <= degree / 2; middle++) {
        for (int b = weight - 1; b > -weight; b--) {
          for (int a : new int[] {weight - Math.abs(b), Math.abs(b) - weight}) {
            // Putting -x for x changes one of the signs, and no factors.
            boolean isMirror = degree % 2 == 1 ? b < 0 : middle % 2 == 1 && a < 0;
            long[] g = new long[degree + 1];
            g[0] = b;
            g[middle] = a;
            g[degree] = 1;
            if (b != 0 && !isMirror && allowsConstant(b) && isIrreducible(Vectors.of(g))) {
              return Optional.of(spread(Vectors.of(g)));
            }
          }
        }
      }
    }
    return Optional.empty();
  }

  /** A tiny field can lack a trinomial. Java fixes the sequence of {@link Random}. */
  private List<BigInteger> dense() {
    Random random = new Random(0);
    while (true) {
      List<BigInteger> g = new ArrayList<>();
      for (int i = 0; i < degree; i++) {
        g.add(BigInteger.valueOf(random.nextInt()));
      }
      g.add(ONE);
      if (isIrreducible(g)) {
        return spread(g);
      }
    }
  }

  /** Where l divides p - 1, a root is an l-th power just if its norm is, which is ±g(0). */
  private boolean allowsConstant(long constant) {
    Limits.stopIfInterrupted();
    return constants.computeIfAbsent(
        degree % 2 == 0 ? constant : -constant,
        norm ->
            Cyclotomic.primeFactors(m).stream()
                .noneMatch(l -> isPower(BigInteger.valueOf(norm), l)));
  }

  private boolean isPower(BigInteger norm, int l) {
    BigInteger[] exponent = p.subtract(ONE).divideAndRemainder(BigInteger.valueOf(l));
    return l == 2
        ? Primes.jacobi(norm, p) >= 0
        : exponent[1].signum() == 0 && norm.modPow(exponent[0], p).compareTo(ONE) <= 0;
  }

  private boolean isIrreducible(List<BigInteger> g) {
    Limits.stopIfInterrupted();
    return Vectors.valueAt(ONE, g).signum() != 0
        && Vectors.valueAt(ONE.negate(), g).signum() != 0
        && field.extendedBy(g).isField()
        && (m == 1 || field.extendedBy(spread(g)).isField());
  }

  /** g(xᵐ). */
  private List<BigInteger> spread(List<BigInteger> g) {
    List<BigInteger> spread = new ArrayList<>(Collections.nCopies(degree * m + 1, ZERO));
    for (int i = 0; i <= degree; i++) {
      spread.set(i * m, g.get(i));
    }
    return spread;
  }
}

package dev.pairlock.generator.math;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A prime field, or one storey of a tower above it: {@code base[x] / (x^degree - nonResidue)}. The
 * lowest storey may instead be <em>cyclic</em>, and adjoin a fifth root of unity.
 */
public final class Field {
  /** The order of a cyclic storey's root. */
  public static final int CYCLE = 5;

  private final BigInteger p;
  private final int degree;
  private final int size;
  private final @Nullable Value nonResidue;

  /** The non-residue's coefficients, near zero. */
  private final List<BigInteger> wrap;

  private final BigInteger rootOfUnity;
  private volatile @Nullable Value rootToTheP;
  private volatile @Nullable Value twoPartGenerator;

  private Field(BigInteger p, int degree, @Nullable Value nonResidue) {
    this.p = p;
    this.degree = degree;
    this.nonResidue = nonResidue;
    if (nonResidue == null) {
      size = 1;
      wrap = List.of();
      rootOfUnity = ONE;
    } else {
      size = degree * nonResidue.field().size;
      wrap = nonResidue.coefficients().stream().map(this::nearZero).toList();
      BigInteger exponent = p.divide(BigInteger.valueOf(degree));
      rootOfUnity = nonResidue.norm().pow(exponent).coefficients().get(0);
    }
  }

  public static Field prime(BigInteger p) {
    if (!p.isProbablePrime(64)) {
      throw new IllegalArgumentException("not a prime: " + p);
    }
    return modulo(p);
  }

  /** The integers modulo any number, for sums and products only. */
  public static Field modulo(BigInteger modulus) {
    return new Field(modulus, 1, null);
  }

  /** Adjoins a root of prime degree of the given element of this field. */
  public Field adjoin(int degree, Value nonResidue) {
    if (!p.mod(BigInteger.valueOf(degree)).equals(ONE) || nonResidue.isPower(degree)) {
      throw new IllegalArgumentException("x^" + degree + " - " + nonResidue + " is reducible");
    }
    return new Field(p, degree, nonResidue);
  }

  /** Fp[x] / (x⁴ + x³ + x² + x + 1), with the basis 1, x, x², x³. */
  public Field adjoinFifthRootOfUnity() {
    if (!isPrime() || !Set.of(2, 3).contains(p.mod(BigInteger.valueOf(CYCLE)).intValue())) {
      throw new IllegalArgumentException("a cyclic storey needs a prime that is 2 or 3 modulo 5");
    }
    return new Field(p, CYCLE - 1, of(1));
  }

  /** If so, {@link #nonResidue} is the root's fifth power. */
  public boolean isCyclic() {
    return degree == CYCLE - 1;
  }

  public BigInteger p() {
    return p;
  }

  public boolean isPrime() {
    return nonResidue == null;
  }

  public Field base() {
    return nonResidue().field();
  }

  public Value nonResidue() {
    return Objects.requireNonNull(nonResidue, "a prime field has no base");
  }

  /** The degree over {@link #base}. */
  public int degree() {
    return degree;
  }

  /** The degree over the prime field. */
  public int size() {
    return size;
  }

  /** The number of storeys above the prime field. */
  public int height() {
    return isPrime() ? 0 : 1 + base().height();
  }

  public BigInteger order() {
    return p.pow(size);
  }

  /** The element with these coefficients over the prime field, lowest first, then zeros. */
  public Value of(List<BigInteger> coefficients) {
    BigInteger[] all = new BigInteger[size];
    Arrays.fill(all, ZERO);
    for (int i = 0; i < coefficients.size(); i++) {
      all[i] = coefficients.get(i).mod(p);
    }
    return new Value(this, List.of(all));
  }

  public Value of(long... coefficients) {
    return of(Vectors.of(coefficients));
  }

  /** An element of a subfield, as an element of this field. */
  public Value embed(Value value) {
    return of(value.coefficients());
  }

  /** The element whose only coefficient is a one at this index. */
  public Value basis(int index) {
    return of(IntStream.rangeClosed(0, index).mapToLong(i -> i == index ? 1 : 0).toArray());
  }

  /** The adjoined root x. */
  public Value root() {
    return basis(base().size);
  }

  public Value random(Random random) {
    int bits = p.bitLength() + 64;
    return of(Stream.generate(() -> new BigInteger(bits, random)).limit(size).toList());
  }

  /** The first of x, x + 1 and so on that is no square, where x is the adjoined root or -1. */
  public Value nonSquare() {
    return Stream.iterate(isPrime() ? of(-1) : root(), of(1)::plus)
        .filter(x -> !x.isSquare())
        .findFirst()
        .orElseThrow();
  }

  /** A generator of the units whose order is a power of two. */
  public Value twoPartGenerator() {
    Value generator = twoPartGenerator;
    if (generator == null) {
      BigInteger units = order().subtract(ONE);
      generator = nonSquare().pow(units.shiftRight(units.getLowestSetBit()));
      twoPartGenerator = generator;
    }
    return generator;
  }

  /** The representative of a coefficient that is least in size. */
  public BigInteger nearZero(BigInteger coefficient) {
    return coefficient.shiftLeft(1).compareTo(p) > 0 ? coefficient.subtract(p) : coefficient;
  }

  /** A primitive root of unity of this storey's degree, in the storey below. */
  Value rootOfUnity() {
    return base().of(List.of(rootOfUnity));
  }

  Value frobenius(Value x) {
    if (isPrime() || x.isZero()) {
      return x;
    }
    Value rootImage = rootToTheP;
    if (rootImage == null) {
      rootImage =
          isCyclic()
              ? root().pow(p.mod(BigInteger.valueOf(CYCLE)))
              : embed(nonResidue().pow(p.divide(BigInteger.valueOf(degree)))).times(root());
      rootToTheP = rootImage;
    }
    Value image = of(0);
    for (int i = degree - 1; i >= 0; i--) {
      image = rootImage.times(image).plus(embed(x.part(i).frobenius(1)));
    }
    return image;
  }

  /** The coefficients of a product, not yet reduced modulo p. */
  List<BigInteger> product(List<BigInteger> a, List<BigInteger> b) {
    BigInteger[] sum = new BigInteger[size];
    Arrays.fill(sum, ZERO);
    addProduct(sum, 0, a, b);
    return Arrays.asList(sum);
  }

  private void addProduct(BigInteger[] sum, int at, List<BigInteger> a, List<BigInteger> b) {
    if (isPrime()) {
      sum[at] = sum[at].add(a.get(0).multiply(b.get(0)));
      return;
    }
    if (isCyclic()) {
      addCyclicProduct(sum, at, a, b);
      return;
    }
    Field base = base();
    for (int i = 0; i < degree; i++) {
      List<BigInteger> left = a.subList(i * base.size, (i + 1) * base.size);
      for (int j = 0; j < degree && !allZero(left); j++) {
        List<BigInteger> right = b.subList(j * base.size, (j + 1) * base.size);
        if (!allZero(right)) {
          right = i + j < degree ? right : base.product(right, wrap);
          base.addProduct(sum, at + (i + j) % degree * base.size, left, right);
        }
      }
    }
  }

  /** x⁴ is -1 - x - x² - x³. */
  private void addCyclicProduct(BigInteger[] sum, int at, List<BigInteger> a, List<BigInteger> b) {
    BigInteger[] powers = new BigInteger[CYCLE];
    Arrays.fill(powers, ZERO);
    for (int i = 0; i < degree; i++) {
      for (int j = 0; j < degree; j++) {
        powers[(i + j) % CYCLE] = powers[(i + j) % CYCLE].add(a.get(i).multiply(b.get(j)));
      }
    }
    for (int i = 0; i < degree; i++) {
      sum[at + i] = sum[at + i].add(powers[i]).subtract(powers[degree]);
    }
  }

  private static boolean allZero(List<BigInteger> coefficients) {
    return Collections.frequency(coefficients, ZERO) == coefficients.size();
  }
}

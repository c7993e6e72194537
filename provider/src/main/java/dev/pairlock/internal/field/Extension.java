package dev.pairlock.internal.field;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.internal.integers.Cyclotomic;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Polynomials over an odd prime field, modulo a monic one. Of degree 1, the prime field itself. */
public final class Extension extends Field {
  final Limbs limbs;
  private final BigInteger p;
  private final List<BigInteger> modulus;
  private final Extension primeField;
  private final Map<Integer, LinearMap> frobenius = new ConcurrentHashMap<>();
  private final LinearMap fromPrimeField;
  private final LinearMap toPrimeField;

  /** Native inversion ignores the radix, and a product with this restores it. */
  private final Value radixSquared;

  private Extension(
      BigInteger p, List<BigInteger> modulus, Limbs limbs, @Nullable Extension primeField) {
    super(
        ExtensionTable.of(p, limbs, Vectors.times(ONE.negate(), modulus.subList(0, limbs.degree))),
        limbs.write(List.of(ONE)));
    this.p = p;
    this.modulus = modulus;
    this.limbs = limbs;
    this.primeField = primeField == null ? this : primeField;
    fromPrimeField = new LinearMap(this.primeField, this, List.of(one().coefficients()));
    toPrimeField = new LinearMap(this, this.primeField, List.of(List.of(ONE)));
    radixSquared = of(limbs.radix().pow(2));
  }

  public static Extension primeField(BigInteger p) {
    return new Extension(p, List.of(ZERO, ONE), new Limbs(p, 1), null);
  }

  /** The prime field's extension by a monic polynomial. It is a field if {@link #isField} says. */
  public Extension extendedBy(List<BigInteger> polynomial) {
    int degree = polynomial.size() - 1;
    return degree == 1
        ? primeField
        : new Extension(
            p, polynomial.stream().map(c -> c.mod(p)).toList(), new Limbs(p, degree), primeField);
  }

  public Extension primeField() {
    return primeField;
  }

  /** Lowest coefficient first. */
  public List<BigInteger> modulus() {
    return modulus;
  }

  @Override
  public int degree() {
    return limbs.degree;
  }

  @Override
  public BigInteger coefficientBound() {
    return p;
  }

  /** Reduces the coefficients, of which there are at most {@link #degree}. */
  @Override
  public Value of(List<BigInteger> coefficients) {
    return new Value(this, limbs.write(coefficients), null);
  }

  public Value of(long constant) {
    return of(BigInteger.valueOf(constant));
  }

  /** xⁱ, for i below the degree. */
  public Value monomial(int i) {
    return of(Vectors.shifted(List.of(ONE), i));
  }

  /** A sequence that reaches every element: the digits of the index are the coefficients. */
  public Value element(BigInteger index) {
    return of(Vectors.digits(index.mod(order()), p));
  }

  /** An element of the prime field, as one of this. */
  public Value embed(Value constant) {
    return degree() == 1 ? constant : fromPrimeField.apply(constant);
  }

  /** The value to the power pⁱ. */
  public Value frobenius(Value value, int i) {
    int power = Math.floorMod(i, degree());
    return power == 0 ? value : frobeniusMap(power).apply(value);
  }

  /** The product of the value's conjugates, in the prime field. */
  public Value norm(Value value) {
    return degree() == 1 ? value : toPrimeField.apply(value.times(otherConjugates(value)));
  }

  /**
   * Whether the modulus is irreducible, by Rabin, "Probabilistic algorithms in finite fields"
   * (1980). An element whose conjugates multiply to a constant other than zero is prime to it.
   */
  public boolean isField() {
    int n = degree();
    if (n == 1) {
      return true;
    }
    Value x = monomial(1);
    return frobenius(frobenius(x, n - 1), 1).isEqualTo(x)
        && Cyclotomic.primeFactors(n).stream()
            .map(factor -> frobenius(x, n / factor).minus(x))
            .map(z -> z.times(otherConjugates(z)).coefficients())
            .allMatch(c -> c.get(0).signum() != 0 && Collections.frequency(c, ZERO) == n - 1);
  }

  @Override
  List<BigInteger> read(long[] words) {
    return limbs.read(words);
  }

  @Override
  Value invert(Value value) {
    if (degree() == 1) {
      return value.apply(Opcode.INVERT, value).times(radixSquared);
    }
    Value others = otherConjugates(value);
    return others.times(embed(toPrimeField.apply(value.times(others)).inverse()));
  }

  /** Itoh and Tsujii, "A fast algorithm for computing multiplicative inverses" (1988). */
  private Value otherConjugates(Value value) {
    return frobenius(firstConjugates(value, degree() - 1), 1);
  }

  private Value firstConjugates(Value value, int count) {
    if (count == 1) {
      return value;
    }
    Value half = firstConjugates(value, count / 2);
    Value even = half.times(frobenius(half, count / 2));
    return count % 2 == 0 ? even : value.times(frobenius(even, 1));
  }

  private LinearMap frobeniusMap(int power) {
    LinearMap map = frobenius.get(power);
    if (map == null) {
      Value image = power == 1 ? xToThe(p) : monomial(1);
      for (int i = 0; power > 1 && i < power; i++) {
        image = frobenius(image, 1);
      }
      map = LinearMap.of(this, this, powersOf(image, degree()));
      frobenius.put(power, map);
    }
    return map;
  }

  /** 1, the value, its square, and so on. */
  public static List<Value> powersOf(Value value, int count) {
    return Stream.iterate(value.field().one(), value::times).limit(count).toList();
  }

  private Value xToThe(BigInteger exponent) {
    Value x = monomial(1);
    Value power = one();
    for (int bit = exponent.bitLength() - 1; bit >= 0; bit--) {
      power = exponent.testBit(bit) ? power.square().times(x) : power.square();
    }
    return power;
  }
}

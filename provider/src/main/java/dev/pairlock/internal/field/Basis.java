package dev.pairlock.internal.field;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Elements of an extension that are independent over the prime field, and coordinates in them. */
public final class Basis {
  private final Extension field;
  private final List<List<BigInteger>> vectors;

  /** Entry i has the coordinates of xⁱ under some projection onto the span. */
  private final List<List<BigInteger>> projection;

  private Basis(
      Extension field, List<List<BigInteger>> vectors, List<List<BigInteger>> projection) {
    this.field = field;
    this.vectors = vectors;
    this.projection = projection;
  }

  /** By Gauss-Jordan elimination. Empty if the elements are dependent. */
  public static Optional<Basis> of(Extension field, List<Value> elements) {
    BigInteger p = field.coefficientBound();
    int n = field.degree();
    List<List<BigInteger>> vectors = elements.stream().map(Value::coefficients).toList();
    List<List<BigInteger>> rows = new ArrayList<>();
    List<BigInteger> zeros = Collections.nCopies(n + vectors.size(), ZERO);
    for (int i = 0; i < vectors.size(); i++) {
      List<BigInteger> row = Vectors.plus(zeros, ONE, vectors.get(i));
      rows.add(Vectors.plus(row, ONE, Vectors.shifted(List.of(ONE), n + i)));
    }
    List<Integer> pivots = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      List<BigInteger> row = rows.get(i);
      int pivot = IntStream.range(0, n).filter(c -> row.get(c).signum() != 0).findFirst().orElse(n);
      if (pivot == n) {
        return Optional.empty();
      }
      List<BigInteger> scaled = Vectors.mod(Vectors.times(row.get(pivot).modInverse(p), row), p);
      rows.replaceAll(
          other ->
              other.get(pivot).signum() == 0
                  ? other
                  : Vectors.mod(Vectors.plus(other, other.get(pivot).negate(), scaled), p));
      rows.set(i, scaled);
      pivots.add(pivot);
    }
    List<List<BigInteger>> projection =
        IntStream.range(0, n)
            .mapToObj(c -> pivots.contains(c) ? rows.get(pivots.indexOf(c)) : zeros)
            .map(row -> row.subList(n, row.size()))
            .toList();
    return Optional.of(new Basis(field, vectors, projection));
  }

  public int size() {
    return vectors.size();
  }

  /** The element with these coordinates. */
  public Value combine(List<BigInteger> coordinates) {
    return field.of(weightedSum(vectors, coordinates));
  }

  /** Of an element of the span. */
  public List<BigInteger> coordinates(Value value) {
    return weightedSum(projection, value.coefficients());
  }

  /** {@link #combine}, on the coefficients of an element of a field of that degree. */
  public LinearMap embedding(Extension from) {
    return new LinearMap(from, field, vectors);
  }

  /** {@link #coordinates}, as the coefficients of an element of a field of that degree. */
  public LinearMap projection(Extension to) {
    return new LinearMap(field, to, projection);
  }

  private List<BigInteger> weightedSum(List<List<BigInteger>> terms, List<BigInteger> weights) {
    List<BigInteger> sum = Collections.nCopies(terms.get(0).size(), ZERO);
    for (int i = 0; i < weights.size(); i++) {
      sum = weights.get(i).signum() == 0 ? sum : Vectors.plus(sum, weights.get(i), terms.get(i));
    }
    return Vectors.mod(sum, field.coefficientBound());
  }
}

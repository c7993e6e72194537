package dev.pairlock.internal.integers;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Short vectors v with Σ vⱼλʲ = 0 modulo the group order. Rounding (k, 0, …) to this lattice splits
 * a scalar k into short parts: Galbraith and Scott, "Exponentiation in pairing-friendly groups
 * using homomorphisms" (2008), after Gallant, Lambert and Vanstone.
 *
 * @param basis with the signs for which native code can round by unsigned products
 * @param coordinates those of (order, 0, …) in the basis, none of them negative
 */
public record Lattice(
    BigInteger eigenvalue,
    BigInteger order,
    List<List<BigInteger>> basis,
    List<BigInteger> coordinates) {
  public static Lattice of(BigInteger lambda, BigInteger order, int dimension) {
    List<BigInteger> zeros = Collections.nCopies(dimension, ZERO);
    BigInteger least = Vectors.leastResidue(lambda, order);
    List<List<BigInteger>> rows = new ArrayList<>();
    for (int i = 1; i < dimension; i++) {
      rows.add(Vectors.plus(zeros, ONE, Vectors.shifted(List.of(least.negate(), ONE), i - 1)));
    }
    rows.add(Vectors.plus(zeros, order, List.of(ONE)));
    List<List<BigInteger>> basis = new ArrayList<>(BasisReduction.reduce(rows));

    List<BigInteger> coordinates = new ArrayList<>();
    for (int i = 0; i < dimension; i++) {
      // Cramer's rule.
      List<List<BigInteger>> replaced = new ArrayList<>(basis);
      replaced.set(i, rows.get(dimension - 1));
      BigInteger coordinate = determinant(replaced).divide(determinant(basis));
      coordinates.add(coordinate.abs());
      basis.set(i, Vectors.times(coordinate.signum() < 0 ? ONE.negate() : ONE, basis.get(i)));
    }
    return new Lattice(least, order, basis, coordinates);
  }

  /** The lattice of the power of λ that leaves this many parts, which divides the dimension. */
  public Lattice coarser(int parts) {
    BigInteger stride = BigInteger.valueOf(dimension() / parts);
    return parts == dimension() ? this : of(eigenvalue.modPow(stride, order), order, parts);
  }

  /** Short parts with Σ partⱼλʲ = k, by Babai's rounding. */
  public List<BigInteger> split(BigInteger k) {
    List<BigInteger> parts = List.of(k);
    for (int i = 0; i < dimension(); i++) {
      BigInteger times = Vectors.nearest(k.multiply(coordinates.get(i)), order);
      parts = Vectors.plus(parts, times.negate(), basis.get(i));
    }
    return parts;
  }

  public int dimension() {
    return basis.size();
  }

  /** The coordinates of (2^bits, 0, …) in the basis, rounded down. */
  public List<BigInteger> rounding(int bits) {
    return coordinates.stream().map(c -> c.shiftLeft(bits).divide(order)).toList();
  }

  /**
   * The bits, sign included, that hold any part. With {@link #rounding} at 32 bits or more above
   * the scalar's, each coordinate is off by at most 1/2 + 2^-32.
   */
  public int partBits() {
    int bits = 0;
    for (int j = 0; j < dimension(); j++) {
      BigInteger column = ZERO;
      for (List<BigInteger> row : basis) {
        column = column.add(row.get(j).abs());
      }
      bits = Math.max(bits, column.shiftRight(1).add(column.shiftRight(32)).add(ONE).bitLength());
    }
    return bits + 1;
  }

  /** Bareiss's elimination, whose divisions are exact. */
  private static BigInteger determinant(List<List<BigInteger>> matrix) {
    List<List<BigInteger>> rows = new ArrayList<>(matrix);
    BigInteger last = ONE;
    int sign = 1;
    for (int column = 0; column < matrix.size(); column++) {
      int at = 0;
      while (at < rows.size() && rows.get(at).get(column).signum() == 0) {
        at++;
      }
      if (at == rows.size()) {
        return ZERO;
      }
      sign *= at % 2 == 0 ? 1 : -1;
      List<BigInteger> pivot = rows.remove(at);
      for (int i = 0; i < rows.size(); i++) {
        List<BigInteger> scaled = Vectors.times(pivot.get(column), rows.get(i));
        BigInteger divisor = last;
        rows.set(
            i,
            Vectors.plus(scaled, rows.get(i).get(column).negate(), pivot).stream()
                .map(x -> x.divide(divisor))
                .toList());
      }
      last = pivot.get(column);
    }
    return sign > 0 ? last : last.negate();
  }
}

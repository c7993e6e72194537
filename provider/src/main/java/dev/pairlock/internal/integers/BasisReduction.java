package dev.pairlock.internal.integers;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The lattice reduction of Lenstra, Lenstra and Lovász, on integers alone: Cohen, "A course in
 * computational algebraic number theory" (1993), algorithm 2.6.7.
 */
public final class BasisReduction {
  /** Lovász's constant is 1 - 1/STRICTNESS. */
  private static final BigInteger STRICTNESS = BigInteger.valueOf(100);

  private final List<List<BigInteger>> rows;

  /** Entry i is the Gram determinant of the first i rows. */
  private final BigInteger[] d;

  /** The Gram-Schmidt coefficients, each times the determinant that makes it whole. */
  private final BigInteger[][] lambda;

  private BasisReduction(List<List<BigInteger>> basis) {
    rows = new ArrayList<>(basis);
    d = new BigInteger[rows.size() + 1];
    lambda = new BigInteger[rows.size()][rows.size()];
    d[0] = ONE;
  }

  /** Short rows that span the same lattice as these independent ones. */
  public static List<List<BigInteger>> reduce(List<List<BigInteger>> basis) {
    BasisReduction state = new BasisReduction(basis);
    for (int k = 0; k < basis.size(); ) {
      state.shorten(k);
      if (k > 0 && state.isOutOfOrder(k)) {
        Collections.swap(state.rows, k, --k);
      } else {
        k++;
      }
    }
    return List.copyOf(state.rows);
  }

  /** Finds row k's coefficients afresh, and takes from it the nearest multiples of earlier rows. */
  private void shorten(int k) {
    for (int j = 0; j <= k; j++) {
      BigInteger u = Vectors.dot(rows.get(k), rows.get(j));
      for (int i = 0; i < j; i++) {
        u = d[i + 1].multiply(u).subtract(lambda[k][i].multiply(lambda[j][i])).divide(d[i]);
      }
      lambda[k][j] = u;
    }
    d[k + 1] = lambda[k][k];
    for (int j = k - 1; j >= 0; j--) {
      BigInteger q = Vectors.nearest(lambda[k][j], d[j + 1]);
      rows.set(k, Vectors.plus(rows.get(k), q.negate(), rows.get(j)));
      for (int i = 0; i <= j; i++) {
        lambda[k][i] = lambda[k][i].subtract(q.multiply(lambda[j][i]));
      }
    }
  }

  private boolean isOutOfOrder(int k) {
    BigInteger swapped = d[k + 1].multiply(d[k - 1]).add(lambda[k][k - 1].pow(2));
    return swapped.multiply(STRICTNESS).compareTo(d[k].pow(2).multiply(STRICTNESS.subtract(ONE)))
        < 0;
  }
}

package dev.pairlock.internal.integers;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The matrix whose row i is t^(d + i) modulo a monic f of degree d: Solinas, "Generalized Mersenne
 * numbers" (1999), as in section 4.3 of Zaverucha's thesis (2006).
 *
 * <p>Each row is the one before, shifted, plus a multiple of f. So the matrix is a few runs of
 * equal entries down its diagonals, and takes little time and room at any degree.
 */
public record SolinasMatrix(int degree, List<Run> runs) {
  /** Equal entries, not zero, from this one down and to the right. */
  public record Run(int row, int column, int length, BigInteger entry) {}

  /** The first rows, for f with its constant term first. */
  public static SolinasMatrix of(List<BigInteger> f, int rows) {
    int d = f.size() - 1;
    int[] powers = IntStream.range(0, d).filter(j -> f.get(j).signum() != 0).toArray();
    Map<Integer, Run> byDiagonal = new TreeMap<>();
    List<Run> runs = new ArrayList<>();
    BigInteger overflow = BigInteger.ONE;
    for (int row = 0; row < rows; row++) {
      for (int i = 0; i < powers.length && overflow.signum() != 0; i++) {
        int column = powers[i];
        BigInteger entry =
            close(byDiagonal, column - row, row, runs).subtract(overflow.multiply(f.get(column)));
        if (entry.signum() != 0) {
          byDiagonal.put(column - row, new Run(row, column, 0, entry));
        }
      }
      overflow = close(byDiagonal, d - 1 - row, row + 1, runs);
    }
    List.copyOf(byDiagonal.keySet()).forEach(diagonal -> close(byDiagonal, diagonal, rows, runs));
    return new SolinasMatrix(d, List.copyOf(runs));
  }

  /** MRW: the largest sum of a column's positive entries, plus that of its negative ones. */
  public BigInteger reductionWeight() {
    return heaviestColumn(1).add(heaviestColumn(-1));
  }

  /** LMRW, from section 4.5: the degree, plus the sizes of all the entries. */
  public BigInteger limbWeight() {
    return runs.stream()
        .map(run -> run.entry.abs().multiply(BigInteger.valueOf(run.length)))
        .reduce(BigInteger.valueOf(degree), BigInteger::add);
  }

  private BigInteger heaviestColumn(int sign) {
    BigInteger[] changes =
        Stream.generate(() -> ZERO).limit(degree + 1L).toArray(BigInteger[]::new);
    for (Run run : runs) {
      if (run.entry.signum() == sign) {
        changes[run.column] = changes[run.column].add(run.entry.abs());
        int end = run.column + run.length;
        changes[end] = changes[end].subtract(run.entry.abs());
      }
    }
    for (int column = 1; column <= degree; column++) {
      changes[column] = changes[column].add(changes[column - 1]);
    }
    return Arrays.stream(changes).reduce(ZERO, BigInteger::max);
  }

  /** Ends the diagonal's run before this row, and gives its entry, or zero if it has none. */
  private static BigInteger close(Map<Integer, Run> open, int diagonal, int row, List<Run> runs) {
    Run run = open.remove(diagonal);
    if (run == null) {
      return ZERO;
    }
    runs.add(new Run(run.row, run.column, row - run.row, run.entry));
    return run.entry;
  }
}

package dev.pairlock.internal.group;

import dev.pairlock.internal.integers.SignedDigits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Multiples by public integers in any group: of points, of field elements, of Miller functions. */
public final class Multiples {
  /** A base and the digits of its multiplier. */
  public record Term<T>(T base, SignedDigits digits) {}

  private record Weighted<T>(T base, BigInteger weight) {}

  private Multiples() {}

  public static <T> T multiply(Law<T> law, T base, BigInteger k) {
    return combine(law, List.of(base), List.of(k));
  }

  /** Σ kᵢ baseᵢ, with windows that suit each multiplier's size and weight. */
  public static <T> T combine(Law<T> law, List<T> bases, List<BigInteger> multipliers) {
    List<Term<T>> terms = new ArrayList<>();
    for (int i = 0; i < bases.size(); i++) {
      BigInteger k = multipliers.get(i);
      if (k.signum() != 0) {
        T base = k.signum() < 0 ? law.negate(bases.get(i)) : bases.get(i);
        terms.add(new Term<>(base, digits(k.abs(), law.negatesCheaply())));
      }
    }
    return interleave(law, terms);
  }

  /** Straus's method: the terms share their doublings. */
  public static <T> T interleave(Law<T> law, List<Term<T>> terms) {
    List<List<T>> tables = terms.stream().map(term -> oddMultiples(law, term)).toList();
    int length = terms.stream().mapToInt(term -> term.digits.digits().size()).max().orElse(0);
    @Nullable T sum = null;
    for (int left = length; left > 0; left--) {
      sum = sum == null ? null : law.twice(sum);
      for (int i = 0; i < terms.size(); i++) {
        List<Integer> digits = terms.get(i).digits.digits();
        int digit = left <= digits.size() ? digits.get(digits.size() - left) : 0;
        if (digit != 0) {
          T multiple = tables.get(i).get(Math.abs(digit) / 2);
          T addend = digit < 0 ? law.negate(multiple) : multiple;
          sum = sum == null ? addend : law.add(sum, addend);
        }
      }
    }
    return sum == null ? law.identity() : sum;
  }

  /**
   * Σ kᵢ baseᵢ for many small positive multipliers, along an addition sequence: Bos and Coster's
   * method, as in de Rooij, "Efficient exponentiation using precomputation and vector addition
   * chains" (1994).
   */
  public static <T> T alongSequence(Law<T> law, List<T> bases, List<BigInteger> multipliers) {
    PriorityQueue<Weighted<T>> heap =
        new PriorityQueue<>(Comparator.comparing((Weighted<T> term) -> term.weight).reversed());
    for (int i = 0; i < bases.size(); i++) {
      heap.add(new Weighted<>(bases.get(i), multipliers.get(i)));
    }
    while (heap.size() > 1) {
      Weighted<T> most = heap.remove();
      Weighted<T> next = heap.remove();
      BigInteger[] division = most.weight.divideAndRemainder(next.weight);
      heap.add(
          new Weighted<>(law.add(multiply(law, most.base, division[0]), next.base), next.weight));
      if (division[1].signum() != 0) {
        heap.add(new Weighted<>(most.base, division[1]));
      }
    }
    return heap.isEmpty()
        ? law.identity()
        : multiply(law, heap.element().base, heap.element().weight);
  }

  /** No window, if the multiplier is sparse enough, or else the best for its length. */
  private static SignedDigits digits(BigInteger k, boolean signed) {
    int weight = signed ? k.xor(k.add(k.shiftLeft(1))).bitCount() : k.bitCount();
    int best = signed ? 2 : 1;
    int bestCost = weight;
    for (int width = best + 1; width <= 8; width++) {
      int cost = k.bitLength() / (width + 1) + 1 + (1 << (width - (signed ? 2 : 1)));
      if (cost < bestCost) {
        best = width;
        bestCost = cost;
      }
    }
    return signed ? SignedDigits.recode(k, best) : SignedDigits.windows(k, best);
  }

  private static <T> List<T> oddMultiples(Law<T> law, Term<T> term) {
    List<T> table = new ArrayList<>(List.of(term.base));
    int count = term.digits.oddMultiples();
    if (count > 1) {
      T doubled = law.twice(term.base);
      while (table.size() < count) {
        table.add(law.add(doubled, table.get(table.size() - 1)));
      }
    }
    return table;
  }
}

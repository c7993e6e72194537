package dev.pairlock.generator.chain;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.internal.integers.SignedDigits;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * c(ψ)·x for some element x of a group with an endomorphism ψ, and how to get there. It is written
 * as for points; on pairing values a sum is a product, and ψ is Frobenius. A multiple that a
 * formula names is computed once.
 */
public final class Multiple {
  static final Multiple INPUT = new Multiple(Operation.NEGATE, List.of(), 0, Vectors.of(1));
  private static final Multiple NONE = new Multiple(Operation.NEGATE, List.of(), 0, List.of());

  /** Wider digits would save little, and their table takes stack. */
  private static final int MAX_WIDTH = 4;

  /** As in {@code native/src/group/link.hpp}. */
  public enum Operation {
    ADD,
    SUBTRACT,
    NEGATE,
    DOUBLE,
    MAP
  }

  final Operation operation;
  final List<Multiple> operands;

  /** How many times it doubles or maps. */
  final int repeats;

  /** c, with the constant term first. */
  final List<BigInteger> polynomial;

  private Multiple(
      Operation operation, List<Multiple> operands, int repeats, List<BigInteger> polynomial) {
    this.operation = operation;
    this.operands = operands;
    this.repeats = repeats;
    this.polynomial = polynomial;
  }

  public Multiple plus(Multiple other) {
    if (isNone() || other.isNone()) {
      return isNone() ? other : this;
    }
    return new Multiple(
        Operation.ADD, List.of(this, other), 1, Vectors.plus(polynomial, ONE, other.polynomial));
  }

  public Multiple minus(Multiple other) {
    List<BigInteger> difference = Vectors.plus(polynomial, ONE.negate(), other.polynomial);
    return isNone()
        ? new Multiple(Operation.NEGATE, List.of(other), 1, difference)
        : new Multiple(Operation.SUBTRACT, List.of(this, other), 1, difference);
  }

  /** ψⁿ of this. */
  public Multiple mapped(int n) {
    return repeated(Operation.MAP, n, Vectors.shifted(polynomial, n));
  }

  public Multiple times(long k) {
    return times(BigInteger.valueOf(k));
  }

  public Multiple times(BigInteger k) {
    return sum(List.of(k), List.of(this));
  }

  /** j times this plus k times the other, with shared doublings. */
  public Multiple timesPlus(long j, long k, Multiple other) {
    return sum(Vectors.of(j, k), List.of(this, other));
  }

  /** Σ ψⁱ(termᵢ), by Horner's rule. */
  public static Multiple series(Multiple... terms) {
    Multiple sum = NONE;
    for (int i = terms.length - 1; i >= 0; i--) {
      sum = sum.mapped(1).plus(terms[i]);
    }
    return sum;
  }

  /** c(ψ) of this, by Horner's rule on the digits of c's coefficients in a base. */
  Multiple times(List<BigInteger> c, BigInteger base) {
    List<Multiple> images = new ArrayList<>(List.of(this));
    for (int i = 1, last = 0; i < c.size(); i++) {
      images.add(images.get(last).mapped(i - last));
      last = c.get(i).signum() == 0 ? last : i;
    }
    return expand(c, base, images);
  }

  private static Multiple expand(List<BigInteger> c, BigInteger base, List<Multiple> images) {
    if (c.stream().allMatch(ZERO::equals)) {
      return NONE;
    }
    List<BigInteger> upper = c.stream().map(x -> Vectors.nearest(x, base)).toList();
    Multiple lowest = sum(Vectors.plus(c, base.negate(), upper), images);
    return expand(upper, base, images).times(base).plus(lowest);
  }

  /** Straus's method, on signed digits. */
  private static Multiple sum(List<BigInteger> ks, List<Multiple> terms) {
    if (ks.stream().allMatch(k -> k.signum() <= 0)) {
      Multiple negative =
          ks.stream().allMatch(ZERO::equals) ? NONE : sum(Vectors.times(ONE.negate(), ks), terms);
      return negative.isNone() ? NONE : NONE.minus(negative);
    }
    TreeMap<Integer, UnaryOperator<Multiple>> columns = new TreeMap<>(Comparator.reverseOrder());
    for (int i = 0; i < ks.size(); i++) {
      if (ks.get(i).signum() != 0 && !terms.get(i).isNone()) {
        terms.get(i).addDigits(ks.get(i), columns);
      }
    }
    Multiple sum = NONE;
    int position = columns.isEmpty() ? 0 : columns.firstKey();
    for (var column : columns.entrySet()) {
      sum = column.getValue().apply(sum.doubled(position - column.getKey()));
      position = column.getKey();
    }
    return sum.doubled(position);
  }

  /** Notes, for each digit of k that is not zero, what to add at its position. */
  private void addDigits(BigInteger k, Map<Integer, UnaryOperator<Multiple>> columns) {
    SignedDigits recoded = SignedDigits.cheapest(k.abs(), MAX_WIDTH);
    List<Multiple> odd =
        Stream.iterate(this, doubled(1)::plus).limit(recoded.oddMultiples()).toList();
    int position = recoded.digits().size();
    for (int digit : recoded.digits()) {
      position--;
      if (digit != 0) {
        Multiple term = odd.get(Math.abs(digit) / 2);
        columns.merge(
            position,
            sum -> digit * k.signum() > 0 ? sum.plus(term) : sum.minus(term),
            (first, second) -> sum -> second.apply(first.apply(sum)));
      }
    }
  }

  private Multiple doubled(int n) {
    return repeated(Operation.DOUBLE, n, Vectors.times(ONE.shiftLeft(n), polynomial));
  }

  private Multiple repeated(Operation step, int n, List<BigInteger> result) {
    return n == 0 || isNone() ? this : new Multiple(step, List.of(this), n, result);
  }

  private boolean isNone() {
    return polynomial.isEmpty();
  }
}

package dev.pairlock.generator.chain;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.generator.chain.Multiple.Operation;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Multiplies by a fixed polynomial in an endomorphism, in steps on numbered registers. The input is
 * in register 0, and the result in the last link's.
 *
 * @param polynomial what the links multiply by, with the constant term first
 */
public record Chain(List<Link> links, int registers, List<BigInteger> polynomial) {
  /** Integers of up to this many bits are digits, rather than bases. */
  private static final int SMALL_BITS = 16;

  /** {@code out = a ± b}, {@code -a}, or {@code a} doubled or mapped {@code b} times. */
  public record Link(Operation operation, int out, int a, int b) {}

  public static Chain of(UnaryOperator<Multiple> formula) {
    Multiple result = formula.apply(Multiple.INPUT);
    Set<Multiple> order = new LinkedHashSet<>();
    visit(result, order);
    Map<Multiple, Multiple> lastReader = new HashMap<>();
    order.forEach(reader -> reader.operands.forEach(operand -> lastReader.put(operand, reader)));

    List<@Nullable Multiple> held = new ArrayList<>(List.of(Multiple.INPUT));
    List<Link> links = new ArrayList<>();
    for (Multiple next : order) {
      int a = held.indexOf(next.operands.get(0));
      int b = next.operands.size() > 1 ? held.indexOf(next.operands.get(1)) : next.repeats;
      held.replaceAll(kept -> next.equals(lastReader.get(kept)) ? null : kept);
      if (!held.contains(null)) {
        held.add(null);
      }
      int out = held.indexOf(null);
      held.set(out, next);
      links.add(new Link(next.operation, out, a, b));
    }
    return new Chain(links, held.size(), result.polynomial);
  }

  /**
   * A short chain for a polynomial. Its coefficients are usually short in base z, for the curve's
   * seed z, or else near multiples of the least large one.
   */
  public static Chain of(List<BigInteger> polynomial, BigInteger seed) {
    Stream<BigInteger> own =
        polynomial.stream()
            .filter(c -> c.bitLength() > SMALL_BITS)
            .sorted(Comparator.comparing(BigInteger::abs))
            .limit(1);
    Chain best =
        Stream.concat(Stream.of(seed), own)
            .map(base -> of(x -> x.times(polynomial, base)))
            .min(Comparator.comparingInt(Chain::cost))
            .orElseThrow();
    if (!Vectors.plus(polynomial, ONE.negate(), best.polynomial).stream().allMatch(ZERO::equals)) {
      throw new IllegalStateException("a chain does not compute its polynomial");
    }
    return best;
  }

  /** How many times the chain does this. */
  public int count(Operation operation) {
    boolean repeated = operation == Operation.DOUBLE || operation == Operation.MAP;
    return links.stream()
        .filter(link -> link.operation == operation)
        .mapToInt(link -> repeated ? link.b : 1)
        .sum();
  }

  /** In doublings, roughly. */
  public int cost() {
    int additions = count(Operation.ADD) + count(Operation.SUBTRACT);
    return count(Operation.DOUBLE) + count(Operation.MAP) + 2 * additions;
  }

  private static void visit(Multiple multiple, Set<Multiple> order) {
    if (!multiple.operands.isEmpty() && !order.contains(multiple)) {
      multiple.operands.forEach(operand -> visit(operand, order));
      order.add(multiple);
    }
  }
}

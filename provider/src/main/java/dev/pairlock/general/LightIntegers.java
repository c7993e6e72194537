package dev.pairlock.general;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The positive integers from low to high, both included, by how short they make a Miller loop. */
record LightIntegers(BigInteger low, BigInteger high, boolean onlyOdd) {
  /** A sum that still lacks some signed powers of two, none above 2^top and no two adjacent. */
  private record Partial(BigInteger sum, int top, int lacking) {}

  LightIntegers(BigInteger low, BigInteger high) {
    this(low, high, false);
  }

  static LightIntegers oddOfBits(int bits) {
    return new LightIntegers(ONE.shiftLeft(bits - 1), ONE.shiftLeft(bits).subtract(ONE), true);
  }

  /** Each once, in ascending weight of the non-adjacent form. Lazy, as there can be very many. */
  Stream<BigInteger> stream() {
    return IntStream.rangeClosed(1, mostWeight()).boxed().flatMap(this::ofWeight);
  }

  int mostWeight() {
    return high.bitLength() / 2 + 1;
  }

  /** With a stack, since nested {@code flatMap}s would compute whole subtrees ahead. */
  Stream<BigInteger> ofWeight(int weight) {
    Deque<Partial> stack = new ArrayDeque<>(List.of(new Partial(ZERO, high.bitLength(), weight)));
    return Stream.iterate(next(stack), Optional::isPresent, last -> next(stack))
        .map(Optional::orElseThrow);
  }

  private Optional<BigInteger> next(Deque<Partial> stack) {
    while (!stack.isEmpty()) {
      Partial partial = stack.pop();
      // The terms to come total less than 2^(top + 1).
      BigInteger reach = partial.lacking == 0 ? ZERO : ONE.shiftLeft(partial.top + 1);
      if (partial.sum.add(reach).compareTo(low) < 0
          || partial.sum.subtract(reach).compareTo(high) > 0) {
        continue;
      }
      if (partial.lacking == 0) {
        return Optional.of(partial.sum);
      }
      Limits.stopIfInterrupted();
      int lacking = partial.lacking - 1;
      for (int power = onlyOdd && lacking == 0 ? 0 : partial.top; power >= 2 * lacking; power--) {
        BigInteger term = ONE.shiftLeft(power);
        stack.push(new Partial(partial.sum.subtract(term), power - 2, lacking));
        stack.push(new Partial(partial.sum.add(term), power - 2, lacking));
      }
    }
    return Optional.empty();
  }
}

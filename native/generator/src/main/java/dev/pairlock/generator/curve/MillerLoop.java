package dev.pairlock.generator.curve;

import dev.pairlock.generator.family.Family;
import dev.pairlock.internal.integers.SignedDigits;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The course of Miller's loop, from the optimal ate vector.
 *
 * @param isNegative whether the vector's first entry is, so that the loop's value must be inverted
 * @param digits of that entry's size, highest first
 * @param ending the chords to ±ψⁱ(Q), written ±i, that the other entries ask for. The last would be
 *     vertical, and is left out.
 */
public record MillerLoop(boolean isNegative, List<Integer> digits, List<Integer> ending) {
  public static MillerLoop of(Family family) {
    List<BigInteger> vector = family.optimalAte();
    int sign = vector.get(0).signum();
    List<Integer> ending = new ArrayList<>();
    for (int i = 1; i < vector.size(); i++) {
      int c = sign * vector.get(i).intValueExact();
      ending.addAll(Collections.nCopies(Math.abs(c), Integer.signum(c) * i));
    }
    return new MillerLoop(
        sign < 0,
        SignedDigits.cheapest(vector.get(0).abs(), 2).digits(),
        ending.subList(0, ending.size() - 1));
  }

  public int tangents() {
    return digits.size() - 1;
  }

  public int chords() {
    return tangents() - Collections.frequency(digits, 0) + ending.size();
  }
}

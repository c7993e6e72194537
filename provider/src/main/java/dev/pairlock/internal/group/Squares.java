package dev.pairlock.internal.group;

import static java.math.BigInteger.ONE;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Routine;
import dev.pairlock.internal.field.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Squares and square roots in a field of odd order. */
public final class Squares {
  private final Extension field;
  private final boolean minusOneIsSquare;
  private final Routine character;
  private final Routine root;

  public Squares(Extension field) {
    this.field = field;
    BigInteger q = field.order();
    minusOneIsSquare = !q.testBit(1);
    Units primeUnits = Units.all(field.primeField());
    BigInteger half = field.coefficientBound().shiftRight(1);
    character = new Routine(a -> List.of(primeUnits.power(field.norm(a.get(0)), half)));
    root =
        new Routine(
            a ->
                List.of(
                    minusOneIsSquare
                        ? Traces.lucas(a.get(0), q.shiftRight(2))
                        : Units.all(field).power(a.get(0), q.add(ONE).shiftRight(2))));
  }

  /** Zero is one. */
  public boolean contains(Value a) {
    return a.isZero() || character.apply(a).get(0).isEqualTo(field.primeField().one());
  }

  /**
   * The root with this {@link #sign}, or zero. Müller, "On the computation of square roots in
   * finite fields" (2004), is as fast however many twos divide q - 1.
   */
  public Optional<Value> root(Value a, boolean sign) {
    if (a.isZero() || !contains(a)) {
      return Optional.of(a).filter(Value::isZero);
    }
    Value found = minusOneIsSquare ? muellerRoot(a) : root.apply(a).get(0);
    return Optional.of(sign(found) == sign ? found : found.negate());
  }

  /** RFC 9380's {@code sgn0}: whether the lowest coefficient that is not zero is odd. */
  public static boolean sign(Value a) {
    return sign(a.coefficients());
  }

  public static boolean sign(List<BigInteger> coefficients) {
    return coefficients.stream()
        .filter(c -> c.signum() != 0)
        .findFirst()
        .map(c -> c.testBit(0))
        .orElse(false);
  }

  /** The search starts at x, since in even degrees every constant is a square. */
  private Value muellerRoot(Value a) {
    for (BigInteger i = field.degree() == 1 ? ONE : field.coefficientBound(); ; i = i.add(ONE)) {
      Value t = field.element(i);
      Value scaled = a.times(t.square());
      if (!contains(scaled.minus(field.of(4)))) {
        return root.apply(scaled.minus(field.of(2))).get(0).over(t);
      }
    }
  }
}

package dev.pairlock.internal.engine.prime;

import dev.pairlock.internal.field.Value;
import java.util.function.UnaryOperator;

/** A quotient whose division is put off. */
record Fraction(Value above, Value below) {
  static Fraction of(Value value) {
    return new Fraction(value, value.field().one());
  }

  Fraction times(Fraction other) {
    return new Fraction(above.times(other.above), below.times(other.below));
  }

  Fraction over(Fraction other) {
    return times(other.inverse());
  }

  Fraction inverse() {
    return new Fraction(below, above);
  }

  Fraction map(UnaryOperator<Value> homomorphism) {
    return new Fraction(homomorphism.apply(above), homomorphism.apply(below));
  }

  Value value() {
    return above.over(below);
  }
}

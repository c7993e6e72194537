package dev.pairlock.internal.group;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import java.math.BigInteger;

/**
 * A multiplicative group in an extension.
 *
 * @param isUnitary whether the inverse of each member is its conjugate over half the degree
 */
public record Units(Extension field, boolean isUnitary) implements Law<Value> {
  /** The subgroup of order Φₖ(p), in which pairings take their values. */
  public static Units cyclotomic(Extension field) {
    return new Units(field, field.degree() % 2 == 0);
  }

  public static Units all(Extension field) {
    return new Units(field, false);
  }

  public Value power(Value base, BigInteger exponent) {
    return Multiples.multiply(this, base, exponent);
  }

  @Override
  public Value identity() {
    return field.one();
  }

  @Override
  public Value add(Value a, Value b) {
    return a.times(b);
  }

  @Override
  public Value twice(Value a) {
    return a.square();
  }

  @Override
  public Value negate(Value a) {
    return isUnitary ? field.frobenius(a, field.degree() / 2) : a.inverse();
  }

  @Override
  public boolean negatesCheaply() {
    return isUnitary;
  }
}

package dev.pairlock.generator.curve;

import dev.pairlock.generator.math.Equation;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.math.Value;

/**
 * The curve that holds G2. Its point (x, y) is the point (xω², yω³) of the curve itself, over the
 * field of pairing values.
 *
 * @param field the twist's own field
 * @param degree 2, 4 or 6
 * @param root ω if the twist divides the curve's coefficient by ω^degree, and otherwise 1/ω
 */
public record Twist(Field field, int degree, Kind kind, Value root) {
  /** What becomes of the curve's coefficient. */
  public enum Kind {
    MULTIPLICATIVE,
    DIVISIVE
  }

  public Value omega() {
    return kind == Kind.DIVISIVE ? root : root.inverse();
  }

  Equation of(Equation curve) {
    Value factor = omega().pow(-degree).in(field);
    return new Equation(field.embed(curve.a()).times(factor), field.embed(curve.b()).times(factor));
  }

  /** ψ, the skew Frobenius map: untwist, apply Frobenius, twist again. */
  Endomorphism frobenius() {
    Value gamma = omega().frobenius(1).over(omega()).in(field);
    return new Endomorphism(1, gamma.pow(2), gamma.pow(3));
  }
}

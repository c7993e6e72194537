package dev.pairlock.internal.field;

import static java.math.BigInteger.ONE;

import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A subfield of an extension, as a smaller extension of its own.
 *
 * @param project undoes {@code embed}, and means nothing outside the subfield
 */
public record Subfield(Extension field, UnaryOperator<Value> embed, UnaryOperator<Value> project) {
  /**
   * The one of this degree. If the modulus is a polynomial in xᵈ, for the index d, its generator is
   * xᵈ. Otherwise it is the trace of the first element, counting from x, whose trace generates it.
   */
  public static Subfield of(Extension whole, int degree) {
    int index = whole.degree() / degree;
    if (index == 1) {
      return new Subfield(whole, UnaryOperator.identity(), UnaryOperator.identity());
    }
    Value candidate = degree == 1 ? whole.zero() : whole.monomial(index);
    Optional<Subfield> found =
        whole.frobenius(candidate, degree).isEqualTo(candidate)
            ? generatedBy(whole, candidate, degree)
            : Optional.empty();
    for (long bits = 2; found.isEmpty(); bits++) {
      Value next = whole.of(Vectors.digits(BigInteger.valueOf(bits), BigInteger.TWO));
      found = generatedBy(whole, trace(whole, next, degree), degree);
    }
    return found.orElseThrow();
  }

  /** The sum of the conjugates over the subfield of this degree, still in the whole field. */
  public static Value trace(Extension whole, Value value, int degree) {
    Value sum = value;
    for (int i = degree; i < whole.degree(); i += degree) {
      sum = value.plus(whole.frobenius(sum, degree));
    }
    return sum;
  }

  private static Optional<Subfield> generatedBy(Extension whole, Value generator, int degree) {
    List<Value> powers = Extension.powersOf(generator, degree + 1);
    return Basis.of(whole, powers.subList(0, degree))
        .map(
            basis -> {
              List<BigInteger> top = Vectors.shifted(List.of(ONE), degree);
              Extension field =
                  whole.extendedBy(
                      Vectors.plus(top, ONE.negate(), basis.coordinates(powers.get(degree))));
              return new Subfield(field, basis.embedding(field), basis.projection(field));
            });
  }
}

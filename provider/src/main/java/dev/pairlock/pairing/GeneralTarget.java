package dev.pairlock.pairing;

import static dev.pairlock.pairing.GeneralOperation.binary;
import static dev.pairlock.pairing.GeneralOperation.giving;
import static dev.pairlock.pairing.GeneralOperation.reading;
import static dev.pairlock.pairing.GeneralOperation.unary;
import static dev.pairlock.pairing.GeneralOperation.writing;

import dev.pairlock.internal.engine.Target;
import dev.pairlock.internal.field.Field;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.nativelib.Operation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The general tier's GT. */
record GeneralTarget(Target target) {
  Operation operation(String name) {
    Coefficients coefficients = new Coefficients(target.shape().get(0).coefficientBound());
    return switch (name) {
      case "identity" -> giving(() -> Value.pack(target.law().identity()));
      case "add" -> binary((a, b) -> Value.pack(target.law().add(values(a), values(b))));
      case "negate" -> unary(a -> Value.pack(target.law().negate(values(a))));
      case "tabulate" -> unary(long[]::clone);
      case "multiply", "multiply_fixed" ->
          binary((a, k) -> Value.pack(target.power(values(a), GeneralScalars.value(k))));
      case "encode" -> writing(a -> coefficients.write(coefficientsOf(values(a))));
      case "ratio" -> writing(a -> coefficients.write(List.of(ratio(values(a)))));
      case "decode" ->
          reading(
              degree() * coefficients.length(),
              bytes -> decode(coefficients, coefficients.read(bytes, 0, degree())));
      default -> throw new IllegalArgumentException("no operation " + name + " on pairing values");
    };
  }

  /** The embedding degree. */
  int degree() {
    return target.shape().stream().mapToInt(Field::degree).sum();
  }

  List<Value> values(long[] words) {
    return Value.unpack(target.shape(), words);
  }

  /** The element with these coefficients, all reduced. */
  List<Value> values(List<BigInteger> coefficients) {
    List<Value> values = new ArrayList<>();
    int from = 0;
    for (Field field : target.shape()) {
      values.add(field.of(coefficients.subList(from, from + field.degree())));
      from += field.degree();
    }
    return values;
  }

  static List<BigInteger> coefficientsOf(List<Value> values) {
    return values.stream().flatMap(value -> value.coefficients().stream()).toList();
  }

  /** What {@link Decoded#of} takes, for any element of the field. */
  long[] admit(List<Value> values) {
    return target.contains(values)
        ? Decoded.valid(Value.pack(values))
        : Decoded.refused(Decoded.NOT_IN_GROUP);
  }

  /** For t0 + t1 i = (a - bi)/(a + bi), b/a = -t1/(1 + t0). The order is odd, so t0 is not -1. */
  private BigInteger ratio(List<Value> value) {
    BigInteger p = target.shape().get(0).coefficientBound();
    List<BigInteger> t = coefficientsOf(value);
    return t.get(1).negate().multiply(t.get(0).add(BigInteger.ONE).modInverse(p)).mod(p);
  }

  private long[] decode(Coefficients coefficients, List<BigInteger> all) {
    return coefficients.areReduced(all) ? admit(values(all)) : Decoded.refused(Decoded.NOT_REDUCED);
  }
}

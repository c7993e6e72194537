package dev.pairlock.internal.engine.small;

import com.google.gson.JsonElement;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.engine.Engine;
import dev.pairlock.internal.engine.Evaluator;
import dev.pairlock.internal.engine.Recipe;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;

/** A curve under test, and seeded inputs for it. */
final class Subject {
  final Parameters parameters;
  final Engine engine;
  private final Random random = new Random(7);

  Subject(String name) {
    parameters = SmallCharacteristic.CURVES.get(SmallCharacteristic.names().indexOf(name));
    engine = SmallCharacteristic.named(name).orElseThrow();
  }

  static List<Subject> all() {
    return SmallCharacteristic.names().stream().map(Subject::new).toList();
  }

  static List<BigInteger> integers(List<Value> values) {
    return values.stream().map(value -> value.coefficients().get(0)).toList();
  }

  static List<BigInteger> integers(CurvePoint point) {
    return integers(point.values());
  }

  /** From an array of hexadecimal strings. */
  static List<BigInteger> integers(JsonElement array) {
    return array.getAsJsonArray().asList().stream()
        .map(text -> new BigInteger(text.getAsString(), 16))
        .toList();
  }

  CurvePoint point(JsonElement array) {
    List<Value> coordinates = integers(array).stream().map(engine.g1().field()::of).toList();
    return CurvePoint.affine(coordinates.get(0), coordinates.get(1));
  }

  BigInteger scalar() {
    return new BigInteger(400, random).mod(engine.order());
  }

  Value element() {
    return engine.g1().field().of(new BigInteger(400, random));
  }

  CurvePoint member() {
    return engine.g1().multiply(engine.g1().generator(), scalar());
  }

  List<Value> pair(PairingType type, CurvePoint p, CurvePoint q) {
    return pair(engine.defaults(type), p, q);
  }

  List<Value> pair(Recipe recipe, CurvePoint p, CurvePoint q) {
    Evaluator evaluator = engine.evaluator(recipe);
    return evaluator.finish(evaluator.miller(p, q));
  }

  @Override
  public String toString() {
    return parameters.name();
  }
}

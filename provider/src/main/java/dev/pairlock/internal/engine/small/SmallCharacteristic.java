package dev.pairlock.internal.engine.small;

import dev.pairlock.internal.engine.Engine;
import dev.pairlock.internal.field.SmallField.Term;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The named curves in characteristic 2 and 3. Only {@link #named} loads native code. */
public final class SmallCharacteristic {
  /** A curve's embedding degree k, and the bit lengths of q and r. */
  public record Summary(String name, int embeddingDegree, int fieldBits, int orderBits) {}

  /** The paper's four, and one over Scott's field of 271 bits. */
  static final List<Parameters> CURVES =
      List.of(
          new Parameters(2, 241, List.of(one(70), one(0)), 1, 1, 1),
          new Parameters(2, 271, List.of(one(58), one(0)), 0, -1, 487_805),
          new Parameters(2, 283, List.of(one(194), one(129), one(65), one(0)), 1, -1, 1),
          new Parameters(3, 97, List.of(one(16), new Term(0, 2)), 1, -1, 7),
          new Parameters(3, 163, List.of(one(80), new Term(0, 2)), 1, 1, 7));

  private static final Map<Parameters, Engine> ENGINES = new ConcurrentHashMap<>();

  private SmallCharacteristic() {}

  public static List<String> names() {
    return CURVES.stream().map(Parameters::name).toList();
  }

  /** In the order of {@link #names}. */
  public static List<Summary> summaries() {
    return CURVES.stream()
        .map(
            c ->
                new Summary(
                    c.name(),
                    c.k(),
                    c.q().subtract(BigInteger.ONE).bitLength(),
                    c.order().bitLength()))
        .toList();
  }

  /** The same engine each time, so that its values are in the same fields. */
  public static Optional<Engine> named(String nameInAnyCase) {
    return CURVES.stream()
        .filter(curve -> curve.name().equalsIgnoreCase(nameInAnyCase))
        .findFirst()
        .map(curve -> ENGINES.computeIfAbsent(curve, SmallEngine::new));
  }

  private static Term one(int power) {
    return new Term(power, 1);
  }
}

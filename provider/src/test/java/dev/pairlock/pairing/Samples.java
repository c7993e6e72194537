package dev.pairlock.pairing;

import static java.math.BigInteger.ONE;

import dev.pairlock.generator.curve.Curves;
import dev.pairlock.generator.curve.SupersingularCurves;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded inputs for property tests. */
final class Samples {
  static final Pairing E = Pairing.named("BLS12-381");
  private final Random random = new Random(2027);
  private final Pairing e;
  private final BigInteger seed;

  Samples() {
    this(E);
  }

  Samples(Pairing e) {
    this.e = e;
    seed = e.isSymmetric() ? e.order().sqrt() : Curves.named(e.name()).family().seed();
  }

  static Stream<Pairing> curves() {
    return Stream.concat(withTwists(), supersingular(0).map(Pairing::named));
  }

  static Stream<Pairing> withTwists() {
    return Curves.ALL.stream().map(record -> Pairing.named(record.name()));
  }

  /**
   * Two small ones stand for the two kinds. The fastest back end also takes those of up to this
   * many bits, and in the slow tests all.
   */
  static Stream<String> supersingular(int bits) {
    int most = Boolean.getBoolean("pairlock.slow") ? Integer.MAX_VALUE : bits;
    boolean isFastest = System.getProperty("pairlock.backend") == null;
    return SupersingularCurves.ALL.stream()
        .filter(
            record ->
                List.of("PBC-A", "SS704-GM").contains(record.name())
                    || (isFastest && record.modulus().p().bitLength() <= most))
        .map(record -> record.name());
  }

  /**
   * Fewer than asked for on the large curves, but still enough for a batch where there are lanes.
   */
  int affordable(int count) {
    boolean lanes = Backend.current().equals("ifma");
    int length = e.gt().encodedLength();
    if (e.isSymmetric()) {
      int cost = length * length * e.order().bitLength() / 400_000;
      return Math.max(Math.min(count, 2), count / cost);
    }
    int cost = length * length / 400_000 * (lanes ? 1 : 8);
    return cost <= 1 ? count : Math.max(Math.min(count, lanes ? 9 : 2), count / cost);
  }

  BigInteger integer() {
    return new BigInteger(e.order().bitLength() + 45, random).mod(e.order());
  }

  Scalar scalar() {
    return e.scalars().of(integer());
  }

  <P extends Point<P>> P point(PointGroup<P> group) {
    return group.generator().multiply(integer());
  }

  byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  /** Scalars where the split along the endomorphism rounds or carries, and some at random. */
  List<BigInteger> awkwardScalars() {
    List<BigInteger> centres = new ArrayList<>(List.of(BigInteger.ZERO, e.order().shiftRight(1)));
    BigInteger allHalves = BigInteger.ZERO;
    for (int i = 1; i <= 2 * e.g2().generator().x().size(); i++) {
      allHalves = allHalves.add(seed.abs().pow(i).shiftRight(1));
      centres.addAll(
          List.of(
              seed.abs().pow(i),
              seed.abs().pow(i).shiftRight(1),
              allHalves,
              ONE.shiftLeft(64 * i)));
    }
    centres.add(new BigInteger("8".repeat(e.order().bitLength() / 4), 16));
    List<BigInteger> all =
        Stream.concat(
                centres.stream()
                    .flatMap(k -> Stream.of(k.subtract(ONE), k, k.add(ONE), k.negate())),
                Stream.generate(this::integer).limit(40))
            .map(k -> k.mod(e.order()))
            .toList();
    int count = affordable(all.size());
    return IntStream.range(0, count).mapToObj(i -> all.get(i * all.size() / count)).toList();
  }
}

package dev.pairlock.benchmarks.papers;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.PairingType;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import dev.pairlock.pairing.TextbookPairing;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** A curve of the general tier, with random points to time things on. */
record Subject(Pairing e, List<G1> ps, List<G2> qs, Scalar k) {
  static final long NANOS_FOR_EACH = 100_000_000;
  static final int FEWEST_RUNS = 3;
  private static final int POINTS = 4;

  static Subject named(String name) {
    return of(
        CurveParameters.names().contains(name)
            ? Pairing.of(CurveParameters.named(name))
            : Pairing.named(name));
  }

  static Subject of(Pairing e) {
    SecureRandom random = new SecureRandom();
    return new Subject(
        e,
        Stream.generate(() -> e.g1().random(random)).limit(POINTS).toList(),
        Stream.generate(() -> e.g2().random(random)).limit(POINTS).toList(),
        e.scalars().random(random));
  }

  TextbookPairing pairing(PairingType type) {
    return e.textbook().pairing(type);
  }

  double time(PairingType type) {
    return time(pairing(type)::pair);
  }

  /** The median in milliseconds, after a first call that prepares the native program. */
  double time(BiFunction<G1, G2, ?> work) {
    Objects.requireNonNull(work.apply(ps.get(0), qs.get(0)));
    long[] times = new long[10_000];
    int runs = 0;
    long start = System.nanoTime();
    while (runs < FEWEST_RUNS
        || (runs < times.length && System.nanoTime() - start < NANOS_FOR_EACH)) {
      long before = System.nanoTime();
      Objects.requireNonNull(work.apply(ps.get(runs % POINTS), qs.get(runs % POINTS)));
      times[runs++] = System.nanoTime() - before;
    }
    Arrays.sort(times, 0, runs);
    return times[runs / 2] / 1e6;
  }
}

package dev.pairlock.benchmarks.papers;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.PairingType;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import dev.pairlock.pairing.TextbookPairing;
import java.security.SecureRandom;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** A curve of the general tier, with random points to time things on. */
record Subject(Pairing e, List<G1> ps, List<G2> qs, Scalar k) {
  static final long TURN_MILLIS = 50;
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

  /** Calls the work once, which prepares its native program. Each turn then gives a mean. */
  DoubleSupplier timer(BiFunction<G1, G2, ?> work) {
    Objects.requireNonNull(work.apply(ps.get(0), qs.get(0)));
    return () -> {
      long start = System.nanoTime();
      int runs = 0;
      for (; System.nanoTime() - start < TURN_MILLIS * 1_000_000; runs++) {
        Objects.requireNonNull(work.apply(ps.get(runs % POINTS), qs.get(runs % POINTS)));
      }
      return (System.nanoTime() - start) / 1e6 / runs;
    };
  }

  DoubleSupplier timer(PairingType type) {
    return timer(pairing(type)::pair);
  }
}

package dev.pairlock.benchmarks.papers;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleSupplier;

/** Things to compare take turns, since a shared machine changes speed from second to second. */
final class Timers {
  /** For a cell of a table that has nothing to time. */
  static final DoubleSupplier NONE = () -> Double.NaN;

  private static final int TURNS = 5;

  private Timers() {}

  /** The best turn of each. */
  static List<Double> least(List<DoubleSupplier> timers) {
    List<Double> least = new ArrayList<>(Collections.nCopies(timers.size(), Double.MAX_VALUE));
    for (int turn = 0; turn < TURNS; turn++) {
      for (int i = 0; i < timers.size(); i++) {
        least.set(i, Math.min(least.get(i), timers.get(i).getAsDouble()));
      }
    }
    return least;
  }
}

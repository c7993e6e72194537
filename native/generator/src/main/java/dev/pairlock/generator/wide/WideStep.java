package dev.pairlock.generator.wide;

import java.util.List;

/** As in {@code native/src/wide/script.hpp}. */
public record WideStep(Kind kind, Place out, List<Operand> in) {
  /** In the order in which the steps of one depth run. */
  public enum Kind {
    COMBINE,
    MULTIPLY,
    SQUARE,
    REDUCE,
    COPY
  }

  /** A cell among the constants, the scratch, or one of the parameters, which follow those. */
  public record Place(int area, int cell) {
    public static final int CONSTANTS = 0;
    public static final int SCRATCH = 1;
    public static final int PARAMETERS = 2;
  }

  /** A term of a sum, or with a coefficient of one, a factor. */
  public record Operand(Place place, int coefficient) {}
}

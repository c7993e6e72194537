package dev.pairlock.general;

/** What Miller's algorithm does with vertical lines. The choice never changes a pairing's value. */
public enum Denominators {
  /** Divides by one at each step. */
  KEPT,
  /**
   * Avoids most by alternating between a function and its reciprocal: Boxall, El Mrabet,
   * Laguillaumie and Le, "A variant of Miller's formula and algorithm" (2010).
   */
  BOXALL,
  /** Leaves them out, which is valid for even k if a final exponentiation follows. */
  ELIMINATED
}

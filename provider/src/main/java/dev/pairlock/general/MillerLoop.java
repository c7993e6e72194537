package dev.pairlock.general;

/** How Miller's algorithm walks to its multiplier. The choice never changes a pairing's value. */
public enum MillerLoop {
  /** Double and add. */
  BINARY,
  /** The non-adjacent form, whose digits are 0, 1 and -1. */
  NAF,
  /** Signed windows of four bits. */
  WINDOW,
  /**
   * For the Tate pairing where k = 2 and the curve has an endomorphism of order 3 or 4: Scott,
   * "Faster pairings using an elliptic curve with an efficient endomorphism" (2005).
   */
  HALF_LENGTH,
  /** In characteristic 3: triple and add. */
  TERNARY,
  /** In characteristic 2 and 3: over the number of points, which has three digits in that base. */
  GROUP_ORDER
}

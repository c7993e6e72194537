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
  /**
   * In characteristic 3: triple and add, with the digits 0, 1 and -1. Tripling needs no division:
   * Galbraith, Harrison and Soldera, "Implementing the Tate pairing" (2002), section 7.2.
   */
  TERNARY,
  /**
   * In characteristic 2 and 3: in that base, over the number of points, which has only three digits
   * that are not zero (the same paper, section 6). The cofactor's power is taken out again. For
   * eta-T it walks to that pairing's own multiplier, which has two.
   */
  GROUP_ORDER
}

package dev.pairlock.general;

/** Ways to shorten a pairing value to its trace, which can still be raised to powers. */
public enum Compression {
  /** To half the size, for even k: Scott and Barreto, "Compressed pairings" (2004). */
  LUCAS,
  /** To a third, where 6 divides k: Lenstra and Verheul, "The XTR public key system" (2000). */
  XTR
}

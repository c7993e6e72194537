package dev.pairlock.general;

/**
 * Ways to raise to the power (pᵏ - 1)/r, from section 4 of Enge and Milan. All but the first use
 * Frobenius for the easy part, and differ in the hard part, Φₖ(p)/r. All give the same value.
 */
public enum FinalExponentiation {
  /** Windows over the whole exponent. */
  PLAIN,
  /** Windows over the hard part. */
  PLAIN_HARD_PART,
  /** One multi-exponentiation, by the hard part's digits in base p. */
  BASE_P,
  /** Avanzi and Mihăilescu: one table of powers, and many Frobenius maps. */
  AVANZI_MIHAILESCU,
  /** Nogami, Kato, Nekado and Morikawa: fewer Frobenius maps, and more multiplications. */
  NOGAMI,
  /** Scott, Benger, Charlemagne, Dominguez Perez and Kachisa, for a curve from a family. */
  SCOTT
}

package dev.pairlock.general;

/**
 * The pairings of Enge and Milan, "Implementing cryptographic pairings at standard security levels"
 * (2014), section 1.2, and eta-T. P is in G1, Q is in G2, and T is the trace minus one.
 */
public enum PairingType {
  /** (-1)ʳ f<sub>r,P</sub>(Q) / f<sub>r,Q</sub>(P), with no final exponentiation. */
  WEIL,
  /** f<sub>r,P</sub>(Q), to the power (pᵏ - 1)/r like all that follow. */
  TATE,
  /** f<sub>T,Q</sub>(P). */
  ATE,
  /** f<sub>Tᵉ,P</sub>(Q), on a curve with a twist of degree k/e. */
  TWISTED_ATE,
  /** Vercauteren's, from a short vector of multipliers for Q's images under Frobenius. */
  OPTIMAL_ATE,
  /** Likewise for P's images under the curve's automorphisms. */
  OPTIMAL_TWISTED_ATE,
  /** The half-length pairing of supersingular curves in characteristic 2 and 3. */
  ETA_T
}

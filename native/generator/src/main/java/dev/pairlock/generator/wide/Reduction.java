package dev.pairlock.generator.wide;

/** A way to bring a product back to the size of the modulus. */
public enum Reduction {
  MONTGOMERY,

  /** For a modulus with a {@link Modulus.Form}. */
  SOLINAS
}

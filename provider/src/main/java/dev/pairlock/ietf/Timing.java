package dev.pairlock.ietf;

/** Whether a private key may be on parameters that are not tuned. */
public enum Timing {
  /** Only on a tuned curve, where no branch or address depends on a secret. */
  CONSTANT,

  /**
   * On any valid parameters. Whoever can time the key's operations may then learn it. A key on a
   * tuned curve stays constant-time.
   */
  ALLOW_VARIABLE
}

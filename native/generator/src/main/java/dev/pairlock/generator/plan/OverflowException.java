package dev.pairlock.generator.plan;

/** A kernel could overflow on some input, so it is not emitted. */
public final class OverflowException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public OverflowException(String message) {
    super(message);
  }
}

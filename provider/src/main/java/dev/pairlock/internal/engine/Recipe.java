package dev.pairlock.internal.engine;

import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.integers.SignedDigits;
import java.math.BigInteger;

/** A pairing, and the methods to compute it by. */
public record Recipe(
    PairingType type,
    MillerLoop loop,
    Denominators denominators,
    FinalExponentiation exponentiation) {
  private static final int WINDOW_BITS = 4;

  /** The digits of a positive multiplier, for one of the three loops in base two. */
  public static SignedDigits digits(MillerLoop loop, BigInteger multiplier) {
    int width = loop == MillerLoop.BINARY ? 1 : loop == MillerLoop.WINDOW ? WINDOW_BITS : 2;
    return SignedDigits.recode(multiplier, width);
  }
}

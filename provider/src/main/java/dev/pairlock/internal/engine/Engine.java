package dev.pairlock.internal.engine;

import dev.pairlock.general.PairingType;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;

/** The groups and pairings of one curve of the general tier. Thread-safe. */
public interface Engine {
  /** Of each of the three groups. It is odd. */
  BigInteger order();

  BigInteger characteristic();

  Points g1();

  Points g2();

  Target gt();

  /** Whether {@link #distort} makes a pairing on G1 alone that is not degenerate. */
  boolean isSymmetric();

  /** On a symmetric curve, the normal point of G2 that stands for a normal point of G1. */
  CurvePoint distort(CurvePoint p);

  /** What {@code Pairing.pair} computes. Stored values depend on it, so it never changes. */
  PairingType defaultType();

  /** The methods that are usually fastest, whether or not the pairing exists. */
  Recipe defaults(PairingType type);

  /**
   * Keeps nothing, so callers keep the result.
   *
   * @throws IllegalArgumentException saying why, if the pairing or a method does not exist here
   */
  Evaluator evaluator(Recipe recipe);
}

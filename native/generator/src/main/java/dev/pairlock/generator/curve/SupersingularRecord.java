package dev.pairlock.generator.curve;

import dev.pairlock.generator.wide.Modulus;
import dev.pairlock.generator.wide.Reduction;
import java.math.BigInteger;

/**
 * All that has to be said about a curve of p + 1 points, for p = 3 modulo 4. {@link
 * SupersingularCurve} derives the rest.
 *
 * @param a in y² = x³ + ax, or zero for y² = x³ + 1
 * @param securityBits an estimate, or the low end of a range
 */
public record SupersingularRecord(
    String name, Modulus modulus, BigInteger r, int a, int securityBits) {
  /** The name as an identifier in C++ and in file names. */
  public String identifier() {
    return CurveRecord.identifier(name);
  }

  /** The same curve with this reduction on every back end, and that in its name. */
  public SupersingularRecord with(Reduction reduction) {
    return new SupersingularRecord(
        name + "-" + reduction, modulus.with(reduction), r, a, securityBits);
  }
}

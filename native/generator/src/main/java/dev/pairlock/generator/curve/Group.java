package dev.pairlock.generator.curve;

import dev.pairlock.generator.chain.Chain;
import dev.pairlock.generator.math.AffinePoint;
import dev.pairlock.generator.math.Equation;
import dev.pairlock.generator.math.Field;
import dev.pairlock.internal.integers.Lattice;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * G1 or G2. The endomorphism multiplies it by the lattice's eigenvalue.
 *
 * @param cofactor the number of points on its curve, over its order
 * @param membership sends the group, and no other point of its curve, to the identity; null if the
 *     curve has no other points
 * @param doublings how many it takes to leave any point of the curve with an odd order
 * @param clearing takes such a point into the group
 */
public record Group(
    AffinePoint generator,
    BigInteger cofactor,
    Endomorphism endomorphism,
    Lattice lattice,
    CurveMap map,
    @Nullable Chain membership,
    int doublings,
    Chain clearing) {
  public Equation equation() {
    return generator.curve();
  }

  public Field field() {
    return equation().field();
  }
}

package dev.pairlock.internal.engine;

import dev.pairlock.internal.field.Field;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Law;
import java.math.BigInteger;
import java.util.Optional;

/**
 * G1 or G2, and the curve around it. Only the law's methods take or give points that are not
 * normal.
 */
public interface Points {
  /** Of the coordinates. */
  Field field();

  /** For all points of the curve. */
  Law<CurvePoint> law();

  /** The same for equal parameters. It may take long the first time. */
  CurvePoint generator();

  /** For a member of the group, and k from zero up to its order. */
  CurvePoint multiply(CurvePoint p, BigInteger k);

  boolean isOnCurve(Value x, Value y);

  /** For a point of the curve. */
  boolean contains(CurvePoint p);

  /** Tells a finite point of odd order from its negative. */
  boolean sign(CurvePoint p);

  /** The point of the curve with this x and this {@link #sign}. */
  Optional<CurvePoint> lift(Value x, boolean sign);

  /** RFC 9380's {@code map_to_curve}. */
  CurvePoint map(Value u);

  /** A homomorphism from the curve onto the group. */
  CurvePoint clearCofactor(CurvePoint p);
}

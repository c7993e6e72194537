package dev.pairlock.internal.engine;

import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.util.List;

/**
 * One {@link Recipe} on one curve. Points are normal, finite members of G1 and G2, and values are
 * as in {@link Target}. The methods are plain code on field elements, which callers run as
 * routines.
 */
public interface Evaluator {
  /** Miller's value, up to factors that {@link #finish} removes. */
  List<Value> miller(CurvePoint p, CurvePoint q);

  /** From a product of Miller's values to the product of the pairings. */
  List<Value> finish(List<Value> miller);

  /** The exact value of the pairing's function, normalised at infinity. */
  List<Value> unreduced(CurvePoint p, CurvePoint q);
}

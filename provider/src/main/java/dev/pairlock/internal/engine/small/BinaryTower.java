package dev.pairlock.internal.engine.small;

import dev.pairlock.internal.field.SmallField;
import dev.pairlock.internal.field.Value;
import java.util.List;

/**
 * The basis 1, s, t, st, where s² = s + 1 and t² = t + s. It is isomorphic to the tower of the
 * paper's section 9.1, and in it the distortion map takes no multiplication.
 */
final class BinaryTower extends Tower {
  BinaryTower(SmallField base) {
    super(base);
  }

  @Override
  List<Value> halfProduct(List<Value> a, List<Value> b) {
    Value low = a.get(0).times(b.get(0));
    Value high = a.get(1).times(b.get(1));
    Value mixed = a.get(0).plus(a.get(1)).times(b.get(0).plus(b.get(1)));
    return List.of(low.plus(high), mixed.plus(low));
  }

  @Override
  List<Value> assemble(List<Value> low, List<Value> high, List<Value> mixed) {
    List<Value> highTimesS = List.of(high.get(1), high.get(0).plus(high.get(1)));
    return join(plus(low, highTimesS), plus(mixed, low));
  }

  /** (st)² = st + t + 1. */
  @Override
  List<Value> turnBasis(List<Value> a) {
    return List.of(
        a.get(0).plus(a.get(1)).plus(a.get(3)),
        a.get(1).plus(a.get(2)),
        a.get(2).plus(a.get(3)),
        a.get(3));
  }

  @Override
  List<Value> conjugate(List<Value> a) {
    return join(plus(lower(a), upper(a)), upper(a));
  }

  @Override
  List<Value> square(List<Value> a) {
    return frobenius(a, 1);
  }
}

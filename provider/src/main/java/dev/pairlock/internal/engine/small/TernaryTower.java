package dev.pairlock.internal.engine.small;

import dev.pairlock.internal.field.SmallField;
import dev.pairlock.internal.field.Value;
import java.util.List;

/**
 * The basis 1, t, t², s, st, st², where t³ = t + 1 and s² = -1. It is the tower of the paper's
 * section 9.2, whose a is -t and whose b is s.
 */
final class TernaryTower extends Tower {
  TernaryTower(SmallField base) {
    super(base);
  }

  /** Karatsuba's six products, where the paper takes eight. */
  @Override
  List<Value> halfProduct(List<Value> a, List<Value> b) {
    Value d0 = a.get(0).times(b.get(0));
    Value d1 = a.get(1).times(b.get(1));
    Value d2 = a.get(2).times(b.get(2));
    Value m12 = mixed(a, b, 1, 2);
    Value d0MinusD1 = d0.minus(d1);
    return List.of(
        d0MinusD1.plus(m12).minus(d2),
        mixed(a, b, 0, 1).plus(m12).minus(d0MinusD1),
        mixed(a, b, 0, 2).minus(d0MinusD1));
  }

  @Override
  List<Value> assemble(List<Value> low, List<Value> high, List<Value> mixed) {
    return join(minus(low, high), minus(mixed, plus(low, high)));
  }

  /** (t²)³ = t² - t + 1, and s³ = -s. */
  @Override
  List<Value> turnBasis(List<Value> a) {
    Value last = a.get(5).negate();
    return List.of(
        a.get(0).plus(a.get(1)).plus(a.get(2)),
        a.get(1).minus(a.get(2)),
        a.get(2),
        last.minus(a.get(3)).minus(a.get(4)),
        a.get(5).minus(a.get(4)),
        last);
  }

  @Override
  List<Value> conjugate(List<Value> a) {
    return join(lower(a), negate(upper(a)));
  }

  /** As for complex numbers, with 2 = -1. */
  @Override
  List<Value> square(List<Value> a) {
    return join(
        halfProduct(plus(lower(a), upper(a)), minus(lower(a), upper(a))),
        negate(halfProduct(lower(a), upper(a))));
  }

  private static Value mixed(List<Value> a, List<Value> b, int i, int j) {
    return a.get(i).plus(a.get(j)).times(b.get(i).plus(b.get(j)));
  }

  private static List<Value> negate(List<Value> a) {
    return a.stream().map(Value::negate).toList();
  }
}

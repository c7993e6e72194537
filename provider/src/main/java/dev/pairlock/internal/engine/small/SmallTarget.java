package dev.pairlock.internal.engine.small;

import dev.pairlock.internal.engine.Target;
import dev.pairlock.internal.field.Field;
import dev.pairlock.internal.field.Routine;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.Law;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;

/** The rth roots of unity in a {@link Tower}. Its law holds for every element of norm one. */
final class SmallTarget implements Target, RadixLaw<List<Value>> {
  private final Tower tower;
  private final int degree;
  private final Routine product;
  private final Routine square;
  private final Routine frobenius;
  private final Routine conjugate;
  private final Routine toTheOrder;

  SmallTarget(Tower tower, BigInteger order) {
    this.tower = tower;
    degree = 2 * tower.halfDegree;
    product = new Routine(v -> tower.multiply(v.subList(0, degree), v.subList(degree, v.size())));
    square = new Routine(tower::square);
    frobenius = new Routine(g -> tower.frobenius(g, 1));
    conjugate = new Routine(tower::conjugate);
    toTheOrder = new Routine(g -> multiply(g, order));
  }

  @Override
  public List<Field> shape() {
    return Collections.nCopies(degree, tower.base);
  }

  @Override
  public Law<List<Value>> law() {
    return this;
  }

  @Override
  public List<Value> power(List<Value> g, BigInteger k) {
    return multiply(g, k);
  }

  @Override
  public boolean contains(List<Value> g) {
    return tower.isOne(add(g, negate(g))) && tower.isOne(toTheOrder.apply(g));
  }

  @Override
  public List<Value> identity() {
    return tower.one();
  }

  @Override
  public List<Value> add(List<Value> a, List<Value> b) {
    return product.apply(Tower.join(a, b));
  }

  @Override
  public List<Value> twice(List<Value> a) {
    return square.apply(a);
  }

  @Override
  public List<Value> negate(List<Value> a) {
    return conjugate.apply(a);
  }

  @Override
  public int radix() {
    return tower.base.characteristic();
  }

  @Override
  public List<Value> timesRadix(List<Value> a) {
    return frobenius.apply(a);
  }
}

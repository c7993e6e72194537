package dev.pairlock.internal.engine.prime;

import dev.pairlock.internal.engine.Target;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Field;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.Law;
import dev.pairlock.internal.group.Units;
import java.math.BigInteger;
import java.util.List;

/** The r-th roots of unity in an extension of a prime field. */
public record PrimeTarget(Extension field, BigInteger order, Splitter splitter)
    implements Target, Law<List<Value>> {
  Value power(Value g, BigInteger k) {
    return splitter.multiply(Units.cyclotomic(field), field::frobenius, g, k);
  }

  @Override
  public List<Value> power(List<Value> g, BigInteger k) {
    return List.of(power(g.get(0), k));
  }

  @Override
  public List<Field> shape() {
    return List.of(field);
  }

  @Override
  public Law<List<Value>> law() {
    return this;
  }

  @Override
  public boolean contains(List<Value> g) {
    return Units.all(field).power(g.get(0), order).isEqualTo(field.one());
  }

  @Override
  public List<Value> identity() {
    return List.of(field.one());
  }

  @Override
  public List<Value> add(List<Value> a, List<Value> b) {
    return List.of(a.get(0).times(b.get(0)));
  }

  @Override
  public List<Value> twice(List<Value> a) {
    return add(a, a);
  }

  @Override
  public List<Value> negate(List<Value> a) {
    return List.of(Units.cyclotomic(field).negate(a.get(0)));
  }
}

package dev.pairlock.internal.engine.small;

import dev.pairlock.internal.field.SmallField;
import dev.pairlock.internal.field.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;

/**
 * The field of qᵏ elements, as a quadratic extension of its <i>half</i>, which has degree p: the
 * paper's section 9. An element is k values, of which the first p are its part in the half.
 *
 * <p>Products with a constant zero or one cost nothing, so a product with a line is sparse by
 * itself: 6 multiplications for 9 in characteristic 2, and 13 for 18 in characteristic 3.
 */
abstract class Tower {
  final SmallField base;
  final int halfDegree;

  Tower(SmallField base) {
    this.base = base;
    this.halfDegree = base.characteristic();
  }

  /** Of two elements of the half. */
  abstract List<Value> halfProduct(List<Value> a, List<Value> b);

  /** From Karatsuba's products: of the lower parts, of the upper ones, and of their sums. */
  abstract List<Value> assemble(List<Value> low, List<Value> high, List<Value> mixed);

  /** Raises the basis to the power p, and leaves the coefficients. */
  abstract List<Value> turnBasis(List<Value> a);

  /** Over the half. For an element of norm one, its inverse. */
  abstract List<Value> conjugate(List<Value> a);

  abstract List<Value> square(List<Value> a);

  /** The element with these first coefficients. */
  final List<Value> of(List<Value> first) {
    return join(first, Collections.nCopies(2 * halfDegree - first.size(), base.zero()));
  }

  final List<Value> one() {
    return of(List.of(base.one()));
  }

  final List<Value> lower(List<Value> a) {
    return a.subList(0, halfDegree);
  }

  final List<Value> upper(List<Value> a) {
    return a.subList(halfDegree, 2 * halfDegree);
  }

  final List<Value> multiply(List<Value> a, List<Value> b) {
    return assemble(
        halfProduct(lower(a), lower(b)),
        halfProduct(upper(a), upper(b)),
        halfProduct(plus(lower(a), upper(a)), plus(lower(b), upper(b))));
  }

  final List<Value> timesHalf(List<Value> a, List<Value> half) {
    return join(halfProduct(lower(a), half), halfProduct(upper(a), half));
  }

  /** The product with its conjugate, in the half. */
  final List<Value> norm(List<Value> a) {
    return lower(multiply(a, conjugate(a)));
  }

  /** To the power pⁱ. */
  final List<Value> frobenius(List<Value> a, int i) {
    return turnBasis(a.stream().map(c -> base.frobenius(c, i)).toList(), i);
  }

  /** To the power q, which fixes the coefficients. */
  final List<Value> toTheQ(List<Value> a) {
    return turnBasis(a, base.digits());
  }

  /** By conjugates, with one inversion in the base field. */
  final List<Value> inverse(List<Value> a) {
    List<Value> norm = norm(a);
    List<Value> next = toTheQ(of(norm));
    List<Value> others = lower(next);
    for (int i = 2; i < halfDegree; i++) {
      next = toTheQ(next);
      others = halfProduct(others, lower(next));
    }
    return timesHalf(conjugate(a), scale(others, halfProduct(norm, others).get(0).inverse()));
  }

  final boolean isOne(List<Value> a) {
    return minus(a, one()).stream().allMatch(Value::isZero);
  }

  /** The basis lies in the field of pᵏ elements, so k turns bring it back. */
  private List<Value> turnBasis(List<Value> a, int turns) {
    List<Value> turned = a;
    for (int left = turns % (2 * halfDegree); left > 0; left--) {
      turned = turnBasis(turned);
    }
    return turned;
  }

  static List<Value> plus(List<Value> a, List<Value> b) {
    return zip(a, b, Value::plus);
  }

  static List<Value> minus(List<Value> a, List<Value> b) {
    return zip(a, b, Value::minus);
  }

  static List<Value> scale(List<Value> a, Value factor) {
    return a.stream().map(factor::times).toList();
  }

  static List<Value> join(List<Value> first, List<Value> rest) {
    List<Value> all = new ArrayList<>(first);
    all.addAll(rest);
    return Collections.unmodifiableList(all);
  }

  private static List<Value> zip(List<Value> a, List<Value> b, BinaryOperator<Value> operation) {
    Value[] results = new Value[a.size()];
    for (int i = 0; i < results.length; i++) {
      results[i] = operation.apply(a.get(i), b.get(i));
    }
    return List.of(results);
  }
}

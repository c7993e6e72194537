package dev.pairlock.internal.engine;

import dev.pairlock.internal.field.Routine;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Law;
import java.util.List;
import java.util.function.Function;

/** An {@link Evaluator} whose parts each run as one native call, and which takes the identity. */
public final class Method {
  private final Evaluator evaluator;
  private final Law<List<Value>> target;
  private final Routine miller;
  private final Routine unreduced;
  private final Routine finish;

  /** Throws as {@link Engine#evaluator} does. */
  public Method(Engine engine, Recipe recipe) {
    evaluator = engine.evaluator(recipe);
    target = engine.gt().law();
    miller = new Routine(v -> evaluator.miller(affine(v, 0), affine(v, 2)));
    unreduced = new Routine(v -> evaluator.unreduced(affine(v, 0), affine(v, 2)));
    finish = new Routine(evaluator::finish);
  }

  public List<Value> miller(CurvePoint p, CurvePoint q) {
    return apply(miller, p, q);
  }

  public List<Value> unreduced(CurvePoint p, CurvePoint q) {
    return apply(unreduced, p, q);
  }

  public List<Value> finish(List<Value> value) {
    return finish.apply(value);
  }

  public List<Value> pair(CurvePoint p, CurvePoint q) {
    return finish(miller(p, q));
  }

  /** With one final exponentiation. The lists are equally long. */
  public List<Value> product(List<CurvePoint> ps, List<CurvePoint> qs) {
    List<Value> product = target.identity();
    for (int i = 0; i < ps.size(); i++) {
      product = target.add(product, miller(ps.get(i), qs.get(i)));
    }
    return finish(product);
  }

  /** The pairing with p. The first call computes all that depends on p alone. */
  public Function<CurvePoint, List<Value>> fixingFirst(CurvePoint p) {
    return fixing(p, q -> evaluator.miller(p, q));
  }

  /** Likewise for the second argument. */
  public Function<CurvePoint, List<Value>> fixingSecond(CurvePoint q) {
    return fixing(q, p -> evaluator.miller(p, q));
  }

  private Function<CurvePoint, List<Value>> fixing(
      CurvePoint fixed, Function<CurvePoint, List<Value>> loop) {
    Routine routine = new Routine(v -> loop.apply(affine(v, 0)));
    return other ->
        fixed.isIdentity() || other.isIdentity()
            ? target.identity()
            : finish(routine.apply(other.x(), other.y()));
  }

  private List<Value> apply(Routine routine, CurvePoint p, CurvePoint q) {
    return p.isIdentity() || q.isIdentity()
        ? target.identity()
        : routine.apply(p.x(), p.y(), q.x(), q.y());
  }

  private static CurvePoint affine(List<Value> values, int from) {
    return CurvePoint.affine(values.get(from), values.get(from + 1));
  }
}

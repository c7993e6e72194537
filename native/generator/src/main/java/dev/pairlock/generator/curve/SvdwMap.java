package dev.pairlock.generator.curve;

import dev.pairlock.generator.math.Equation;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.math.Value;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Shallue and van de Woestijne's map, which needs no isogeny: RFC 9380, section 6.6.1, with the
 * constants of appendix F.1.
 */
public record SvdwMap(Value z, Value c1, Value c2, Value c3, Value c4) implements CurveMap {
  /** Z is the first of 1, -1, 2, -2 and so on that serves, as in appendix H.1. */
  public static SvdwMap derive(Equation curve) {
    Field field = curve.field();
    UnaryOperator<Value> g = curve::rightSide;
    UnaryOperator<Value> h = x -> x.pow(2).times(-3).minus(curve.a().times(4));
    Value z =
        Stream.iterate(1L, n -> n > 0 ? -n : 1 - n)
            .map(n -> field.of(n))
            .filter(x -> !g.apply(x).times(h.apply(x)).isZero())
            .filter(x -> g.apply(x).times(h.apply(x)).isSquare())
            .filter(x -> g.apply(x).isSquare() || g.apply(x.over(field.of(-2))).isSquare())
            .findFirst()
            .orElseThrow();
    Value c1 = g.apply(z);
    return new SvdwMap(
        z,
        c1,
        z.over(field.of(-2)),
        c1.times(h.apply(z)).squareRoot(),
        c1.times(4).over(h.apply(z)));
  }
}

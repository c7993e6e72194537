package dev.pairlock.internal.group;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import java.math.BigInteger;
import java.util.function.UnaryOperator;

/** The trace of gⁿ from the trace of g, for n that is not negative. */
public final class Traces {
  private Traces() {}

  /** For g of norm one in a quadratic extension: the Lucas sequence Vₙ(trace, 1). */
  public static Value lucas(Value trace, BigInteger n) {
    Value two = trace.field().one().times(2);
    Value low = two;
    Value high = trace;
    for (int bit = n.bitLength() - 1; bit >= 0; bit--) {
      Value between = low.times(high).minus(trace);
      Value doubled = (n.testBit(bit) ? high : low).square().minus(two);
      low = n.testBit(bit) ? between : doubled;
      high = n.testBit(bit) ? doubled : between;
    }
    return low;
  }

  /**
   * For g of order dividing q² - q + 1, with its trace c in the field of q² elements: Lenstra and
   * Verheul, "The XTR public key system" (2000), corollary 2.3.5.
   */
  public static Value xtr(Extension field, Value c, BigInteger n) {
    UnaryOperator<Value> conjugate = v -> field.frobenius(v, field.degree() / 2);
    UnaryOperator<Value> doubled = v -> v.square().minus(conjugate.apply(v).times(2));
    Value inverse = conjugate.apply(c);
    Value before = inverse;
    Value here = field.of(3);
    Value after = c;
    for (int bit = n.bitLength() - 1; bit >= 0; bit--) {
      Value mirrored = conjugate.apply(here);
      Value above = after.times(here).minus(c.times(mirrored)).plus(conjugate.apply(before));
      if (n.testBit(bit)) {
        before = doubled.apply(here);
        after = doubled.apply(after);
        here = above;
      } else {
        before = before.times(here).minus(inverse.times(mirrored)).plus(conjugate.apply(after));
        after = above;
        here = doubled.apply(here);
      }
    }
    return here;
  }
}

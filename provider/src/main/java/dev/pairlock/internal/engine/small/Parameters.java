package dev.pairlock.internal.engine.small;

import static java.math.BigInteger.ONE;

import dev.pairlock.internal.field.SmallField.Term;
import java.math.BigInteger;
import java.util.List;

/**
 * The curve y² + y = x³ + x + b if p is 2, or y² = x³ - x + b with b = 1 if it is 3.
 *
 * @param terms of the field's modulus, below xᵐ
 * @param traceSign 1 or -1
 */
record Parameters(int p, int m, List<Term> terms, int b, int traceSign, int h) {
  String name() {
    return "SS-" + p + "-" + m;
  }

  int k() {
    return 2 * p;
  }

  BigInteger q() {
    return BigInteger.valueOf(p).pow(m);
  }

  /** The trace is ±p to this power. */
  int traceExponent() {
    return (m + 1) / 2;
  }

  BigInteger trace() {
    return BigInteger.valueOf(p).pow(traceExponent()).multiply(BigInteger.valueOf(traceSign));
  }

  /** N. */
  BigInteger pointCount() {
    return q().add(ONE).subtract(trace());
  }

  BigInteger cofactor() {
    return BigInteger.valueOf(h);
  }

  /** r. */
  BigInteger order() {
    return pointCount().divide(cofactor());
  }
}

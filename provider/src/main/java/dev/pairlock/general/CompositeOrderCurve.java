package dev.pairlock.general;

import java.math.BigInteger;
import java.util.List;

/** A curve of composite order, with the order's secret factors. It never prints them. */
public final class CompositeOrderCurve {
  private final CurveParameters parameters;
  private final List<BigInteger> factors;

  CompositeOrderCurve(CurveParameters parameters, List<BigInteger> factors) {
    this.parameters = parameters;
    this.factors = factors;
  }

  /** The public part. */
  public CurveParameters parameters() {
    return parameters;
  }

  /** The distinct primes whose product is the order. */
  public List<BigInteger> factors() {
    return factors;
  }

  @Override
  public String toString() {
    return parameters + " with " + factors.size() + " secret factors";
  }
}

package dev.pairlock.internal.engine.small;

import static java.math.BigInteger.ONE;

import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.Law;
import dev.pairlock.internal.group.Multiples;
import java.math.BigInteger;
import java.util.List;

/** Raises to a multiple of (qᵏ - 1)/N, in two ways. */
record FinalPower(Parameters parameters, Tower tower, SmallTarget target, BigInteger multiple) {
  /** The whole multiplicative group, in which an inverse is dear. */
  private record AllUnits(Tower tower, SmallTarget target) implements Law<List<Value>> {
    @Override
    public List<Value> identity() {
      return tower.one();
    }

    @Override
    public List<Value> add(List<Value> a, List<Value> b) {
      return target.add(a, b);
    }

    @Override
    public List<Value> twice(List<Value> a) {
      return target.twice(a);
    }

    @Override
    public List<Value> negate(List<Value> a) {
      return tower.inverse(a);
    }

    @Override
    public boolean negatesCheaply() {
      return false;
    }
  }

  List<Value> plain(List<Value> f) {
    BigInteger units = parameters.q().pow(parameters.k()).subtract(ONE);
    BigInteger exponent = units.divide(parameters.pointCount()).multiply(multiple);
    return Multiples.multiply(new AllUnits(tower, target), f, exponent);
  }

  /**
   * Φₖ(q) = N(q + 1 + t). So (qᵏ - 1)/N is (q² - 1)(q + 1 + t) for k = 4, and (q³ - 1)(q + 1)(q + 1
   * + t) for k = 6. Up to sign, each term there is a power of p.
   */
  List<Value> byFrobenius(List<Value> f) {
    List<Value> unitary = target.add(tower.conjugate(f), tower.inverse(f));
    List<Value> g = parameters.p() == 3 ? toTheQPlusOne(unitary) : unitary;
    List<Value> magnitude = tower.frobenius(g, parameters.traceExponent());
    List<Value> toTheTrace = parameters.traceSign() > 0 ? magnitude : target.negate(magnitude);
    return target.power(target.add(toTheQPlusOne(g), toTheTrace), multiple);
  }

  private List<Value> toTheQPlusOne(List<Value> g) {
    return target.add(tower.toTheQ(g), g);
  }
}

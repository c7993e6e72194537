package dev.pairlock.internal.engine.prime;

import dev.pairlock.general.Denominators;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.internal.engine.prime.MillerLaw.Walk;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The function of a Tate or ate pairing of any kind: that of Σ λᵢ sⁱ times one argument, at the
 * other. Multiplying by s is an endomorphism of the point, and a power of Frobenius on the value.
 *
 * @param walksG2 if so, s is p, and otherwise it is the size of the twist's field
 */
record MillerFunction(PrimeCurve curve, boolean walksG2, List<BigInteger> multipliers) {
  /** Unless it is exact, the value may be off by a factor from a proper subfield. */
  Fraction at(
      CurvePoint p, CurvePoint q, MillerLoop loop, Denominators denominators, boolean exact) {
    MillerLaw law = law(p, q, denominators, exact);
    Map<BigInteger, Walk> bySize = new HashMap<>();
    Walk sum = law.identity();
    for (int i = multipliers.size() - 1; i >= 0; i--) {
      BigInteger multiplier = multipliers.get(i);
      if (multiplier.signum() != 0) {
        Walk walk =
            bySize.computeIfAbsent(
                multiplier.abs(),
                size -> law.walk(loop, List.of(law.start(walksG2 ? q : p)), List.of(size)));
        sum = law.add(sum, image(multiplier.signum() < 0 ? law.plain(law.negate(walk)) : walk, i));
      }
    }
    return law.plain(sum).value();
  }

  private MillerLaw law(CurvePoint p, CurvePoint q, Denominators denominators, boolean exact) {
    Site site = walksG2 ? Site.inG1(curve, p, exact) : Site.inG2(curve, q, exact);
    return new MillerLaw(walksG2 ? curve.twist.curve : curve.base, site, denominators);
  }

  private Walk image(Walk walk, int i) {
    Twist twist = curve.twist;
    int power = walksG2 ? i : i * twist.subfield.field().degree();
    CurvePoint point =
        walksG2
            ? twist.frobenius(walk.point(), i)
            : twist.automorphism.power(i, curve.characteristic()).apply(walk.point());
    return new Walk(
        point, walk.value().map(part -> curve.fk.frobenius(part, power)), walk.hasVertical());
  }
}

package dev.pairlock.internal.engine.prime;

import dev.pairlock.general.Denominators;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.internal.engine.prime.MillerLaw.Walk;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Multiples;
import dev.pairlock.internal.group.Steps;
import dev.pairlock.internal.group.Units;
import dev.pairlock.internal.integers.Lattice;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tate's function for k = 2 from half as many doublings: Scott, "Faster pairings using an elliptic
 * curve with an efficient endomorphism" (2005).
 *
 * <p>Let φ² + τφ + 1 = 0, let a + bφ kill G1, so that r = a² - τab + b², and let F have the divisor
 * a(P) + b(φP). Then f<sub>r,P</sub>(Q) is F(Q)^(a - τb) F(φ⁻¹Q)^(-b) (y(Q) - y(P))^(τb²), up to
 * verticals. Scott picks r so that b is -1. Other orders work too, but the powers eat up the gain.
 */
final class HalfLengthLoop {
  private final PrimeCurve curve;
  private final Automorphism phi;
  private final BigInteger tau;
  private final BigInteger a;
  private final BigInteger b;

  HalfLengthLoop(PrimeCurve curve) {
    int count = Automorphism.count(curve.base);
    if (curve.fk.degree() != 2 || count == 2 || !curve.parameters().hasPrimeOrder()) {
      throw new IllegalArgumentException(
          "the half-length loop needs k = 2, a prime r, and an ordinary curve with a = 0 or b = 0");
    }
    this.curve = curve;
    int order = count == 6 ? 3 : 4;
    tau = order == 3 ? BigInteger.ONE : BigInteger.ZERO;
    BigInteger r = curve.order();
    BigInteger lambda = Automorphism.rootOfUnity(r, order);
    phi = Automorphism.actingAs(curve.base, order, curve.g1().generator(), lambda).orElseThrow();
    List<BigInteger> best =
        Lattice.of(lambda, r, 2).basis().stream()
            .filter(v -> norm(v.get(0), v.get(1)).equals(r))
            .flatMap(v -> Stream.iterate(v, this::timesPhi).limit(order))
            .min(Comparator.comparing(v -> v.get(1).abs()))
            .orElseThrow();
    a = best.get(1).signum() < 0 ? best.get(0) : best.get(0).negate();
    b = best.get(1).abs().negate();
  }

  /** The second walk starts from F(Q), so that its squarings raise that to the power a. */
  Value at(CurvePoint p, CurvePoint q) {
    Extension fk = curve.fk;
    Steps steps = new RememberedSteps(curve.base);
    List<CurvePoint> bases = List.of(p, phi.apply(p));
    Value first = walk(steps, bases, q, fk.one());
    Value second = walk(steps, bases, phi.power(-1, curve.characteristic()).apply(q), first);
    return Multiples.combine(
        Units.cyclotomic(fk),
        List.of(first, second, curve.untwist(q).y().minus(fk.embed(p.y()))),
        List.of(a.add(a.subtract(tau).multiply(b)), b.negate(), tau.multiply(b.pow(2))));
  }

  private Value walk(Steps steps, List<CurvePoint> bases, CurvePoint q, Value start) {
    MillerLaw law = new MillerLaw(steps, Site.inG2(curve, q, false), Denominators.ELIMINATED);
    List<Walk> starts =
        List.of(new Walk(bases.get(0), Fraction.of(start), false), law.start(bases.get(1)));
    return law.walk(MillerLoop.NAF, starts, List.of(a, b)).value().value();
  }

  private BigInteger norm(BigInteger x, BigInteger y) {
    return x.pow(2).subtract(tau.multiply(x).multiply(y)).add(y.pow(2));
  }

  private List<BigInteger> timesPhi(List<BigInteger> v) {
    return List.of(v.get(1).negate(), v.get(0).subtract(tau.multiply(v.get(1))));
  }
}

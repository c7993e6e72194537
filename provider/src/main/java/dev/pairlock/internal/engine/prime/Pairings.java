package dev.pairlock.internal.engine.prime;

import static dev.pairlock.internal.engine.prime.PrimeEvaluator.refuseIf;
import static java.math.BigInteger.ONE;

import dev.pairlock.general.PairingType;
import dev.pairlock.internal.integers.Lattice;
import java.math.BigInteger;
import java.util.List;

/** The function behind each pairing, or the reason that a curve lacks that pairing. */
final class Pairings {
  private Pairings() {}

  static MillerFunction function(PrimeCurve curve, PairingType type) {
    return switch (type) {
      case WEIL -> {
        refuseIf(!curve.hasIndependentGroups(), "the Weil pairing is one on a cyclic group");
        yield new MillerFunction(curve, false, List.of(curve.order()));
      }
      case TATE -> {
        requireDirectFactor(curve.g2(), "G2");
        yield new MillerFunction(curve, false, List.of(curve.order()));
      }
      case ATE, OPTIMAL_ATE -> ate(curve, type == PairingType.OPTIMAL_ATE);
      case TWISTED_ATE, OPTIMAL_TWISTED_ATE ->
          twistedAte(curve, type == PairingType.OPTIMAL_TWISTED_ATE);
      case ETA_T -> throw new IllegalArgumentException("eta-T is for characteristic 2 and 3");
    };
  }

  private static MillerFunction ate(PrimeCurve curve, boolean isOptimal) {
    int k = curve.fk.degree();
    refuseIf(k == 1, "for k = 1 Frobenius is trivial, so there is no ate pairing");
    requireDirectFactor(curve.g1(), "G1");
    return new MillerFunction(
        curve, true, isOptimal ? curve.optimalAteVector() : powerOfTrace(curve, 1, k));
  }

  private static MillerFunction twistedAte(PrimeCurve curve, boolean isOptimal) {
    int d = curve.twist.degree;
    int e = curve.fk.degree() / d;
    refuseIf(d == 1, "a twisted ate pairing needs a twist whose degree divides k");
    requireDirectFactor(curve.g2(), "G2");
    // With a quadratic twist, the plain one is the optimal one.
    return new MillerFunction(
        curve,
        false,
        isOptimal && d > 2
            ? ShortVector.find(Lattice.of(curve.characteristic().pow(e), curve.order(), 2), d)
            : powerOfTrace(curve, e, d));
  }

  /** Tᵉ, which is a root of unity of order n. Its function is that of the vector (Tᵉ, -1). */
  private static List<BigInteger> powerOfTrace(PrimeCurve curve, int e, int n) {
    BigInteger s = curve.parameters().trace().subtract(ONE).pow(e);
    refuseIf(
        !ShortVector.isNondegenerate(List.of(s, ONE.negate()), s, n, curve.order()),
        "it is degenerate, since (Tᵏ - 1)/r is not prime to r, for T = t - 1");
    return List.of(s);
  }

  private static void requireDirectFactor(PrimePoints points, String name) {
    refuseIf(
        !points.isDirectFactor(),
        "it is degenerate, since " + name + "'s cofactor is not prime to r");
  }
}

package dev.pairlock.pairing;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.internal.engine.prime.PrimeCurve;
import dev.pairlock.internal.engine.prime.Tower;
import dev.pairlock.internal.engine.prime.TunedTowers;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Moves values between a pairing and an engine: its own, or for a tuned curve its general twin's.
 */
final class Bridge {
  final Pairing pairing;
  final GeneralTier general;

  /** How a tuned curve writes the twin's values. */
  private final @Nullable Tower tower;

  Bridge(Pairing pairing) {
    this.pairing = pairing;
    if (pairing.tier() instanceof GeneralTier own) {
      general = own;
      tower = null;
    } else if (!pairing.isSymmetric() && !TunedTowers.has(pairing.name())) {
      throw new UnsupportedOperationException(
          pairing + " has no twin in the general tier; give its parameters to Pairing.of");
    } else {
      general = GeneralTier.of(CurveParameters.named(pairing.name()));
      tower = TunedTowers.of(pairing.name(), (PrimeCurve) general.engine());
    }
  }

  CurvePoint point(G1 p) {
    long[] words = pairing.wordsOf(p);
    if (tower == null) {
      return general.g1.point(words);
    }
    var field = general.engine().g1().field();
    return p.isIdentity()
        ? CurvePoint.identity(field)
        : CurvePoint.affine(field.of(p.x()), field.of(p.y()));
  }

  CurvePoint point(G2 q) {
    long[] words = pairing.wordsOf(q);
    if (tower == null) {
      return general.g2.point(words);
    }
    return q.isIdentity()
        ? general.engine().g2().law().identity()
        : tower.point(q.x(), q.y()).orElseThrow();
  }

  List<Value> values(Gt z) {
    long[] words = pairing.wordsOf(z);
    return tower == null
        ? general.gt.values(words)
        : List.of(tower.element(coefficients().read(z.encode(), 0, general.gt.degree())));
  }

  /** For a member of the engine's G1. */
  G1 g1(CurvePoint p) {
    if (tower == null) {
      return pairing.g1().wrap(GeneralPoints.words(p));
    }
    return p.isIdentity()
        ? pairing.g1().identity()
        : pairing.g1().ofAffine(p.x().coefficients(), p.y().coefficients());
  }

  /** Likewise in G2. */
  G2 g2(CurvePoint q) {
    if (tower == null) {
      return pairing.g2().wrap(GeneralPoints.words(q));
    }
    if (q.isIdentity()) {
      return pairing.g2().identity();
    }
    List<List<BigInteger>> coordinates = tower.coordinates(q);
    return pairing.g2().ofAffine(coordinates.get(0), coordinates.get(1));
  }

  /** For a member of the engine's GT. */
  Gt gt(List<Value> values) {
    return tower == null
        ? new Gt(pairing, Value.pack(values))
        : pairing.gt().decode(coefficients().write(tower.coefficients(values.get(0))));
  }

  Coefficients coefficients() {
    return new Coefficients(general.coefficientBound());
  }
}

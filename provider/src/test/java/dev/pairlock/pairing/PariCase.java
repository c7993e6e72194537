package dev.pairlock.pairing;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Two points with their Tate and Weil pairings by PARI/GP, and what follows from those. */
record PariCase(Pairing e, G1 p, G2 q, Gt tate, Gt weil) {
  static PariCase of(JsonObject entry) {
    BigInteger r = new BigInteger(entry.get("r").getAsString(), 16);
    CurveParameters.Builder builder =
        CurveParameters.builder()
            .prime(new BigInteger(entry.get("p").getAsString(), 16))
            .coefficients(entry.get("a").getAsBigInteger(), entry.get("b").getAsBigInteger())
            .trace(entry.get("t").getAsBigInteger())
            .order(r)
            .modulus(entry.get("modulus").getAsString());
    return on(
        Pairing.of((r.isProbablePrime(40) ? builder : builder.compositeOrder()).build()), entry);
  }

  static PariCase on(Pairing e, JsonObject entry) {
    Textbook textbook = e.textbook();
    List<JsonElement> p = entry.getAsJsonArray("P").asList();
    List<JsonElement> q = entry.getAsJsonArray("Q").asList();
    return new PariCase(
        e,
        e.g1().ofAffine(numbers(p.get(0)), numbers(p.get(1))),
        textbook.g2(numbers(q.get(0)), numbers(q.get(1))),
        textbook.gt(numbers(entry.get("tate"))),
        textbook.gt(numbers(entry.get("weil"))));
  }

  static List<BigInteger> numbers(JsonElement array) {
    return array.getAsJsonArray().asList().stream()
        .map(hex -> new BigInteger(hex.getAsString(), 16))
        .toList();
  }

  /** Each pairing twice, since the first call and the later ones take different paths. */
  void checkEveryPairing() {
    for (PairingType type : e.textbook().types()) {
      TextbookPairing pairing = e.textbook().pairing(type);
      Gt expected = expected(pairing);
      assertThat(expected.isIdentity()).as("%s is degenerate", pairing).isFalse();
      assertThat(pairing.pair(p, q)).as("%s", pairing).isEqualTo(expected);
      assertThat(pairing.pair(p.negate(), q.add(q)))
          .as("%s again", pairing)
          .isEqualTo(expected.multiply(expected).inverse());
    }
  }

  /** Returns how many choices of methods there were. */
  int checkEveryMethod() {
    int count = 0;
    for (PairingType type : e.textbook().types()) {
      TextbookPairing usual = e.textbook().pairing(type);
      Gt expected = expected(usual);
      List<BigInteger> unreduced = usual.unreduced(p, q);
      for (TextbookPairing variant : loopsOf(usual)) {
        assertThat(variant.pair(p, q)).as("%s", variant).isEqualTo(expected);
        assertThat(variant.unreduced(p, q)).as("%s", variant).isEqualTo(unreduced);
        count++;
      }
      assertThat(usual.fixing(p).apply(q)).as("%s", usual).isEqualTo(expected);
      assertThat(usual.fixing(q).apply(p)).as("%s", usual).isEqualTo(expected);
    }
    return count + checkEveryExponentiation();
  }

  int checkEveryExponentiation() {
    TextbookPairing usual = e.textbook().pairing(e.textbook().defaultType());
    boolean hasFamily = e.textbook().parameters().orElseThrow().family().isPresent();
    int count = 0;
    for (FinalExponentiation method : FinalExponentiation.values()) {
      if (hasFamily || method != FinalExponentiation.SCOTT) {
        assertThat(usual.with(method).pair(p, q)).as("%s", method).isEqualTo(expected(usual));
        count++;
      }
    }
    return count;
  }

  private List<TextbookPairing> loopsOf(TextbookPairing usual) {
    List<TextbookPairing> variants = new ArrayList<>();
    for (MillerLoop loop : List.of(MillerLoop.BINARY, MillerLoop.NAF, MillerLoop.WINDOW)) {
      for (Denominators denominators : Denominators.values()) {
        if (denominators != Denominators.ELIMINATED || denominators == usual.denominators()) {
          variants.add(usual.with(loop).with(denominators));
        }
      }
    }
    return variants;
  }

  /**
   * Hess, Smart and Vercauteren (2006), theorems 1 and 3, for the ate pairings, and Vercauteren
   * (2010), theorem 4, for the optimal ones. The Weil pairing swaps the arguments of Tate's.
   */
  Gt expected(TextbookPairing pairing) {
    CurveParameters curve = e.textbook().parameters().orElseThrow();
    BigInteger r = e.order();
    int k = curve.embeddingDegree();
    int automorphisms = curve.a().signum() == 0 ? 6 : curve.b().signum() == 0 ? 4 : 2;
    int d = BigInteger.valueOf(k).gcd(BigInteger.valueOf(automorphisms)).intValue();
    BigInteger t = curve.trace().subtract(ONE);
    Gt swapped = tate.divide(weil.pow(curve.prime().pow(k).subtract(ONE).divide(r)));
    return switch (pairing.type()) {
      case TATE -> tate;
      case WEIL -> weil;
      case ATE -> swapped.pow(atePower(t, k));
      case TWISTED_ATE -> tate.pow(atePower(t.pow(k / d), d));
      case OPTIMAL_ATE -> swapped.pow(optimalPower(pairing.multipliers(), t, k));
      case OPTIMAL_TWISTED_ATE ->
          tate.pow(
              d == 2
                  ? atePower(t.pow(k / d), d)
                  : optimalPower(pairing.multipliers(), t.pow(k / d), d));
      case ETA_T -> throw new AssertionError("eta-T over a prime field");
    };
  }

  private BigInteger atePower(BigInteger s, int n) {
    BigInteger weight = s.pow(n - 1).multiply(BigInteger.valueOf(n));
    return s.pow(n).subtract(ONE).divide(e.order()).multiply(weight.modInverse(e.order()));
  }

  private BigInteger optimalPower(List<BigInteger> vector, BigInteger s, int n) {
    BigInteger[] multiple = Vectors.valueAt(s, vector).divideAndRemainder(e.order());
    assertThat(multiple[1]).isZero();
    List<BigInteger> derivative =
        IntStream.range(1, vector.size())
            .mapToObj(i -> vector.get(i).multiply(BigInteger.valueOf(i)))
            .toList();
    return multiple[0].subtract(atePower(s, n).multiply(Vectors.valueAt(s, derivative)));
  }
}

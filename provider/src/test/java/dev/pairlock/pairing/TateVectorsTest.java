package dev.pairlock.pairing;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.pairlock.generator.curve.Curve;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.math.Value;
import dev.pairlock.testing.Vectors;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each pairing against the Tate and Weil pairings that PARI/GP computes. */
class TateVectorsTest {
  @ParameterizedTest
  @ValueSource(strings = {"SS512-GM", "SS704-GM", "SS1600-GM", "SS3072-GM", "SS4544-GM"})
  void onSupersingularCurvesThePairingIsTates(String name) {
    JsonObject pari = entry(name);
    Pairing e = Pairing.named(name);
    JsonArray first = pari.getAsJsonArray("P");
    JsonArray second = pari.getAsJsonArray("Q");
    // (x, y) in G2 stands for (-x, -iy).
    BigInteger x = e.fieldPrime().subtract(numbers(second.get(0)).get(0));
    BigInteger y = e.fieldPrime().subtract(numbers(second.get(1)).get(1));

    Gt z =
        e.pair(
            e.g1().ofAffine(numbers(first.get(0)), numbers(first.get(1))),
            e.g2().ofAffine(List.of(x), List.of(y)));

    assertThat(Numbers.integers(e.coefficientLength(), z.encode()))
        .isEqualTo(numbers(pari.get("tate")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"BLS12-381", "BLS12-461", "BN254", "BN462", "KSS16-339", "KSS18-508", "BLS24-509"})
  void thePairingIsItsDocumentedPowerOfTheOptimalAte(String name) {
    JsonObject pari = entry(name);
    Pairing e = Pairing.named(name);
    BigInteger p = e.fieldPrime();
    BigInteger r = e.order();
    BigInteger z = pari.get("u").getAsBigInteger();
    int k = pari.get("k").getAsInt();
    PlainArithmetic plain = PlainArithmetic.of(e);
    Curve curve = plain.curve();
    JsonArray first = pari.getAsJsonArray("P");
    JsonArray second = pari.getAsJsonArray("Q");
    Value omega = curve.twist().omega();
    G1 pointP = e.g1().ofAffine(numbers(first.get(0)), numbers(first.get(1)));
    G2 pointQ =
        PlainArithmetic.decode(
            e.g2(),
            value(curve, second.get(0)).over(omega.pow(2)).in(curve.fq()),
            value(curve, second.get(1)).over(omega.pow(3)).in(curve.fq()));

    // The Weil pairing turns Tate's on (P, Q) into Tate's on (Q, P).
    BigInteger finalExponent = p.pow(k).subtract(ONE).divide(r);
    Gt weil = plain.decode(value(curve, pari.get("weil")));
    Gt tate = plain.decode(value(curve, pari.get("tate"))).divide(weil.pow(finalExponent));

    // Vercauteren, "Optimal pairings" (2010), theorem 4, for mr = Σ cᵢpⁱ.
    List<BigInteger> vector =
        switch (name.split("-")[0]) {
          case "BN254", "BN462" -> vector(at(z, 6, 2), 1, -1, 1);
          case "KSS16" -> vector(z, 1, 0, 0, 0, -2);
          case "KSS18" -> vector(z, 3, 0, 0, -1);
          default -> vector(z, -1);
        };
    BigInteger sum = BigInteger.ZERO;
    BigInteger derivative = BigInteger.ZERO;
    for (int i = vector.size() - 1; i >= 0; i--) {
      derivative = derivative.multiply(p).add(sum);
      sum = sum.multiply(p).add(vector.get(i));
    }
    BigInteger weight = p.pow(k - 1).multiply(BigInteger.valueOf(k)).modInverse(r);
    Gt ate = tate.pow(sum.divide(r).subtract(derivative.multiply(finalExponent).multiply(weight)));

    BigInteger power =
        switch (name) {
          case "BN254" -> at(z, 12, 6, 2, 0);
          case "BN462" -> ONE;
          case "KSS16-339" -> at(z, 14, 0, 0, 0).divide(BigInteger.valueOf(125));
          case "KSS18-508" -> at(z, 3, 0, 0).divide(BigInteger.valueOf(49));
          default -> BigInteger.valueOf(3);
        };
    assertThat(e.pair(pointP, pointQ).encode()).isEqualTo(ate.pow(power).encode());
  }

  private static JsonObject entry(String name) {
    return Vectors.objects(Vectors.json("../curves.json")).stream()
        .filter(curve -> curve.get("name").getAsString().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** PARI writes a polynomial in the tower's last root. */
  private static Value value(Curve curve, JsonElement element) {
    Field fk = curve.fk();
    List<BigInteger> all = numbers(element);
    return IntStream.range(0, all.size())
        .mapToObj(i -> fk.root().pow(i).times(fk.of(List.of(all.get(i)))))
        .reduce(fk.of(0), Value::plus);
  }

  private static List<BigInteger> vector(BigInteger first, int... others) {
    return Stream.concat(Stream.of(first), IntStream.of(others).mapToObj(BigInteger::valueOf))
        .toList();
  }

  private static List<BigInteger> numbers(JsonElement array) {
    return array.getAsJsonArray().asList().stream()
        .map(hex -> new BigInteger(hex.getAsString(), 16))
        .toList();
  }

  private static BigInteger at(BigInteger z, int... highestFirst) {
    BigInteger value = BigInteger.ZERO;
    for (int coefficient : highestFirst) {
      value = value.multiply(z).add(BigInteger.valueOf(coefficient));
    }
    return value;
  }
}

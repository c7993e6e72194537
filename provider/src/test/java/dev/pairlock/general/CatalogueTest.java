package dev.pairlock.general;

import static dev.pairlock.general.Toys.refuses;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.pairlock.generator.curve.CurveRecord;
import dev.pairlock.generator.curve.Curves;
import dev.pairlock.generator.curve.SupersingularCurves;
import dev.pairlock.generator.curve.SupersingularRecord;
import dev.pairlock.internal.integers.PolynomialText;
import dev.pairlock.testing.OnOneBackend;
import dev.pairlock.testing.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@OnOneBackend
class CatalogueTest {
  @Test
  void holdsEveryCurveOfTheVectorsThatIsOverAPrimeField() {
    List<String> names =
        new ArrayList<>(List.of("SM9", "BLS48-581", "PBC-A", "SAKKE-1024", "RFC5091-1536"));
    for (JsonObject entry : Vectors.objects(Vectors.json("../curves.json"))) {
      if (!entry.has("baseModulus")) {
        String name = text(entry, "name");
        names.add(name);
        assertMatches(CurveParameters.named(name), entry);
      }
    }
    assertThat(CurveParameters.names()).containsExactlyInAnyOrderElementsOf(names);
  }

  @Test
  void agreesWithTheTunedCurves() {
    for (CurveRecord tuned : Curves.ALL) {
      CurveParameters curve = CurveParameters.named(tuned.name());
      assertThat(curve.prime()).isEqualTo(tuned.family().p());
      assertThat(curve.order()).isEqualTo(tuned.family().r());
      assertThat(curve.a().add(curve.b())).isEqualTo(tuned.coefficient());
    }
    for (SupersingularRecord tuned : SupersingularCurves.ALL) {
      CurveParameters curve = CurveParameters.named(tuned.name());
      assertThat(List.of(curve.prime(), curve.order()))
          .containsExactly(tuned.modulus().p(), tuned.r());
    }
  }

  @Test
  void thePrimeForRfc5091IsTheFirstFromItsSeed() {
    assertThat(
            IntStream.iterate(0, i -> i + 1)
                .mapToObj(SupersingularCurves::seeded)
                .filter(p -> p.isProbablePrime(20))
                .findFirst())
        .contains(CurveParameters.named("RFC5091-1536").prime());
  }

  @Test
  void summariesDescribeTheCurves() {
    assertThat(CurveParameters.summaries())
        .contains(
            new CurveSummary("BLS12-381", 12, 381, 255, "117 to 126 bits"),
            new CurveSummary("EM-E17", 17, 516, 383, "not estimated; below the paper's 192 bits"),
            new CurveSummary("MNT6-159", 6, 159, 158, "80 bits or less"),
            new CurveSummary("K1-3202-KM", 1, 3202, 256, "not estimated"))
        .extracting(CurveSummary::name)
        .isEqualTo(CurveParameters.names());
  }

  @Test
  void namesIgnoreLetterCase() {
    assertThat(CurveParameters.named("em-e9")).isSameAs(CurveParameters.named("EM-E9"));
    assertThat(CurveParameters.named("em-e9").name()).contains("EM-E9");
    refuses(() -> CurveParameters.named("E9"), "no curve is named E9; there are BLS12-381, BN254");
  }

  private static void assertMatches(CurveParameters curve, JsonObject entry) {
    BigInteger p = new BigInteger(text(entry, "p"), 16);
    assertThat(curve.prime()).as(curve.toString()).isEqualTo(p);
    assertThat(curve.order()).isEqualTo(new BigInteger(text(entry, "r"), 16));
    assertThat(curve.a()).isEqualTo(entry.get("a").getAsBigInteger().mod(p));
    assertThat(curve.b()).isEqualTo(entry.get("b").getAsBigInteger().mod(p));
    assertThat(curve.trace()).isEqualTo(entry.get("t").getAsBigInteger());
    assertThat(curve.embeddingDegree()).isEqualTo(entry.get("k").getAsInt());
    List<BigInteger> modulus = PolynomialText.parse(text(entry, "modulus")).numerator();
    assertThat(curve.modulus()).isEqualTo(modulus.stream().map(c -> c.mod(p)).toList());
    assertThat(curve.seed())
        .isEqualTo(Optional.ofNullable(entry.get("u")).map(JsonElement::getAsBigInteger));
    assertThat(curve.family().map(f -> List.of(f.prime(), f.order(), f.trace())))
        .isEqualTo(
            Optional.ofNullable(entry.getAsJsonObject("family"))
                .map(f -> List.of(text(f, "p"), text(f, "r"), text(f, "t"))));
  }

  private static String text(JsonObject object, String key) {
    return object.get(key).getAsString();
  }
}

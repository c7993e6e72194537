package dev.pairlock.general;

import static dev.pairlock.general.Toys.refuses;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.testing.OnOneBackend;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnOneBackend
class CurveFamilyTest {
  @Test
  void everyNamedFamilyPassesTheChecks() {
    assertThat(CurveFamily.names())
        .hasSize(7 + 32 + 61)
        .filteredOn(name -> name.contains("-K"))
        .allMatch(name -> name.endsWith("-K" + CurveFamily.named(name).embeddingDegree()));
  }

  @Test
  void familiesAreEqualHoweverTheyAreWritten() {
    assertThat(CurveFamily.of(12, "(x-1)^2 (x^4-x^2+1)/3 + x", "1 - X^2 + X^4", "x + 1"))
        .isEqualTo(CurveFamily.named("bls12"))
        .hasSameHashCodeAs(CurveFamily.named("bls12"))
        .isNotEqualTo(CurveFamily.named("BN"));
    refuses(() -> CurveFamily.named("FST6.6-K18"), "for k not a multiple of 18");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          6  | 4x^2 + 1      | 4x^2 + 2x + 1 | 1 + 2x | r does not divide p + 1 - t
          3  | 4x^2 + 1      | 4x^2 + 2x + 1 | 1 - 2x | does not have embedding degree 3
          65 | 4x^2 + 1      | 4x^2 + 2x + 1 | 1 - 2x | from 1 to 64
          6  | 4x^2 + 1      | 7             | 1 - 2x | must not be constant
          6  | 4x^2 + 1      | 4x^2 + 2x + 1 | x^2    | Hasse bound
          6  | 4x^2 + 2^1024 | 4x^2 + 2x + 1 | 1 - 2x | more than 1024 bits
          6  | 4x^2 + 1      | 4x^257        | 1 - 2x | in the family's r, the polynomial has a degree
          """)
  void eachFailedCheckNamesItsCause(int k, String p, String r, String t, String cause) {
    refuses(() -> CurveFamily.of(k, p, r, t), cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"BLS12-381", "SM9", "KSS16-492", "KSS18-508", "EM-E16", "EM-E19"})
  void aPublishedSeedGivesThePublishedCurve(String name) {
    CurveParameters published = CurveParameters.named(name);
    CurveParameters made = published.family().orElseThrow().at(published.seed().orElseThrow());
    assertThat(made.order()).isEqualTo(published.order());
    assertThat(made.a()).isEqualTo(published.a());
    assertThat(made.b()).isEqualTo(published.b());
  }

  @Test
  void aSeedWithoutACurveIsRefused() {
    CurveFamily bn = CurveFamily.named("BN");
    refuses(() -> CurveFamily.named("KSS16").at(ONE), "not whole at the seed");
    refuses(() -> bn.at(valueOf(2)), "p is not a prime");
    refuses(() -> bn.at(ONE.shiftLeft(2000)), "the limit is 65536");
    refuses(() -> bn.at(ONE.shiftLeft(8_000_000)), "seed is too large");
    CurveParameters large = CurveParameters.named("EM-E17");
    refuses(() -> large.family().orElseThrow().at(large.seed().orElseThrow()), "r is not prime");
  }
}

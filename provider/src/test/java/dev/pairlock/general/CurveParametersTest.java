package dev.pairlock.general;

import static dev.pairlock.general.Toys.curve;
import static dev.pairlock.general.Toys.like;
import static dev.pairlock.general.Toys.over59;
import static dev.pairlock.general.Toys.refuses;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.internal.integers.PolynomialText;
import dev.pairlock.internal.integers.Vectors;
import dev.pairlock.testing.OnOneBackend;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@OnOneBackend
class CurveParametersTest {
  private static final BigInteger HUGE = ONE.shiftLeft(8_000_000).add(ONE);

  @Test
  void toyCurvesGetTheirDegreeAndModulus() {
    assertThat(over59().build().modulus()).isEqualTo(Vectors.of(1, 0, 1));
    assertThat(curve(7, 0, 3, -5, 13).build().embeddingDegree()).isEqualTo(12);
    assertThat(curve(7, 0, 2, -1, 3).modulus("x + 4").build().modulus()).containsExactly(ZERO, ONE);
    assertThat(over59().order(valueOf(15)).compositeOrder().build().hasPrimeOrder()).isFalse();
  }

  @Test
  void equalityIsModuloPAndIgnoresTheName() {
    CurveParameters other = curve(59, -58, 59, 0, 5).modulus("60x^2 - 58").name("toy").build();
    assertThat(other)
        .isEqualTo(over59().build())
        .hasSameHashCodeAs(over59().build())
        .isNotEqualTo(over59().modulus("x^2 + 4").build())
        .isNotEqualTo(over59().order(valueOf(3)).build());
    assertThat(like("SM9").modulus("x^12 + 2").build()).isNotEqualTo(CurveParameters.named("SM9"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3   | 1  | 0 | 0   | 5  | p must be a prime above 3
          -59 | 1  | 0 | 0   | 5  | p must be a prime above 3
          119 | 1  | 0 | 0   | 5  | p is not prime
          59  | -3 | 2 | 0   | 5  | singular
          59  | 1  | 0 | -20 | 5  | Hasse bound
          59  | 1  | 0 | 0   | 2  | r must be odd and above 1
          59  | 1  | 0 | 0   | 1  | r must be odd and above 1
          59  | 1  | 0 | 1   | 59 | r equals p
          59  | 1  | 0 | 0   | 15 | r is not prime
          59  | 1  | 0 | 0   | 7  | r does not divide the number of points
          59  | 1  | 0 | 5   | 5  | does not have p + 1 - t points
          7   | 0  | 4 | -5  | 13 | but its quadratic twist does
          59  | 1  | 0 | -7  | 67 | embedding degree is 11, not 2
          """)
  void eachFailedCheckNamesItsCause(long p, long a, long b, long t, long r, String cause) {
    refuses(curve(p, a, b, t, r).embeddingDegree(r == 13 ? 12 : 2), cause);
  }

  @Test
  void missingPartsAreNamed() {
    refuses(CurveParameters.builder(), "the prime p is missing");
    refuses(CurveParameters.builder().prime(ONE).coefficients(ONE, ONE), "the trace t is missing");
  }

  @Test
  void theFactorsOfACompositeOrderShareTheirDegree() {
    refuses(over59().compositeOrder(), "r is prime, but was said to be composite");
    // 19 has order 1 modulo 3, and 2 modulo 5.
    refuses(curve(19, 1, 0, 5, 15).compositeOrder(), "not 2 for every factor of r");
    // Φ₆(17) is a multiple of 21, but 17 has order 2 modulo 3.
    refuses(curve(17, 1, 0, -3, 21).compositeOrder(), "not 6 for every factor of r");
  }

  @Test
  void theModulusIsMonicAndIrreducibleOfDegreeK() {
    refuses(over59().modulus("x^3 + x + 1"), "has degree 3, but the embedding degree is 2");
    refuses(over59().modulus("2x^2 + 2"), "not monic");
    refuses(over59().modulus("x^2 - 1"), "not irreducible");
    refuses(like("BN254").modulus("x^12 + 2"), "not irreducible");
    refuses(() -> over59().modulus("x^2 + 1/2"), "whole coefficients");
  }

  /** PARI/GP finds each irreducible. Stored pairing values rely on these choices. */
  @ParameterizedTest
  @CsvSource({
    "EM-E9, x^9 + 3",
    "EM-E26, x^26 - 2",
    "BLS12-381, x^12 + x^6 + 2",
    "BLS24-509, x^24 + x^12 + 2",
    "EM-E19, x^19 - x + 1",
    "FREEMAN10-149, x^10 - 4*x^4 + 1"
  })
  void theChosenModulusIsSparseAndSuitsTheTwist(String name, String modulus) {
    CurveParameters curve = like(name).build();
    assertThat(curve.modulus())
        .isEqualTo(Vectors.mod(PolynomialText.parse(modulus).numerator(), curve.prime()));
  }

  @Test
  void theOrdersOfOtherTwistsAreRefused() {
    refuses(like("BN254").coefficients(ZERO, valueOf(81)), "but its quadratic twist does");
    refuses(like("BN254").coefficients(ZERO, valueOf(9)), "does not have p + 1 - t points");
  }

  @Test
  void aWrongOrderIsRefusedEvenIfItKillsEveryPoint() {
    // The group is the square of one of order n, where p = n² + 1.
    BigInteger n = CurveParameters.named("K1-3202-KM").prime().sqrt();
    refuses(like("K1-3202-KM").trace(n.add(TWO)), "does not have p + 1 - t points");
  }

  @Test
  void largeCompositesAreRefusedToo() {
    // It has no small factor, and passes the test of Miller and Rabin to base 2.
    BigInteger fermat = ONE.shiftLeft(4096).add(ONE);
    refuses(over59().prime(fermat).order(valueOf(3)), "p is not prime");
    BigInteger points = CurveParameters.named("SS3072-GM").prime().add(ONE);
    BigInteger oddPart = points.shiftRight(points.getLowestSetBit());
    refuses(like("SS3072-GM").order(oddPart), "r is not prime");
  }

  @Test
  void theFamilyMustGiveTheCurve() {
    CurveFamily bn = CurveFamily.named("BN");
    BigInteger seed = CurveParameters.named("BN254").seed().orElseThrow();
    refuses(like("BN254").family(bn, seed.negate()), "does not give p at the seed");
    refuses(like("BN254").family(CurveFamily.named("KSS16"), seed), "has embedding degree 16");
    // At x = 1 this one gives p = 59, t = 0 and r = 3.
    CurveFamily line = CurveFamily.of(2, "60x - 1", "3x", "0");
    refuses(over59().family(line, ONE), "r does not divide the family's r");
    refuses(over59().trace(valueOf(5)).family(line, ONE), "does not give t at the seed");
  }

  @Test
  void sizesPastTheLimitsAreRefusedBeforeAnyWork() {
    refuses(over59().prime(HUGE), "p has 8000001 bits, and the limit is 16384");
    refuses(over59().prime(ONE.shiftLeft(16_384)), "p has 16385 bits");
    refuses(over59().prime(ONE.shiftLeft(1024)).embeddingDegree(64), "has 65600 bits");
    refuses(over59().embeddingDegree(65), "from 1 to 64, not 65");
    refuses(over59().embeddingDegree(0), "from 1 to 64, not 0");
    refuses(over59().trace(HUGE), "Hasse bound");
    refuses(over59().order(HUGE), "does not divide");
    refuses(over59().coefficients(HUGE, ONE), "a or b has more than 65536 bits");
    refuses(over59().modulus(List.of(HUGE, ZERO, ONE)), "modulus has more than 65536 bits");
    refuses(like("BN254").family(CurveFamily.named("BN"), HUGE), "seed is too large");
    refuses(curve(1009, 1, 0, 13, 997), "embedding degree is above the limit of 64");
  }
}

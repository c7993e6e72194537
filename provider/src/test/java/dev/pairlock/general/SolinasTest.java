package dev.pairlock.general;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.pairlock.testing.OnOneBackend;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tables of Zaverucha's thesis. */
@OnOneBackend
class SolinasTest {
  /** The thesis misprints the row of weight 63. */
  @ParameterizedTest
  @CsvSource({
    "t-1, 1, 2",
    "t^2+t+1, 2, 5",
    "t^4-t-1, 3, 13",
    "t^3-t+1, 4, 10",
    "t^3-t^2+1, 5, 10",
    "t^5-t^3+1, 6, 19",
    "t^4-t^3+1, 7, 16",
    "t^3-t+3, 8, 18",
    "t^5-t^4+1, 9, 23",
    "t^8-t^7+1, 15, 50",
    "t^12-t^11+1, 23, 100",
    "t^15-t^14+1, 29, 148",
    "t^18-t^17+1, 35, 205",
    "t^32-t^31+1, 63, 590",
    "t^16-t^10+t^7+t^3+17, 119, 798",
    "t^71-t^58-t^56-t^32+t^19+t^17-1, 188, 2967"
  })
  void theWeightsOfTable42(String polynomial, BigInteger weight, BigInteger limbWeight) {
    assertThat(SolinasPolynomial.of(polynomial).reductionWeight()).isEqualTo(weight);
    assertThat(SolinasPolynomial.of(polynomial).limbWeight()).isEqualTo(limbWeight);
  }

  /** The thesis prints 3524578 for the second; PARI/GP, on the whole matrix, gives one less. */
  @ParameterizedTest
  @CsvSource({
    "t^3202-t^3121+t^3038+t^2947-t^2865+t^2690+1, 70049975387",
    "t^7737-t^7477+t^7216+1, 3524577",
    "t^520+t^363-t^360-1, 31",
    "t^1582+t^1551-t^1326-1, 82637",
    "t^4231-t^3907+t^3847-1, 10571",
    "t^3882-t^3352-1, 9"
  })
  void theWeightsOfTables51And53(String polynomial, BigInteger weight) {
    assertThat(SolinasPolynomial.of(polynomial).reductionWeight()).isEqualTo(weight);
  }

  @ParameterizedTest
  @CsvSource({
    "t^3-t-1, t^5+t^3-t^2, 64, 36, 192, 512", "t^3-t-1, t^8+t^6+t^5, 64, 44, 192, 704",
    "t^16-t+1, t^34-t, 32, 33, 512, 1600", "t^15-t^2-1, t^56-t^17, 64, 188, 960, 4544"
  })
  void theSearchFindsTable55(
      String n, String h, int wordBits, int weight, int orderBits, int bits) {
    var shape = new SolinasCandidate.Shape(2, SolinasPolynomial.of(n), SolinasPolynomial.of(h));
    assertThat(new SolinasSearch(wordBits, 3).curves(2, orderBits, bits))
        .filteredOn(candidate -> candidate.curve().orElseThrow().equals(shape))
        .singleElement()
        .matches(SolinasCandidate::isPrime)
        .returns(BigInteger.valueOf(weight), SolinasCandidate::weight);
  }

  @ParameterizedTest
  @CsvSource({
    "3680, t^115-t^92+1, 9",
    "576, t^18-t^16+1, 17",
    "320, t^10-t^9+1, 19",
    "4352, t^136-t^135+1, 271"
  })
  void theSearchFindsTable41(int bits, String polynomial, int weight) {
    assertThat(new SolinasSearch(32, 3).primes(bits))
        .filteredOn(candidate -> candidate.prime().equals(SolinasPolynomial.of(polynomial)))
        .singleElement()
        .matches(SolinasCandidate::isPrime)
        .returns(BigInteger.valueOf(weight), SolinasCandidate::weight);
  }

  @ParameterizedTest
  @CsvSource({"1, 1408", "2, 512"})
  void aCandidateThatIsPrimeGivesAValidCurve(int k, int bits) {
    SolinasCandidate found =
        new SolinasSearch(64, 3)
            .curves(k, 192, bits).stream()
                .filter(SolinasCandidate::isPrime)
                .findFirst()
                .orElseThrow();
    assertThat(found.parameters().embeddingDegree()).isEqualTo(k);
  }

  @ParameterizedTest
  @CsvSource({
    "2t^3+1, monic",
    "7, monic",
    "t^2+1/2, whole numbers",
    "t^20000+1, degree above",
    "t+2^40, 32 bits"
  })
  void aFaultyPolynomialIsRefusedWithItsCause(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SolinasPolynomial.of(text))
        .withMessageContaining(cause);
  }

  @Test
  void whatIsTooLargeIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new SolinasSearch(1, 8).primes(16384))
        .withMessageContaining("too many");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SolinasPolynomial.of("t^99-3t^98+1").reductionSource(64, "f"))
        .withMessageContaining("overflow");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SolinasPolynomial.of("t^3-1").reductionSource(Integer.MAX_VALUE, "f"))
        .withMessageContaining("limit");
  }
}

package dev.pairlock.pairing;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.general.CurveParameters;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The two operations that only supersingular curves have. */
class RatioAndMapTest {
  private static Pairing toy(int a, int b, String modulus) {
    return Pairing.of(
        CurveParameters.builder()
            .prime(BigInteger.valueOf(59))
            .coefficients(BigInteger.valueOf(a), BigInteger.valueOf(b))
            .trace(ZERO)
            .order(BigInteger.valueOf(5))
            .modulus(modulus)
            .build());
  }

  private static BigInteger ratio(Gt value) {
    return new BigInteger(1, value.encodeRatio());
  }

  /** RFC 6508, section 2.1. */
  @ParameterizedTest
  @ValueSource(strings = {"SAKKE-1024", "RFC5091-1536"})
  void theRatioOfAProductIsTheSumOverOneLessTheProduct(String name) {
    Pairing e = Pairing.named(name);
    BigInteger p = e.fieldPrime();
    Gt x = e.gt().generator();
    Gt y = x.pow(new BigInteger(200, new Random(1)));
    BigInteger denominator = ONE.subtract(ratio(x).multiply(ratio(y)));

    assertThat(ratio(x.multiply(y)))
        .isEqualTo(ratio(x).add(ratio(y)).multiply(denominator.modInverse(p)).mod(p))
        .isNotZero();
    assertThat(e.gt().identity().encodeRatio()).isEqualTo(new byte[p.bitLength() / 8]);
  }

  @Test
  void theMapIsTheCofactorTimesThePointWithThatY() {
    Pairing e = toy(0, 1, "x^2 + 1");
    Map<G1, Long> preimages =
        LongStream.range(0, 59)
            .mapToObj(y -> e.g1().mapToPoint(BigInteger.valueOf(y)))
            .collect(Collectors.groupingBy(point -> point, Collectors.counting()));

    // The curve's one other point is at infinity.
    assertThat(preimages.remove(e.g1().identity())).isEqualTo(11);
    assertThat(preimages.values()).containsExactly(12L, 12L, 12L, 12L);
    assertThatIllegalArgumentException().isThrownBy(() -> e.g1().mapToPoint(e.fieldPrime()));
    assertThatIllegalArgumentException().isThrownBy(() -> e.g1().mapToPoint(ONE.negate()));
  }

  @Test
  void onTheNamedCurveTheMapFixesTheGroupUpToTheCofactor() {
    Pairing e = Pairing.named("RFC5091-1536");
    G1 point = e.g1().generator().multiply(new BigInteger(200, new Random(2)));

    assertThat(e.g1().mapToPoint(point.y().get(0)))
        .isEqualTo(point.multiply(e.fieldPrime().add(ONE).divide(e.order())));
    // The points of order two, three and six.
    for (long y : new long[] {0, 1, 3}) {
      assertThat(e.g1().mapToPoint(BigInteger.valueOf(y)).isIdentity()).isTrue();
    }
  }

  @Test
  void otherCurvesRefuse() {
    Pairing bls = Pairing.named("BLS12-381");
    for (Pairing e : List.of(bls, toy(0, 1, "x^2 + x + 1"))) {
      assertThatThrownBy(() -> e.gt().identity().encodeRatio())
          .isInstanceOf(UnsupportedOperationException.class)
          .hasMessageContaining("x^2 + 1");
    }
    for (PointGroup<?> group :
        List.of(
            bls.g1(),
            toy(1, 0, "x^2 + 1").g1(),
            toy(0, 2, "x^2 + 1").g1(),
            toy(0, 1, "x^2 + 1").g2())) {
      assertThatThrownBy(() -> group.mapToPoint(ONE))
          .isInstanceOf(UnsupportedOperationException.class)
          .hasMessageContaining("y^2 = x^3 + 1");
    }
  }
}

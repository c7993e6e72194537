package dev.pairlock.general;

import static dev.pairlock.general.Toys.refuses;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.testing.OnOneBackend;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** That each curve is valid follows from its type. */
@OnOneBackend
class NewCurvesTest {
  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({
    "BN, 256, 4",
    "BN, 21, 3",
    "BLS12, 255, 5",
    "BLS24, 400, 3",
    "BLS48, 512, 4",
    "KSS16, 256, 6",
    "KSS18, 384, 5",
    "FST-K4, 160, 5",
    "FST6.2-K1, 160, 4",
    "FST6.6-K9, 256, 4",
    "FST6.6-K10, 256, 4",
    "FST6.6-K21, 384, 4"
  })
  void aFamilyGivesTheSizeWithALightSeed(String name, int bits, int mostWeight) {
    CurveParameters curve = NewCurves.inFamily(CurveFamily.named(name), bits);
    assertThat(curve.order().bitLength()).isEqualTo(bits);
    assertThat(curve.family()).contains(CurveFamily.named(name));
    assertThat(weight(curve.seed().orElseThrow().abs())).isLessThanOrEqualTo(mostWeight);
  }

  @Test
  void aSparseFamilyGivesALittleMoreOrSaysThatItHasNone() {
    assertThat(NewCurves.inFamily(CurveFamily.named("FST6.6-K11"), 256).order().bitLength())
        .isBetween(257, 288);
    refuses(() -> NewCurves.inFamily(CurveFamily.named("FST6.6-K61"), 256), "of 256 to 288 bits");
  }

  @Test
  void familiesThatCannotBeGeneratedSayWhy() {
    CurveFamily mnt = CurveFamily.of(6, "4x^2 + 1", "4x^2 + 2x + 1", "1 - 2x");
    refuses(() -> NewCurves.inFamily(mnt, 160), "can be loaded but not generated");
    CurveFamily never =
        CurveFamily.of(12, "(3x-1)^2 (81x^4-9x^2+1)/3 + 3x", "81x^4-9x^2+1", "3x+1");
    refuses(() -> NewCurves.inFamily(never, 160), "never or hardly ever a prime");
  }

  @ParameterizedTest
  @CsvSource({"160, 512, 3", "64, 66, 5", "3, 6, 2"})
  void supersingularCurvesHaveTheSizesAndALightOrder(int orderBits, int primeBits, int mostWeight) {
    CurveParameters curve = NewCurves.supersingular(orderBits, primeBits, random);
    assertSizes(curve, 2, orderBits, primeBits);
    assertThat(List.of(curve.a(), curve.b(), curve.trace())).containsExactly(ONE, ZERO, ZERO);
    assertThat(weight(curve.order())).isLessThanOrEqualTo(mostWeight);
  }

  @Test
  void theGeneratorDecidesTheCurve() {
    assertThat(NewCurves.supersingular(80, 200, new Random(5)))
        .isEqualTo(NewCurves.supersingular(80, 200, new Random(5)))
        .isNotEqualTo(NewCurves.supersingular(80, 200, new Random(6)));
    assertThat(NewCurves.cocksPinch(5, 80, 200, new Random(5)))
        .isEqualTo(NewCurves.cocksPinch(5, 80, 200, new Random(5)))
        .isNotEqualTo(NewCurves.cocksPinch(5, 80, 200, new Random(6)));
  }

  @Test
  void aCompositeOrderComesWithFactorsThatAreNeverPrinted() {
    CompositeOrderCurve curve = NewCurves.compositeOrder(3, 128, new SecureRandom());
    assertThat(curve.factors())
        .hasSize(3)
        .doesNotHaveDuplicates()
        .allMatch(factor -> factor.bitLength() == 128 && factor.isProbablePrime(64));
    BigInteger product = curve.factors().stream().reduce(ONE, BigInteger::multiply);
    assertThat(curve.parameters().order()).isEqualTo(product);
    assertThat(product.bitLength()).isEqualTo(384);
    assertThat(curve.toString()).doesNotContainPattern("[0-9a-f]{5}");
  }

  @Test
  void cocksPinchReachesEveryDegreeWithABinomial() {
    for (int k = 1; k <= 64; k++) {
      CurveParameters curve = NewCurves.cocksPinch(k, 32, 80, random);
      assertSizes(curve, k, 32, 80);
      assertThat(curve.a()).isZero();
      assertThat(curve.modulus().subList(1, k)).allMatch(ZERO::equals);
    }
    assertSizes(NewCurves.cocksPinch(7, 64, 128, random), 7, 64, 128);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 7, 11, 19, 43, 67, 163})
  void cocksPinchTakesEachDiscriminantOfClassNumberOne(int discriminant) {
    CurveParameters curve = NewCurves.cocksPinch(6, 64, 150, discriminant, random);
    BigInteger gap = curve.prime().shiftLeft(2).subtract(curve.trace().pow(2));
    assertThat(gap.multiply(BigInteger.valueOf(discriminant)).sqrtAndRemainder()[1]).isZero();
  }

  @Test
  void theOrderForAHalfLoopComesFromALightLambda() {
    CurveParameters curve = NewCurves.cocksPinchForHalfLoop(160, 512, random);
    assertSizes(curve, 2, 160, 512);
    BigInteger lambda = curve.order().sqrt();
    assertThat(curve.order()).isEqualTo(lambda.pow(2).add(lambda).add(ONE));
    assertThat(weight(lambda)).isLessThanOrEqualTo(3);
    assertThat(curve.modulus()).containsExactly(ONE, ZERO, ONE);
  }

  @Test
  void impossibleSizesAreRefused() {
    CurveFamily bn = CurveFamily.named("BN");
    SecureRandom secure = new SecureRandom();
    refuses(() -> NewCurves.inFamily(bn, Integer.MAX_VALUE), "r must have from 3 to 16384 bits");
    refuses(() -> NewCurves.inFamily(bn, -1), "r must have from 3");
    refuses(() -> NewCurves.inFamily(CurveFamily.named("BLS48"), 1300), "the limit is 65536");
    refuses(() -> NewCurves.supersingular(160, 16_385, random), "the limit is 16384");
    refuses(() -> NewCurves.supersingular(160, 161, random), "at least 2 bits more");
    refuses(() -> NewCurves.compositeOrder(1, 512, secure), "at least 2 factors");
    refuses(() -> NewCurves.compositeOrder(65_536, 65_536, secure), "the limit for the order");
    refuses(() -> NewCurves.compositeOrder(9, 4, secure), "no curve of these sizes");
    refuses(() -> NewCurves.cocksPinch(65, 160, 512, random), "from 1 to 64");
    refuses(() -> NewCurves.cocksPinch(4, 160, 319, random), "twice the bits of r");
    refuses(() -> NewCurves.cocksPinch(1, 160, 320, random), "8 bits more");
    refuses(() -> NewCurves.cocksPinch(4, 160, 512, 5, random), "or 163, not 5");
    refuses(() -> NewCurves.cocksPinch(61, 8, 64, random), "no curve of these sizes");
  }

  @Test
  void anInterruptEndsEachSearchAndStaysSet() {
    List<ThrowingCallable> searches =
        List.of(
            () -> NewCurves.inFamily(CurveFamily.named("BN"), 256),
            () -> NewCurves.supersingular(160, 512, random),
            () -> NewCurves.compositeOrder(2, 256, new SecureRandom()),
            () -> NewCurves.cocksPinch(4, 160, 512, random));
    for (ThrowingCallable search : searches) {
      Thread.currentThread().interrupt();
      try {
        assertThatThrownBy(search).isInstanceOf(CancellationException.class);
      } finally {
        assertThat(Thread.interrupted()).isTrue();
      }
    }
  }

  private static void assertSizes(CurveParameters curve, int k, int orderBits, int primeBits) {
    assertThat(curve.embeddingDegree()).isEqualTo(k);
    assertThat(curve.order().bitLength()).isEqualTo(orderBits);
    assertThat(curve.prime().bitLength()).isEqualTo(primeBits);
  }

  /** Of the non-adjacent form. */
  private static int weight(BigInteger n) {
    return n.xor(n.add(n.shiftLeft(1))).bitCount();
  }
}

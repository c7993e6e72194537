package dev.pairlock.pairing;

import static dev.pairlock.general.PairingType.ATE;
import static dev.pairlock.general.PairingType.OPTIMAL_ATE;
import static dev.pairlock.general.PairingType.TATE;
import static dev.pairlock.general.PairingType.TWISTED_ATE;
import static dev.pairlock.general.PairingType.WEIL;
import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.general.Compression;
import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.NewCurves;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.group.Units;
import dev.pairlock.testing.OnOneBackend;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnOneBackend
class TextbookTest {
  /** docs/curves.md gives these powers, and both tiers use the same short vector there. */
  @ParameterizedTest
  @CsvSource({"BLS12-381, 3", "BN462, 1", "SM9, 1", "BLS24-509, 3", "BLS48-581, 3"})
  void aTunedPairingIsItsPowerOfTheGeneralTiers(String name, int power) {
    Pairing e = Pairing.named(name);
    G1 p = e.g1().generator().multiply(BigInteger.TEN);
    G2 q = e.g2().generator();
    Textbook textbook = e.textbook();
    Gt exact = textbook.pairing(name.startsWith("BLS") ? ATE : OPTIMAL_ATE).pair(p, q);
    assertThat(exact.pow(BigInteger.valueOf(power))).isEqualTo(e.pair(p, q));
    assertThat(textbook.g2(textbook.x(q), textbook.y(q))).isEqualTo(q);
  }

  @ParameterizedTest
  @ValueSource(strings = {"FST256-K4", "EM-E9", "CP512-K2"})
  void theUnreducedValueGivesThePairingByAPlainPower(String name) {
    Pairing e = Pairing.named(name);
    CurveParameters curve = e.textbook().parameters().orElseThrow();
    Extension field = Extension.primeField(curve.prime()).extendedBy(curve.modulus());
    BigInteger exponent = field.order().subtract(ONE).divide(e.order());
    G1 p = e.g1().generator();
    G2 q = e.g2().generator();
    for (PairingType type : List.of(TATE, ATE)) {
      TextbookPairing pairing = e.textbook().pairing(type);
      Gt z = pairing.pair(p, q);
      assertThat(Units.all(field).power(field.of(pairing.unreduced(p, q)), exponent).coefficients())
          .isEqualTo(e.textbook().coefficients(z));
      assertThat(pairing.miller(p, q).multiply(pairing.miller(p, q)).reduce())
          .isEqualTo(z.multiply(z));
      assertThat(pairing.product(List.of(p, p), List.of(q, q))).isEqualTo(z.multiply(z));
    }
  }

  @Test
  void theHalfLengthLoopGivesTatesValue() {
    Random random = new Random(3);
    for (Pairing e :
        List.of(
            Pairing.named("CP512-K2"),
            Pairing.of(NewCurves.cocksPinchForHalfLoop(64, 160, random)),
            Pairing.of(NewCurves.cocksPinch(2, 64, 160, 1, random)))) {
      TextbookPairing tate = e.textbook().pairing(TATE);
      G1 p = e.g1().generator();
      G2 q = e.g2().generator();
      assertThat(tate.with(MillerLoop.HALF_LENGTH).pair(p, q)).isEqualTo(tate.pair(p, q));
    }
  }

  @ParameterizedTest
  @CsvSource({"SS512-GM, LUCAS, 64", "MNT6-159, LUCAS, 60", "MNT6-159, XTR, 40", "BN254, XTR, 128"})
  void compressionCommutesWithPowers(String name, Compression compression, int length) {
    Pairing e = Pairing.named(name);
    CompressedGroup group = e.textbook().compressed(compression);
    Gt z = e.gt().generator();
    for (BigInteger k :
        List.of(BigInteger.ZERO, ONE, ONE.negate(), e.order().divide(BigInteger.TEN))) {
      CompressedGt power = group.of(z).pow(k);
      assertThat(power).isEqualTo(group.of(z.pow(k))).isEqualTo(group.decode(power.encode()));
    }
    byte[] bytes = group.of(z).encode();
    assertThat(bytes).hasSize(length);
    assertThat(group.of(z)).isNotEqualTo(group.of(z.multiply(z)));
    bytes[length - 1] ^= 1;
    assertThatThrownBy(() -> group.decode(bytes)).hasMessageContaining("not in the subgroup");
  }

  @Test
  void whatDoesNotExistIsRefusedWithTheReason() {
    Textbook odd = Pairing.named("EM-E11").textbook();
    Textbook supersingular = Pairing.named("SS512-GM").textbook();
    refuses(() -> odd.pairing(TWISTED_ATE), "needs a twist");
    refuses(() -> odd.pairing(PairingType.ETA_T), "characteristic 2 and 3");
    refuses(() -> odd.pairing(TATE).with(Denominators.ELIMINATED), "even k");
    refuses(() -> odd.pairing(TATE).with(MillerLoop.TERNARY), "small characteristic");
    refuses(() -> odd.compressed(Compression.LUCAS), "that 2 divides");
    refuses(() -> supersingular.pairing(ATE), "degenerate");
    refuses(() -> supersingular.pairing(WEIL).with(Denominators.ELIMINATED), "no final power");
    refuses(() -> supersingular.pairing(TATE).with(MillerLoop.HALF_LENGTH), "ordinary curve");
    refuses(() -> supersingular.pairing(TATE).with(FinalExponentiation.SCOTT), "needs a family");
    refuses(() -> GeneralTierTest.curve(463, 0, 194, 23, 7).textbook().pairing(ATE), "k = 1");
  }

  /** Here 5² divides the 200 points, so every point of order 5 is 5 times another. */
  @Test
  void whereTatesPairingIsDegenerateWeilsIsTheDefault() {
    Pairing e = GeneralTierTest.curve(199, 1, 0, 0, 5);
    assertThat(e.textbook().types()).containsExactly(WEIL);
    assertThat(e.gt().generator().isIdentity()).isFalse();
  }

  @Test
  void aPointOfOrderROutsideG2IsRefused() {
    Pairing e = Pairing.named("EM-E11");
    List<BigInteger> x = new ArrayList<>(e.g1().generator().x());
    List<BigInteger> y = new ArrayList<>(e.g1().generator().y());
    x.addAll(Collections.nCopies(10, BigInteger.ZERO));
    y.addAll(Collections.nCopies(10, BigInteger.ZERO));
    assertThatThrownBy(() -> e.textbook().g2(x, y)).hasMessageContaining("not in the subgroup");
    assertThatThrownBy(() -> e.textbook().g2(x, x)).hasMessageContaining("not on the curve");
    assertThatThrownBy(() -> e.textbook().g2(x, List.of())).hasMessageContaining("0 coefficients");
  }

  private static void refuses(ThrowingCallable call, String reason) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(reason);
  }
}

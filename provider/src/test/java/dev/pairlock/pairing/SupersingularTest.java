package dev.pairlock.pairing;

import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.PairingType;
import dev.pairlock.generator.math.AffinePoint;
import dev.pairlock.generator.math.Equation;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.math.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** The tuned curves with k = 2 against the general tier, which shares none of their arithmetic. */
@ParameterizedClass
@MethodSource("curves")
class SupersingularTest {
  private static final byte[] TAG = "a test".getBytes(UTF_8);

  private final Pairing e;
  private final Pairing twin;
  private final Random random = new Random(2027);

  SupersingularTest(String name) {
    e = Pairing.named(name);
    twin = Pairing.of(CurveParameters.named(name));
  }

  static Stream<String> curves() {
    return Samples.supersingular(1536);
  }

  @Test
  void everyValueIsThatOfTheGeneralTier() {
    BigInteger k = new BigInteger(e.order().bitLength(), random);

    assertThat(e.isConstantTime()).isTrue();
    assertThat(values(e, k)).containsExactlyElementsOf(values(twin, k));
  }

  private List<byte[]> values(Pairing on, BigInteger k) {
    G1 p = on.g1().generator().multiply(k);
    G2 q = on.g2().multiplyGenerator(on.scalars().of(k.pow(2)));
    Gt z = on.pair(p, q);
    List<byte[]> all =
        new ArrayList<>(
            List.of(
                p.encode(),
                q.encodeUncompressed(),
                z.encode(),
                z.pow(k).encodeRatio(),
                on.gt().identity().encodeRatio(),
                on.distort(p).encode(),
                on.distort(on.g1().identity()).encode(),
                on.pair(p, on.prepare(q)).encode()));
    // Above this, the general tier expands messages with another hash.
    if (on.order().bitLength() <= 300) {
      all.addAll(
          List.of(on.g1().hash(TAG, TAG).encode(), on.g2().hashNonUniform(TAG, TAG).encode()));
    }
    if (twin.textbook().parameters().orElseThrow().a().signum() == 0) {
      // y = 0 and y = 1 give points of order two and three.
      Stream.of(BigInteger.ZERO, ONE, k).forEach(y -> all.add(on.g1().mapToPoint(y).encode()));
    }
    return all;
  }

  @Test
  void thePairingIsTatesAndIsSymmetric() {
    G1 p = e.g1().hash(new byte[] {1}, TAG);
    G1 q = e.g1().generator();

    assertThat(e.pair(p, q))
        .isEqualTo(e.pair(q, p))
        .isEqualTo(e.textbook().pairing(PairingType.TATE).pair(p, e.distort(q)));
  }

  @Test
  void pointsOfSmallOrderAndTheirCosetsAreRefused() {
    Field fp = Field.modulo(e.fieldPrime());
    CurveParameters parameters = twin.textbook().parameters().orElseThrow();
    Value a = fp.of(List.of(parameters.a()));
    checkTorsion(e.g1(), new Equation(a, fp.of(List.of(parameters.b()))));
    checkTorsion(e.g2(), new Equation(a, fp.of(List.of(parameters.b().negate()))));
  }

  private void checkTorsion(PointGroup<?> group, Equation curve) {
    Field fp = curve.field();
    AffinePoint generator = curve.point(fp.of(group.generator().x()), fp.of(group.generator().y()));
    List<AffinePoint> outside = new ArrayList<>();
    // These have orders 2, 3 and 6 where they exist. Those of order 4 have x² = a.
    List<Value> xs = new ArrayList<>(List.of(fp.of(-1), fp.of(0), fp.of(1), fp.of(2)));
    if (!curve.a().isZero() && curve.a().isSquare()) {
      xs.addAll(List.of(curve.a().squareRoot(), curve.a().squareRoot().times(-1)));
    }
    for (Value x : xs) {
      (curve.rightSide(x).isZero() ? Stream.of(curve.point(x, fp.of(0))) : curve.above(x).stream())
          .filter(point -> point.times(BigInteger.valueOf(12)).isInfinity())
          .forEach(outside::add);
    }

    assertThat(outside).isNotEmpty();
    for (AffinePoint torsion : outside) {
      AffinePoint coset = torsion;
      for (int i = 0; i < 3; i++, coset = coset.plus(generator)) {
        AffinePoint point = coset;
        byte[] bytes =
            new Coefficients(fp.p().shiftLeft(Byte.SIZE)).write(point.x().coefficients());
        bytes[0] = 2;
        assertThatThrownBy(() -> group.decode(bytes)).hasMessageContaining("subgroup");
        assertThatThrownBy(() -> group.ofAffine(point.x().coefficients(), point.y().coefficients()))
            .hasMessageContaining("subgroup");
      }
    }
  }

  @Test
  void valuesOfAnotherOrderAreRefused() {
    Field fp = Field.modulo(e.fieldPrime());
    Field fk = fp.adjoin(2, fp.of(-1));
    Coefficients coefficients = new Coefficients(e.fieldPrime());
    Value member = fk.of(coefficients.read(e.gt().generator().encode(), 0, 2));
    Value any = fk.random(random);

    assertThat(e.gt().decode(coefficients.write(member.times(member).coefficients())))
        .isEqualTo(e.gt().generator().pow(BigInteger.TWO));
    for (Value f : List.of(any, any.frobenius(1).over(any), member.times(-1), fk.of(0))) {
      assertThatThrownBy(() -> e.gt().decode(coefficients.write(f.coefficients())))
          .hasMessageContaining("subgroup");
    }
  }
}

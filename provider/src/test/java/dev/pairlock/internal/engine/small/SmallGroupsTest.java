package dev.pairlock.internal.engine.small;

import static dev.pairlock.internal.engine.small.Subject.integers;
import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.general.PairingType;
import dev.pairlock.internal.engine.Points;
import dev.pairlock.internal.engine.Target;
import dev.pairlock.internal.engine.small.SmallCharacteristic.Summary;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Law;
import dev.pairlock.internal.group.Multiples;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SmallGroupsTest {
  private static final String CURVES = "dev.pairlock.internal.engine.small.Subject#all";

  @Test
  void curvesAreListedAndFoundInAnyCase() {
    assertThat(SmallCharacteristic.summaries())
        .containsExactly(
            new Summary("SS-2-241", 4, 241, 241),
            new Summary("SS-2-271", 4, 271, 253),
            new Summary("SS-2-283", 4, 283, 284),
            new Summary("SS-3-97", 6, 154, 151),
            new Summary("SS-3-163", 6, 259, 256));
    assertThat(SmallCharacteristic.named("ss-3-97")).containsSame(new Subject("SS-3-97").engine);
    assertThat(SmallCharacteristic.named("SS-3-98")).isEmpty();
  }

  /** Stored values depend on these. */
  @ParameterizedTest
  @CsvSource({
    "SS-2-241,2d0d550202036b74eed35eef225dd6ab575960ad3bdacf6a4ce8e5871a8a,false",
    "SS-2-271,4fb8ec84192318640d4638e577347b32cc44536065fd5658bf503d775a2c9fa749f8,true",
    "SS-2-283,79651bcaaae5d30b891647b2ae6a8f1f88bc74b108216b23966171e913f67e953f6139d,false",
    "SS-3-97,290770b3cfbb96c50b6bbd111204e59b6372bdc,false",
    "SS-3-163,1748f0bb9be04bf75ed152dc59b00817a0481ba2470f9fb1ddcc3937a2e272b40,false"
  })
  void generatorsNeverChange(String name, String x, boolean sign) {
    Points points = new Subject(name).engine.g1();
    assertThat(integers(points.generator()).get(0).toString(16)).isEqualTo(x);
    assertThat(points.sign(points.generator())).isEqualTo(sign);
  }

  @ParameterizedTest
  @MethodSource(CURVES)
  void multiplesAgreeWithRepeatedAdditionAndWithDoubling(Subject curve) {
    Points points = curve.engine.g1();
    Law<CurvePoint> law = points.law();
    CurvePoint p = curve.member();
    CurvePoint sum = law.identity();
    for (int k = 0; k < 45; k++) {
      assertThat(integers(points.multiply(p, BigInteger.valueOf(k)))).isEqualTo(integers(sum));
      sum = law.add(sum, p);
    }
    BigInteger k = curve.scalar();
    assertThat(integers(points.multiply(p, k))).isEqualTo(integers(Multiples.multiply(law, p, k)));
    assertThat(integers(points.multiply(p, curve.engine.order().subtract(ONE))))
        .isEqualTo(integers(law.negate(p)));
    assertThat(law.add(p, law.negate(p)).isIdentity()).isTrue();
    assertThat(integers(law.add(p, law.twice(law.negate(law.identity()))))).isEqualTo(integers(p));
  }

  @ParameterizedTest
  @MethodSource(CURVES)
  void aPointIsLiftedFromItsXAndItsSign(Subject curve) {
    Points points = curve.engine.g1();
    CurvePoint p = curve.member();
    for (CurvePoint each : List.of(p, points.law().negate(p))) {
      assertThat(integers(points.lift(each.x(), points.sign(each)).orElseThrow()))
          .isEqualTo(integers(each));
    }
    assertThat(points.isOnCurve(p.x(), p.y())).isTrue();
    assertThat(points.isOnCurve(p.x(), curve.element())).isFalse();
    assertThat(IntStream.range(0, 64).filter(i -> points.lift(curve.element(), true).isEmpty()))
        .hasSizeBetween(16, 48);
  }

  @ParameterizedTest
  @MethodSource(CURVES)
  void theMapTakesTheSignOfItsArgumentAndTheFirstXOfItsWalk(Subject curve) {
    Points points = curve.engine.g1();
    BigInteger stride = BigInteger.valueOf(5).pow(curve.parameters.m());
    Value last = points.field().of(points.field().order().subtract(ONE));
    for (Value u :
        Stream.concat(
                Stream.of(points.field().zero(), last), Stream.generate(curve::element).limit(8))
            .toList()) {
      CurvePoint p = points.map(u);
      assertThat(points.isOnCurve(p.x(), p.y())).isTrue();
      assertThat(points.sign(p)).isEqualTo(points.sign(CurvePoint.affine(u, u)));
      for (Value x = u;
          !x.isEqualTo(p.x());
          x = x.field().of(x.coefficients().get(0).add(stride))) {
        assertThat(points.lift(x, false)).isEmpty();
      }
      assertThat(points.contains(points.clearCofactor(p))).isTrue();
    }
  }

  /** These curves have points over the prime field, and their order divides the cofactor. */
  @ParameterizedTest
  @ValueSource(strings = {"SS-2-271", "SS-3-97", "SS-3-163"})
  void pointsOutsideTheSubgroupAreRefused(String name) {
    Subject curve = new Subject(name);
    Points points = curve.engine.g1();
    CurvePoint small = points.lift(points.field().zero(), false).orElseThrow();
    CurvePoint member = curve.member();
    assertThat(points.contains(member)).isTrue();
    assertThat(points.contains(small)).isFalse();
    assertThat(points.contains(points.law().add(member, small))).isFalse();
    assertThat(points.clearCofactor(small).isIdentity()).isTrue();
  }

  @ParameterizedTest
  @MethodSource(CURVES)
  void theTargetHoldsOnlyTheRootsOfUnity(Subject curve) {
    Target target = curve.engine.gt();
    List<Value> g = curve.pair(PairingType.TATE, curve.member(), curve.member());
    List<Value> any = Stream.generate(curve::element).limit(target.shape().size()).toList();
    Tower tower = Curve.of(curve.parameters).tower;
    List<Value> copy = integers(any).stream().map(tower.base::of).toList();
    List<Value> unitary =
        integers(tower.multiply(tower.conjugate(copy), tower.inverse(copy))).stream()
            .map(target.shape().get(0)::of)
            .toList();
    assertThat(target.contains(g)).isTrue();
    assertThat(target.contains(target.law().identity())).isTrue();
    assertThat(target.contains(any)).isFalse();
    assertThat(target.contains(unitary)).isFalse();
    assertThat(target.contains(Collections.nCopies(g.size(), g.get(0).field().zero()))).isFalse();
    BigInteger k = curve.scalar();
    assertThat(integers(target.power(g, k)))
        .isEqualTo(integers(Multiples.multiply(target.law(), g, k)));
  }
}

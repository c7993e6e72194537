package dev.pairlock.generator.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.generator.curve.CurveRecord.GroupRecord;
import dev.pairlock.generator.curve.CurveRecord.HashRecord;
import dev.pairlock.generator.family.Bls;
import dev.pairlock.generator.family.Family;
import dev.pairlock.generator.family.Kss16;
import dev.pairlock.internal.integers.Lattice;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CurveTest {
  private static final CurveRecord RECORD = Curves.BLS12_381;

  @Test
  void theIsogenyHasTheCoefficientsOfRfc9380() {
    SwuMap map = (SwuMap) Curve.derive(RECORD).g1().map();

    // k_(1,0) and k_(3,15) of appendix E.2.
    assertThat(map.xNumerator().coefficient(0).coefficients().get(0).toString(16))
        .startsWith("11a05f2b1e833340b809101dd99815856b303e88a2d7005ff2627b56cdb4e2c8");
    assertThat(map.yNumerator().coefficient(15).coefficients().get(0).toString(16))
        .startsWith("15e6be4e990f03ce4ea50b3b42df2eb5cb181d8f84965a3957add4fa95af01b2");
  }

  @Test
  void scalarsSplitIntoShortPartsThatAddUp() {
    Curves.ALL.forEach(record -> checkSplits(Curve.derive(record)));
  }

  private static void checkSplits(Curve curve) {
    BigInteger r = curve.fr().p();
    Random random = new Random(1);
    for (Lattice lattice : List.of(curve.g1().lattice(), curve.g2().lattice())) {
      for (int trial = 0; trial < 100; trial++) {
        BigInteger k = new BigInteger(600, random).mod(r);
        List<BigInteger> parts = split(lattice, k);
        BigInteger sum = BigInteger.ZERO;
        for (int j = parts.size() - 1; j >= 0; j--) {
          sum = sum.multiply(lattice.eigenvalue()).add(parts.get(j));
        }
        assertThat(sum.mod(r)).isEqualTo(k);
        assertThat(parts).allMatch(part -> part.bitLength() < lattice.partBits());
      }
    }
  }

  @Test
  void aMistypedRecordIsRefused() {
    GroupRecord g1 = RECORD.g1();
    HashRecord hash = g1.hash();

    assertThatThrownBy(() -> derive(new GroupRecord(g1.y(), g1.x(), hash)))
        .hasMessageContaining("off the curve");
    assertThatThrownBy(
            () -> derive(new GroupRecord(List.of(BigInteger.ZERO), List.of(BigInteger.TWO), hash)))
        .hasMessageContaining("does not have order r");
    assertThatThrownBy(
            () ->
                derive(
                    new GroupRecord(
                        g1.x(),
                        g1.y(),
                        new HashRecord(hash.z(), hash.b(), hash.a(), hash.kernel(), hash.scale()))))
        .hasMessageContaining("isogeny");
  }

  @Test
  void aWrongTwistOrSeedIsRefused() {
    CurveRecord kss = Curves.KSS16_339;
    assertThatThrownBy(
            () ->
                derive(
                    kss, kss.family(), new CurveRecord.TwistRecord(Twist.Kind.MULTIPLICATIVE, 1)))
        .hasMessageContaining("is the coefficient or the twist wrong");
    assertThatThrownBy(() -> derive(kss, new Kss16(BigInteger.valueOf(26)), kss.twist()))
        .hasMessageContaining("not integers");
  }

  @Test
  void aMistakeInAFamilyIsRefused() {
    Map.of(
            "hardPart", "the hard part",
            "g1Cofactor", "cofactor is not cleared",
            "g2Cofactor", "cofactor is not cleared",
            "optimalAte", "optimal ate")
        .forEach(
            (method, fault) -> {
              Family other = new Bls(12, RECORD.family().seed().add(BigInteger.valueOf(6)));
              Family mistaken =
                  (Family)
                      Proxy.newProxyInstance(
                          getClass().getClassLoader(),
                          new Class<?>[] {Family.class},
                          (self, called, arguments) ->
                              called.invoke(
                                  called.getName().equals(method) ? other : RECORD.family(),
                                  arguments));
              assertThatThrownBy(() -> derive(RECORD, mistaken, RECORD.twist()))
                  .hasMessageContaining(fault);
            });
  }

  private static void derive(CurveRecord from, Family family, CurveRecord.TwistRecord twist) {
    Curve.derive(
        new CurveRecord(
            "typo",
            family,
            from.coefficient(),
            0,
            from.tower(),
            twist,
            from.g1(),
            from.g2(),
            from.tunings()));
  }

  private static void derive(GroupRecord g1) {
    Curve.derive(
        new CurveRecord(
            "typo",
            RECORD.family(),
            RECORD.coefficient(),
            0,
            RECORD.tower(),
            RECORD.twist(),
            g1,
            RECORD.g2(),
            RECORD.tunings()));
  }

  private static List<BigInteger> split(Lattice lattice, BigInteger k) {
    List<BigInteger> parts =
        new ArrayList<>(Collections.nCopies(lattice.dimension(), BigInteger.ZERO));
    parts.set(0, k);
    for (int i = 0; i < parts.size(); i++) {
      BigInteger nearest =
          k.multiply(lattice.rounding(640).get(i))
              .shiftRight(639)
              .add(BigInteger.ONE)
              .shiftRight(1);
      for (int j = 0; j < parts.size(); j++) {
        parts.set(j, parts.get(j).subtract(nearest.multiply(lattice.basis().get(i).get(j))));
      }
    }
    return parts;
  }
}

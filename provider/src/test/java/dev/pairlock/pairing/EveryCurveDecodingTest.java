package dev.pairlock.pairing;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.generator.math.AffinePoint;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.math.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.bouncycastle.util.BigIntegers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Bad encodings, judged by textbook arithmetic. SupersingularTest has those of the other curves.
 */
@ParameterizedClass
@MethodSource("dev.pairlock.pairing.Samples#withTwists")
class EveryCurveDecodingTest {
  private final Pairing e;
  private final PlainArithmetic plain;
  private final Random random = new Random(2027);

  EveryCurveDecodingTest(Pairing e) {
    this.e = e;
    plain = PlainArithmetic.of(e);
  }

  @Test
  void eachPointHasOneEncodingOfEachLength() {
    for (PointGroup<?> group : List.of(e.g1(), e.g2())) {
      int spareBits = 8 * e.coefficientLength() - e.fieldPrime().bitLength();
      spareBits += 8 * flagBytes(group);
      Point<?> point = group.generator();
      assertThat(acceptedFlags(group, point.encode(), spareBits)).hasSize(2);
      assertThat(acceptedFlags(group, point.encodeUncompressed(), spareBits)).hasSize(1);
      assertThat(acceptedFlags(group, group.identity().encode(), spareBits)).hasSize(1);
      assertThat(acceptedFlags(group, group.identity().encodeUncompressed(), spareBits)).hasSize(1);
    }
  }

  private int flagBytes(PointGroup<?> group) {
    return group.encodedLength() % e.coefficientLength();
  }

  private static List<Integer> acceptedFlags(PointGroup<?> group, byte[] bytes, int spareBits) {
    List<Integer> accepted = new ArrayList<>();
    for (int flags = 0; flags < 1 << spareBits; flags++) {
      bytes[0] = (byte) (bytes[0] & (0xff >> spareBits) | flags << (8 - spareBits));
      Optional<? extends Point<?>> point = group.tryDecodeEach(List.of(bytes)).get(0);
      if (point.isPresent()) {
        assertThat(List.of(point.get().encode(), point.get().encodeUncompressed())).contains(bytes);
        accepted.add(flags);
      }
    }
    return accepted;
  }

  @Test
  void theOriginIsNotTheIdentity() {
    for (PointGroup<?> group : List.of(e.g1(), e.g2())) {
      Value zero = plain.plain(group.generator()).x().times(0);
      assertThatThrownBy(() -> PlainArithmetic.decode(group, zero, zero))
          .hasMessageContaining("(0, 0)");
    }
  }

  @Test
  void theModulusIsNoCoordinate() {
    int size = e.coefficientLength();
    for (PointGroup<?> group : List.of(e.g1(), e.g2())) {
      for (int at = flagBytes(group);
          at < 2 * group.encodedLength() - flagBytes(group);
          at += size) {
        byte[] bytes = group.generator().encodeUncompressed();
        BigIntegers.asUnsignedByteArray(e.fieldPrime(), bytes, at, size);
        assertThatThrownBy(() -> group.decode(bytes)).hasMessageContaining("not below the modulus");
      }
    }
  }

  @Test
  void anAbscissaIsRefusedForTheRightReason() {
    for (PointGroup<?> group : List.of(e.g1(), e.g2())) {
      AffinePoint generator = plain.plain(group.generator());
      for (int i = 1; i < 12; i++) {
        byte[] bytes = group.generator().encode();
        bytes[bytes.length - 2] ^= (byte) i;
        List<BigInteger> x = new ArrayList<>(generator.x().coefficients());
        x.set(0, x.get(0).xor(BigInteger.valueOf(i << 8)));
        boolean onCurve = generator.curve().rightSide(generator.x().field().of(x)).isSquare();
        if (onCurve && cofactor(group).equals(ONE)) {
          assertThat(group.decode(bytes).x()).isEqualTo(x);
        } else {
          assertThatThrownBy(() -> group.decode(bytes))
              .hasMessageContaining(onCurve ? "subgroup" : "not on the curve");
        }
      }
    }
  }

  @Test
  void pointsOfSmallOrderAndTheirCosetsAreRefused() {
    assertThat(checkTorsion(e.g1()) + checkTorsion(e.g2())).isPositive();
  }

  private BigInteger cofactor(PointGroup<?> group) {
    return (group.equals(e.g1()) ? plain.curve().g1() : plain.curve().g2()).cofactor();
  }

  /** Tries every power of each small prime in the cofactor. Returns how many points it tried. */
  private int checkTorsion(PointGroup<?> group) {
    BigInteger smooth = ONE;
    List<BigInteger> primes = new ArrayList<>();
    for (int n = 2; n < 20_000; n++) {
      BigInteger part = BigInteger.valueOf(n);
      if (cofactor(group).divide(smooth).mod(part).signum() == 0) {
        primes.add(part);
        smooth = smooth.multiply(cofactor(group).gcd(part.pow(9)));
      }
    }
    AffinePoint generator = plain.plain(group.generator());
    List<AffinePoint> outside = new ArrayList<>();
    Iterator<AffinePoint> points =
        Stream.generate(() -> generator.x().field().random(random))
            .flatMap(x -> generator.curve().above(x).stream())
            .iterator();
    if (!cofactor(group).equals(ONE)) {
      outside.add(points.next());
    }
    while (!primes.isEmpty()) {
      AffinePoint small = points.next().times(cofactor(group).divide(smooth).multiply(e.order()));
      assertThat(small.times(smooth).isInfinity()).isTrue();
      for (BigInteger prime : List.copyOf(primes)) {
        AffinePoint torsion = small.times(smooth.divide(smooth.gcd(prime.pow(9))));
        for (; !torsion.isInfinity(); torsion = torsion.times(prime)) {
          outside.add(torsion);
          primes.remove(prime);
        }
      }
    }
    for (AffinePoint torsion : outside) {
      for (AffinePoint point : List.of(torsion, torsion.plus(generator))) {
        assertThatThrownBy(() -> PlainArithmetic.decode(group, point.x(), point.y()))
            .hasMessageContaining("subgroup");
      }
    }
    return outside.size();
  }

  @Test
  void aCyclotomicValueOfAnotherOrderIsRefused() {
    Field fk = plain.curve().fk();
    Value any = fk.random(random);
    Value unitary = any.frobenius(fk.size() / 2).over(any);
    Value cyclotomic =
        fk.size() % 6 == 0 ? unitary.frobenius(fk.size() / 6).times(unitary) : unitary;
    Value member = fk.of(Numbers.integers(e.coefficientLength(), e.gt().generator().encode()));

    assertThat(plain.decode(member.times(member)))
        .isEqualTo(e.gt().generator().pow(BigInteger.TWO));
    for (Value f : List.of(any, unitary, cyclotomic, member.times(-1), fk.of(0))) {
      assertThatThrownBy(() -> plain.decode(f)).hasMessageContaining("subgroup");
    }
  }
}

package dev.pairlock.pairing;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.internal.bytes.Sha2;
import dev.pairlock.internal.integers.Vectors;
import dev.pairlock.sharing.Dealing;
import dev.pairlock.testing.OnOneBackend;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The whole raw API on curves that are not tuned. */
@OnOneBackend
class GeneralTierTest {
  private static final byte[] TAG = "TEST".getBytes(UTF_8);

  private final Random random = new Random(11);

  static Stream<Pairing> curves() {
    return Stream.concat(
        Stream.of("FST256-K4", "MNT6-159", "EM-E9", "SS521-KM", "SS-2-271", "SS-3-97")
            .map(Pairing::named),
        Stream.of(
            curve(59, 1, 0, 0, 5),
            curve(419, 1, 0, 0, 105),
            curve(463, 0, 194, 23, 7),
            curve(101, 2, 6, 9, 31)));
  }

  @ParameterizedTest
  @MethodSource("curves")
  void thePairingIsBilinearThroughEveryEntryPoint(Pairing e) {
    G1 p = e.g1().generator();
    G2 q = e.g2().generator();
    Scalar a = scalar(e);
    Scalar b = scalar(e);
    Gt z = e.pair(p, q);
    Gt expected = z.pow(a.multiply(b));
    assertThat(z.isIdentity()).isFalse();
    assertThat(z).isEqualTo(e.gt().generator());
    assertThat(e.pair(p.multiply(a), q.multiply(b))).isEqualTo(expected);
    assertThat(e.pair(e.g1().multiplyGenerator(a), e.prepare(q.tabulate().multiply(b))))
        .isEqualTo(expected);
    assertThat(e.pairEach(List.of(p, e.g1().identity()), List.of(q, q)))
        .containsExactly(z, e.gt().identity());
    assertThat(e.product(List.of(p.multiply(a), p), List.of(q.multiply(b), e.g2().identity())))
        .isEqualTo(expected);
    assertThat(e.isProductOne(List.of(p.multiply(a), p.negate()), List.of(q, q.multiply(a))))
        .isTrue();
    assertThat(z.pow(a).divide(z.pow(b))).isEqualTo(z.pow(a.subtract(b)));
    if (e.isSymmetric()) {
      assertThat(e.pair(p, p).isIdentity()).isFalse();
      assertThat(e.pair(p.multiply(a), p.multiply(b))).isEqualTo(e.pair(p, p).pow(a.multiply(b)));
      assertThat(e.pair(p, e.g1().identity()).isIdentity()).isTrue();
    }
    assertThat(e.isConstantTime()).isFalse();
  }

  @ParameterizedTest
  @MethodSource("curves")
  void bothGroupsKeepTheirLawsAndEncodings(Pairing e) {
    checkGroup(e.g1());
    checkGroup(e.g2());
    Gt z = e.gt().generator().pow(scalar(e));
    assertThat(e.gt().decode(z.encode())).isEqualTo(z);
    assertThatThrownBy(() -> e.gt().decode(new byte[z.encode().length]))
        .hasMessageContaining("subgroup");
    Scalar k = scalar(e);
    assertThat(e.scalars().decode(k.encode()).toBigInteger()).isEqualTo(k.toBigInteger());
  }

  /**
   * Counts by brute force what decodes: y² = x³ + x has 60 points over 59 elements, as has its
   * twist.
   */
  @Test
  void onlyMembersOfTheSubgroupDecode() {
    Pairing e = curve(59, 1, 0, 0, 5);
    for (PointGroup<?> group : List.of(e.g1(), e.g2())) {
      List<byte[]> all = new ArrayList<>();
      for (int i = 0; i < 6 * 64; i++) {
        all.add(new byte[] {(byte) (i / 64), (byte) (i % 64)});
        for (int y = 0; y < 64; y++) {
          all.add(new byte[] {(byte) (i / 64), (byte) (i % 64), (byte) y});
        }
      }
      assertThat(group.tryDecodeEach(all).stream().filter(Optional::isPresent)).hasSize(10);
    }
  }

  @Test
  void aCompositeOrderHasOrthogonalSubgroups() {
    Pairing e = curve(419, 1, 0, 0, 105);
    G1 g = e.g1().generator();
    G1 ofOrderSeven = g.multiply(BigInteger.valueOf(15));
    assertThat(e.pair(ofOrderSeven, g.multiply(BigInteger.valueOf(7))).isIdentity()).isTrue();
    for (int i = 0; i < 105; i++) {
      BigInteger k = BigInteger.valueOf(i);
      assertThat(e.pair(g.multiply(k), g)).isEqualTo(e.pair(g, g).pow(k));
      assertThat(e.pair(g.multiply(k), g).isIdentity()).isEqualTo(i == 0);
    }
    assertThatThrownBy(() -> e.scalars().of(35).inverse()).isInstanceOf(ArithmeticException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "1959054742214122141, 8, 0, 221770892, 3",
    "6301, 6140, 0, 52, 5",
    "2166221, 1896361, 191550, -978, 35",
    "97021, 33844, 52547, 347, 15"
  })
  void degreeOneIsRefusedWhereItsPairingsAreDegenerate(long p, long a, long b, long t, long r) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> curve(p, a, b, t, r))
        .withMessageContaining("for k = 1");
  }

  @ParameterizedTest
  @CsvSource({
    "99181, 4844, 0, -268, 15",
    "389161, 0, 71077, 38, 9",
    "29, 0, 1, 0, 15",
    "17, 0, 9, 0, 3"
  })
  void theGeneratorsPairToFullOrderWhereThreeDividesIt(long p, long a, long b, long t, long r) {
    Pairing e = curve(p, a, b, t, r);
    List<Gt> values = new ArrayList<>(List.of(e.gt().generator()));
    if (e.isSymmetric()) {
      values.add(e.pair(e.g1().generator(), e.g1().generator()));
    }
    for (Gt z : values) {
      assertThat(Stream.iterate(z, z::multiply).limit(r).distinct().count()).isEqualTo(r);
    }
  }

  /** The RFC's own example. */
  @Test
  void theSymmetricPairingIsThatOfRfc5091() {
    Pairing e =
        Pairing.of(
            CurveParameters.builder()
                .prime(hex("bffffffffffffffffffffffffffcffff3").get(0))
                .coefficients(ZERO, ONE)
                .trace(ZERO)
                .order(hex("fffffffffffffffffffffffffffbffff").get(0))
                .modulus("x^2 + 1")
                .build());
    G1 a =
        e.g1()
            .ofAffine(
                hex("489a03c58dcf7fcfc97e99ffef0bb4634"), hex("510c6972d795ec0c2b081b81de767f808"));
    G1 b =
        e.g1()
            .ofAffine(
                hex("40e98b9382e0b1fa6747dcb1655f54f75"), hex("b497a6a02e7611511d0db2ff133b32a3f"));
    assertThat(e.textbook().coefficients(e.pair(a, b)))
        .isEqualTo(hex("8b2cac13cbd422658f9e5757b85493818", "bc6af59f54d0a5d83c8efd8f5214fad3c"));
  }

  @Test
  void hashingAgreesWithTheTunedBn254() {
    G1 tuned = Pairing.named("BN254").g1().hash(TAG, TAG);
    G1 general = Pairing.of(CurveParameters.named("BN254")).g1().hash(TAG, TAG);
    assertThat(List.of(general.x(), general.y())).isEqualTo(List.of(tuned.x(), tuned.y()));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> tuned.add(general))
        .withMessageContaining("BN254 (general)");
  }

  /** Users store these, so they never change. The digests are of our own output. */
  @ParameterizedTest
  @CsvSource({
    "EM-E11, c0dc0ed6f23685e4",
    "EM-E16, b81c948cbc898ef0",
    "MNT6-159, cee8ffef218db202",
    "SS704-GM, 8f2684db7dd7a442",
    "SS-2-241, f0f3d4c1f9f85804",
    "SS-3-97, 705e7bf580ee233e"
  })
  void generatorsHashesAndTheDefaultPairingAreFrozen(String name, String digest) {
    Pairing e = Pairing.named(name);
    byte[] all =
        Sha2.SHA_256.of(
            e.g1().generator().encode(),
            e.g2().generator().encode(),
            e.g1().hash(TAG, TAG).encode(),
            e.g2().hash(TAG, TAG).encodeUncompressed(),
            e.scalars().hash(TAG, TAG).encode(),
            e.gt().generator().encode());
    assertThat(HexFormat.of().formatHex(all, 0, 8)).isEqualTo(digest);
  }

  @Test
  void weakCurvesAreLabelledAndGuardNoSecret() {
    Pairing broken = Pairing.named("ss-3-97");
    assertThat(broken.security()).isEqualTo("broken");
    assertThat(broken.securityBits()).isZero();
    assertThat(curve(59, 1, 0, 0, 5).security()).isEqualTo("not estimated");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SecretPreparedG2.of(Secret.of(broken.g2().generator())))
        .withMessageContaining("not tuned");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Dealing.of(broken.g1(), broken.scalars().one(), 2, 3, new SecureRandom()))
        .withMessageContaining("only on the tuned curves");
    assertThat(Pairing.names()).doesNotContainAnyElementsOf(Pairing.generalNames());
  }

  private <P extends Point<P>> void checkGroup(PointGroup<P> group) {
    Pairing e = group.pairing();
    P g = group.generator();
    P h = group.hash(TAG, TAG);
    Scalar a = scalar(e);
    Scalar b = scalar(e);
    assertThat(h.multiply(a).add(h.multiply(b))).isEqualTo(h.multiply(a.add(b)));
    assertThat(g.multiply(ONE.negate()).add(g).isIdentity()).isTrue();
    assertThat(group.linearCombination(List.of(g, h, g), List.of(a, b, b)))
        .isEqualTo(group.sum(List.of(h.multiply(b), g.multiply(a.add(b)))));
    for (P point : List.of(g, g.negate(), h, group.hashNonUniform(TAG, TAG), group.identity())) {
      assertThat(group.decode(point.encode())).isEqualTo(point);
      assertThat(group.decode(point.encodeUncompressed())).isEqualTo(point);
    }
    assertThat(group.ofAffine(g.x(), g.y())).isEqualTo(g);
    byte[] large = g.encode();
    Arrays.fill(large, 1, large.length, (byte) -1);
    assertThatThrownBy(() -> group.decode(large)).isInstanceOf(InvalidEncodingException.class);
  }

  private Scalar scalar(Pairing e) {
    return e.scalars().of(new BigInteger(e.order().bitLength() + 8, random));
  }

  static Pairing curve(long p, long a, long b, long t, long r) {
    List<BigInteger> n = Vectors.of(p, a, b, t, r);
    CurveParameters.Builder builder =
        CurveParameters.builder()
            .prime(n.get(0))
            .coefficients(n.get(1), n.get(2))
            .trace(n.get(3))
            .order(n.get(4));
    return Pairing.of((n.get(4).isProbablePrime(40) ? builder : builder.compositeOrder()).build());
  }

  private static List<BigInteger> hex(String... numbers) {
    return Arrays.stream(numbers).map(digits -> new BigInteger(digits, 16)).toList();
  }
}

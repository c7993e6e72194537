package dev.pairlock.pairing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.testing.OnOneBackend;
import dev.pairlock.testing.Vectors;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Parameter files and stored values of the PBC library, version 1.0.0. */
@OnOneBackend
class PbcTest {
  /** The parameters of RFC 5091's example fit type a too. */
  private static final String SMALL =
      """
      type a
      q 4083388403051261561560495289181215391731
      h 12
      r 340282366920938463463374607431767949311
      exp2 128
      exp1 18
      sign1 -1
      sign0 -1
      """;

  @TestFactory
  Stream<DynamicTest> storedValuesCarryOver() {
    return DynamicTest.stream(
        Vectors.objects(Vectors.json("pbc-params/values.json")).stream(),
        values -> values.get("file").getAsString(),
        values -> {
          Pairing e = load(values.get("file").getAsString());
          Pbc pbc = e.pbc();
          G1 p = pbc.decodeG1(Vectors.hex(values.get("P")));
          G2 q = pbc.decodeG2(Vectors.hex(values.get("Q")));
          Scalar k = e.scalars().decode(Vectors.hex(values.get("k")));
          byte[] compressed = Vectors.hex(values.get("P_compressed"));
          byte[] pairing = Vectors.hex(values.get("pairing"));
          byte[] digest = new byte[32];
          for (int i = 0; i < digest.length; i++) {
            digest[i] = (byte) (i + 1);
          }
          assertThat(pbc.encodeCompressed(p)).isEqualTo(compressed);
          assertThat(pbc.decodeG1(compressed)).isEqualTo(p);
          assertThat(pbc.encode(p.multiply(k))).isEqualTo(Vectors.hex(values.get("kP")));
          assertThat(pbc.encode(pbc.pair(p, q))).isEqualTo(pairing);
          assertThat(pbc.decodeGt(pairing)).isEqualTo(e.pair(p, q));
          assertThat(pbc.encode(pbc.g1FromHash(digest)))
              .isEqualTo(Vectors.hex(values.get("hash_G1")));
          assertThat(pbc.scalarFromHash(digest).encode())
              .isEqualTo(Vectors.hex(values.get("hash_Zr")));
          assertThat(pbc.decodeG2(pbc.encode(q))).isEqualTo(q);
          assertThat(pbc.decodeG2(pbc.encodeCompressed(q))).isEqualTo(q);
          assertThat(e.isSymmetric()).isEqualTo(values.get("file").getAsString().matches("[ae].*"));
          if (e.isSymmetric()) {
            G1 second = pbc.decodeG1(Vectors.hex(values.get("Q")));
            assertThat(pbc.encode(e.pair(p, second))).isEqualTo(pairing);
          }
        });
  }

  /** The expected values were printed by PBC. */
  @ParameterizedTest
  @CsvSource({
    "a, 74d41052a40a92f3336717f0",
    "a1, 00826ff34b2e186a0eab6235",
    "d159, 5c1e89a89813adff934f2f80",
    "e, 0a4d61638b89e5ccf12dd448",
    "f, 0078b936aa64a8e853a47e6d",
    "g149, 13a8abbb66856dcbab0a52c3"
  })
  void hashesToBothGroupsPairAsInPbc(String name, String start) {
    Pbc pbc = load(name + ".param").pbc();
    Gt z =
        pbc.pair(
            pbc.g1FromHash("first".getBytes(UTF_8)), pbc.g2FromHash("the second".getBytes(UTF_8)));
    assertThat(HexFormat.of().formatHex(pbc.encode(z))).startsWith(start);
  }

  @Test
  void aCompressedPointOfTheTwistStandsForItsPartInG2() {
    Pbc pbc = load("f.param").pbc();
    String printed =
        "06f9a583e0113a2dd2d7ea3173d09397966b802322b02f09049788dc40a99cd3cafaafc731063bf101";
    assertThat(pbc.decodeG2(HexFormat.of().parseHex(printed)))
        .isEqualTo(pbc.g2FromHash("the second".getBytes(UTF_8)));
  }

  @Test
  void filesAsPeopleSaveThemGiveTheSameCurveAndGenerators() {
    Pairing clean = Pairing.fromPbc(SMALL);
    for (String text :
        List.of(
            "\uFEFF" + SMALL.replace("\n", "\r\n"),
            SMALL.replace("\n", "\r").strip(),
            SMALL.toUpperCase(Locale.ROOT),
            "# mine\n\n" + SMALL.replace(" ", "=").replace("\n", "  # why\n\n"),
            SMALL.replace(" ", "\u00a0").replace("\n", " \t\n  "),
            SMALL + SMALL + "genNoCofac AAEC\n")) {
      Pairing e = Pairing.fromPbc(text);
      assertThat(e).isEqualTo(clean);
      assertThat(e.g1().generator().add(clean.g1().generator()))
          .isEqualTo(clean.g1().generator().multiply(e.scalars().of(2)));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "type a | type i | type must be a, a1, d, e, f or g",
        "h 12 | '' | no line for h",
        "h 12 | h 24 | q + 1 = h * r",
        "h 12 | h 0xc | h in the parameter file is not a decimal integer",
        "h 12 | 'h 12\nH 13' | gives h two values",
        "h 12 | 'h 1\n2' | keep each number on its name's line",
        "exp1 18 | exp1 19 | r = 2^exp2",
        "exp2 128 | exp2 2000000000 | exp2 must be from 0 to 16384"
      })
  void aFaultyFileIsRefusedWithItsCause(String line, String replacement, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Pairing.fromPbc(SMALL.replace(line, replacement)))
        .withMessageContaining(cause);
  }

  @Test
  void filesPastTheLimitsAreRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Pairing.fromPbc(SMALL + " ".repeat(1 << 20)))
        .withMessageContaining("1 MiB");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Pairing.fromPbc(SMALL.replace("h 12", "h " + "9".repeat(500_000))))
        .withMessageContaining("16,384 bits");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.param", "a.properties"})
  void theStockParametersOfTypeAGetTheTunedCurve(String file) {
    assertThat(load(file)).isSameAs(Pairing.named("PBC-A"));
    assertThat(load(file).isConstantTime()).isTrue();
    assertThat(Pairing.fromPbc(SMALL).isConstantTime()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void pointsThatPbcWouldLetThroughAreRefused(boolean isTuned) {
    Pairing e = isTuned ? Pairing.named("PBC-A") : Pairing.fromPbc(SMALL);
    Pbc pbc = e.pbc();
    byte[] good = pbc.encode(e.g1().generator());
    byte[] bent = good.clone();
    bent[bent.length - 1] ^= 1;
    assertThatThrownBy(() -> pbc.decodeG1(bent)).hasMessageContaining("not on the curve");
    // The point of order two.
    assertThatThrownBy(() -> pbc.decodeG1(new byte[good.length / 2 + 1]))
        .hasMessageContaining("not in the subgroup");
    for (int sign : new int[] {2, 4, 254, 255}) {
      byte[] compressed = pbc.encodeCompressed(e.g1().generator());
      compressed[compressed.length - 1] = (byte) sign;
      assertThatThrownBy(() -> pbc.decodeG1(compressed)).hasMessageContaining("flag bits");
    }
    assertThatThrownBy(() -> pbc.decodeG2(Arrays.copyOf(good, 5))).hasMessageContaining("5 bytes");
    assertThatThrownBy(() -> pbc.decodeGt(good)).hasMessageContaining("not in the subgroup");
    assertThat(pbc.decodeG1(pbc.encode(e.g1().identity())).isIdentity()).isTrue();
  }

  private static Pairing load(String file) {
    return Pairing.fromPbc(new String(Vectors.bytes("pbc-params/" + file), UTF_8));
  }
}

package dev.pairlock.pairing;

import static dev.pairlock.testing.Vectors.hex;
import static dev.pairlock.testing.Vectors.objects;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.pairlock.internal.bytes.Sha2;
import dev.pairlock.testing.OnOneBackend;
import dev.pairlock.testing.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The BLS12-381 and SHA-2 parts of RFC 9380's vectors, and gnark-crypto's for BN254. */
class HashVectorsTest {
  @Test
  void messagesExpand() throws Exception {
    int checked = 0;
    for (JsonObject set : objects(Vectors.json("hash-to-curve/expand-message.json"))) {
      String hash = set.get("hash").getAsString();
      if (hash.startsWith("SHAKE")) {
        continue;
      }
      MessageExpander expander =
          new MessageExpander(
              new MessageExpander.Hash(Sha2.valueOf(hash.replace("SHA", "SHA_"))),
              text(set, "DST"));
      for (JsonObject test : objects(set.get("tests"))) {
        int length = Integer.decode(test.get("len_in_bytes").getAsString());
        assertThat(expander.expand(text(test, "msg"), length))
            .isEqualTo(hex(test.get("uniform_bytes")));
        checked++;
      }
    }
    assertThat(checked).isEqualTo(30);
  }

  /** How y ends, by RFC 9380's steps in PARI/GP. */
  @OnOneBackend
  @ParameterizedTest
  @CsvSource({
    "PBC-A, 5a0b05a5edf3f75a, 5a0b05a5edf3f75a",
    "SS512-GM, 39ef325a440f434c, 39ef325a440f434c",
    "SS704-GM, d1925834532ecdcf, 9d1db5dfec029a47",
    "SAKKE-1024, e22ae43cefd75acc, e22ae43cefd75acc",
    "RFC5091-1536, a19956b58f7b9413, 40563daffac5fbe6",
    "SS1600-GM, a860aeacb766ab6a, 8c3fe00909844951",
    "SS3072-GM, e04fbba712b6307f, ab2da4ada9ba78e9",
    "SS4544-GM, f479ac0ff4a0d58e, 20380a340a2d15d2",
  })
  void supersingularCurvesHashByTheSvdwMap(String name, String inG1, String inG2) {
    Pairing e = Pairing.named(name);
    byte[] one = {1};

    assertThat(e.g1().hash(one, one).y().get(0).toString(16)).endsWith(inG1);
    assertThat(e.g2().hash(one, one).y().get(0).toString(16)).endsWith(inG2);
  }

  @ParameterizedTest
  @CsvSource({"BLS12-381, bls12-381.json", "BN254, bn254-svdw.json"})
  void messagesHashToTheCurve(String curve, String file) {
    Pairing e = Pairing.named(curve);
    List<JsonObject> suites = objects(Vectors.json("hash-to-curve/" + file));
    assertThat(suites).hasSize(4);
    for (JsonObject suite : suites) {
      String id = suite.get("ciphersuite").getAsString();
      PointGroup<?> group = id.contains("G1_") ? e.g1() : e.g2();
      List<JsonObject> cases = objects(suite.get("vectors"));
      List<byte[]> messages = cases.stream().map(c -> text(c, "msg")).toList();
      byte[][] expected = cases.stream().map(c -> point(e, c)).toArray(byte[][]::new);
      byte[] tag = text(suite, "dst");

      assertThat(cases).hasSize(5);
      if (id.endsWith("_RO_")) {
        assertThat(messages)
            .map(m -> group.hash(m, tag).encodeUncompressed())
            .containsExactly(expected);
        assertThat(group.hashEach(messages, tag).stream().map(Point::encodeUncompressed))
            .containsExactly(expected);
      } else {
        assertThat(messages)
            .map(m -> group.hashNonUniform(m, tag).encodeUncompressed())
            .containsExactly(expected);
      }
    }
  }

  /** No standard has vectors for these. They are from a separate program written from the RFC. */
  @ParameterizedTest
  @CsvSource({
    "BN462, CS02-with-BN462, c68fb24ade87a7accc1a7a77dcf1addc08cc8067ea423c160f585d7f85cd8b03",
    "BLS12-461, CS03-with-BLS12461, b2f6358497cb6b06997f9597501d8b220ae1506706fea0f406578a00756506af"
  })
  void theLargeCurvesHashIdentitiesAsTheRfcSays(String curve, String suite, String beginning) {
    byte[] tag = ("PAIRLOCK-V01-" + suite + "G1_XMD:SHA-256_SVDW_RO_").getBytes(UTF_8);

    assertThat(Pairing.named(curve).g1().hash("abc".getBytes(UTF_8), tag).encode())
        .startsWith(HexFormat.of().parseHex(beginning));
  }

  /** The low words of the first coefficients of x and y, from the RFC's steps in PARI/GP. */
  @ParameterizedTest
  @CsvSource({
    "SM9, 8e7e4bed6763b139 d5d5b447c6d9c63a 91f27cd0d1458872 ad1bf81b93e3a2b1",
    "KSS16-339, 1eb403d3ded04905 6f5e708db054d654 9ac4d3a84c92c269 6fbaae73ab401159",
    "KSS18-508, ab98548b1c320cbd 5e8eb6f517178aeb e38e832b4c3a103d 8c57cf4cf9595c28",
    "BLS24-509, 58a0b068b9985143 e8a7ae782dc5537f 412f122cb0e98920 435fa70a32b8bc0b",
    "BLS48-581, 492863807fe061d2 a17c93ee90d860b5 e06fa8b09cd01447 0e469f8cbe0e1db1"
  })
  void bothGroupsOfTheOtherCurvesHashAsTheRfcSays(String curve, String words) {
    Pairing e = Pairing.named(curve);
    byte[] message = "abc".getBytes(UTF_8);
    byte[] tag = "a test".getBytes(UTF_8);
    G1 p = e.g1().hash(message, tag);
    G2 q = e.g2().hash(message, tag);

    assertThat(List.of(p.x(), p.y(), q.x(), q.y()))
        .map(coordinate -> HexFormat.of().toHexDigits(coordinate.get(0).longValue()))
        .containsExactly(words.split(" "));
  }

  private static byte[] point(Pairing e, JsonObject test) {
    List<BigInteger> highestFirst = new ArrayList<>();
    for (String coordinate : List.of("y", "x")) {
      for (String c : test.getAsJsonObject("P").get(coordinate).getAsString().split(",")) {
        highestFirst.add(0, Numbers.parse(c));
      }
    }
    return Numbers.bytes(e.coefficientLength(), highestFirst);
  }

  private static byte[] text(JsonObject object, String name) {
    return object.get(name).getAsString().getBytes(UTF_8);
  }
}

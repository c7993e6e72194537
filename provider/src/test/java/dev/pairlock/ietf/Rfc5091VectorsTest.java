package dev.pairlock.ietf;

import static dev.pairlock.ietf.Fixtures.always;
import static dev.pairlock.ietf.Fixtures.number;
import static dev.pairlock.ietf.Fixtures.numbers;
import static dev.pairlock.ietf.Timing.ALLOW_VARIABLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.testing.Vectors;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1EncodableVector;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.oiw.OIWObjectIdentifiers;
import org.junit.jupiter.api.Test;

/** The test data of RFC 5091, section 7, put into the structures of its section 8. */
class Rfc5091VectorsTest {
  private static JsonObject example(String name) {
    return Vectors.json("rfc5091/rfc5091.json").getAsJsonObject().getAsJsonObject(name);
  }

  private static TypeOneCurve curveOf(JsonObject example) {
    return TypeOneCurve.of(number(example.get("p")), number(example.get("q")), Hash.SHA_1);
  }

  private static G1 point(Pairing e, JsonElement coordinates) {
    List<BigInteger> xy = numbers(coordinates);
    return e.g1().ofAffine(xy.subList(0, 1), xy.subList(1, 2));
  }

  private static byte[] block(JsonObject example, String fields) throws IOException {
    ASN1EncodableVector all = new ASN1EncodableVector();
    all.add(new ASN1Integer(2));
    for (String name : fields.split(" ", -1)) {
      all.add(
          switch (name) {
            case "curve" -> new ASN1ObjectIdentifier("2.16.840.1.114334.1.1.1.1");
            case "hash" -> OIWObjectIdentifiers.idSHA1;
            default -> field(example.get(name));
          });
    }
    return new DERSequence(all).getEncoded();
  }

  private static ASN1Encodable field(JsonElement value) {
    if (value.isJsonArray()) {
      return new DERSequence(
          numbers(value).stream().map(ASN1Integer::new).toArray(ASN1Encodable[]::new));
    }
    return value.getAsString().startsWith("0x")
        ? new ASN1Integer(number(value))
        : new DEROctetString(Vectors.hex(value));
  }

  private static void assertMatches(
      JsonObject example,
      String points,
      String secrets,
      String keyPoints,
      byte[] ciphertext,
      String draw)
      throws Exception {
    byte[] parameters = block(example, "curve p q " + points + " hash");
    byte[] identity = Vectors.hex(example.get("id"));
    byte[] message = Vectors.hex(example.get("m"));
    Rfc5091MasterPublicKey published = Rfc5091MasterPublicKey.fromBlock(parameters);
    Rfc5091MasterKey master =
        Rfc5091MasterKey.fromBlock(block(example, secrets), published, ALLOW_VARIABLE);
    Rfc5091PublicKey user = published.forIdentity(identity);
    Rfc5091PrivateKey key =
        Rfc5091PrivateKey.fromBlock(block(example, keyPoints), user, ALLOW_VARIABLE);
    BigInteger r = example.has("r") ? number(example.get("r")) : BigInteger.ZERO;

    assertThat(published.toBlock()).isEqualTo(parameters);
    assertThat(master.toBlock()).isEqualTo(block(example, secrets));
    assertThat(master.extract(identity, always(r)).toBlock()).isEqualTo(block(example, keyPoints));
    // Often enough for every table to take over.
    for (int i = 0; i < 5; i++) {
      assertThat(user.encrypt(message, always(number(example.get(draw))))).isEqualTo(ciphertext);
      assertThat(key.decrypt(ciphertext)).isEqualTo(message);
    }
  }

  @Test
  void pointMultiply() {
    JsonObject example = example("point_multiply");
    Pairing e = curveOf(example).pairing();

    assertThat(point(e, example.get("A")).multiply(number(example.get("l"))))
        .isEqualTo(point(e, example.get("result")));
  }

  @Test
  void hashToRange() {
    JsonObject example = example("hash_to_range");
    BigInteger wide = new BigInteger(1, Hash.SHA_1.wide(Vectors.hex(example.get("s"))));

    assertThat(wide.mod(number(example.get("n")))).isEqualTo(number(example.get("result")));
  }

  @Test
  void pairing() {
    JsonObject example = example("pairing");
    Pairing e = curveOf(example).pairing();

    assertThat(
            e.textbook()
                .coefficients(e.pair(point(e, example.get("A")), point(e, example.get("B")))))
        .isEqualTo(numbers(example.get("result")));
  }

  @Test
  void bonehFranklin() throws Exception {
    JsonObject example = example("bf");
    TypeOneCurve curve = curveOf(example);
    byte[] ciphertext = block(example.getAsJsonObject("ciphertext_recomputed"), "U V W");

    assertThat(curve.hashToPoint(Vectors.hex(example.get("id"))))
        .isEqualTo(point(curve.pairing(), example.get("Q_id")));
    assertMatches(example, "P P_pub", "s", "S_id", ciphertext, "rho");
  }

  @Test
  void bonehBoyen() throws Exception {
    JsonObject example = example("bb1");
    byte[] ciphertext = block(example, "C_0 C_1 u y");

    assertMatches(example, "P P_1 P_2 P_3 v", "alpha beta gamma", "D_0 D_1", ciphertext, "s");
  }
}

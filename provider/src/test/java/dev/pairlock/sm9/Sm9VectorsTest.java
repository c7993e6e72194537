package dev.pairlock.sm9;

import static dev.pairlock.sm9.Fixtures.ALICE;
import static dev.pairlock.sm9.Fixtures.BOB;
import static dev.pairlock.sm9.Fixtures.hex;
import static dev.pairlock.sm9.Fixtures.replay;
import static dev.pairlock.sm9.Fixtures.text;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.Der;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import dev.pairlock.testing.Vectors;
import java.math.BigInteger;
import java.util.List;
import org.bouncycastle.asn1.gm.SM9Cipher;
import org.bouncycastle.asn1.gm.SM9Signature;
import org.bouncycastle.util.Properties;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The worked examples of GM/T 0044: all their values from the vector set, and a few typed in. */
class Sm9VectorsTest {
  private static final String ALLOW_BOTH = "org.bouncycastle.sm9.allow_multi_use";

  /** The examples decrypt and decapsulate with one key. */
  @BeforeEach
  void allowBothUses() {
    Properties.setThreadOverride(ALLOW_BOTH, true);
  }

  @AfterEach
  void forbidBothUses() {
    Properties.removeThreadOverride(ALLOW_BOTH);
  }

  private record Example(JsonObject json) {
    Example(String name) {
      this(Vectors.json("sm9/sm9.json").getAsJsonObject().getAsJsonObject(name));
    }

    byte[] bytes(String field) {
      return Vectors.hex(json.get(field));
    }

    byte[] ascii(String field) {
      return text(json.get(field).getAsString());
    }

    byte hid() {
      return json.get("hid").getAsByte();
    }

    Scalar r() {
      return Curve.pairing().scalars().decode(bytes("r"));
    }
  }

  private static BigInteger number(JsonElement text) {
    return new BigInteger(text.getAsString().substring(2), 16);
  }

  private static List<BigInteger> numbers(JsonElement array) {
    return array.getAsJsonArray().asList().stream().map(Sm9VectorsTest::number).toList();
  }

  private static Sm9DecryptionKey bob() {
    Example keys = new Example("encryption_keys");
    return Sm9EncryptionMasterKey.generate(replay(keys.bytes("master_secret")))
        .extract(keys.ascii("id"));
  }

  @Test
  void theCurveIsTheStandards() {
    JsonObject curve = new Example("curve").json();
    Pairing e = Curve.pairing();
    List<BigInteger> p1 = numbers(curve.get("P1"));

    assertThat(e.fieldPrime()).isEqualTo(number(curve.get("p")));
    assertThat(e.order()).isEqualTo(number(curve.get("N")));
    assertThat(e.g1().generator().x()).containsExactly(p1.get(0));
    assertThat(e.g1().generator().y()).containsExactly(p1.get(1));
    assertThat(e.g2().generator().x()).isEqualTo(numbers(curve.getAsJsonObject("P2").get("x")));
    assertThat(e.g2().generator().y()).isEqualTo(numbers(curve.getAsJsonObject("P2").get("y")));
  }

  @Test
  void theSignature() {
    Example example = new Example("sign");
    Sm9SigningMasterKey master =
        Sm9SigningMasterKey.generate(replay(example.bytes("master_secret")));
    Sm9SigningKey key = master.extract(example.ascii("id"));
    byte[] message = example.ascii("message");
    byte[] signature =
        Der.encode(new SM9Signature(example.bytes("h"), Curve.withPrefix(example.bytes("S"))));

    assertThat(key.publicKey().identity.hid).isEqualTo(example.hid());
    assertThat(key.publicKey().identity.hash.encode()).isEqualTo(example.bytes("H1"));
    assertThat(master.publicKey().power(example.r()).encode(Gt.Order.DESCENDING))
        .isEqualTo(example.bytes("w"));
    assertThat(key.sign(Sm9Message.of(message), replay(example.bytes("r")))).isEqualTo(signature);
    assertThat(key.publicKey().verify(message, signature)).isTrue();
  }

  @Test
  void theKeyExchange() throws Exception {
    Example example = new Example("key_exchange");
    Sm9EncryptionMasterKey master =
        Sm9EncryptionMasterKey.generate(replay(example.bytes("master_secret")));
    byte[] idA = example.ascii("id_A");
    byte[] idB = example.ascii("id_B");
    Sm9Exchange a = master.extractForExchange(idA).initiate(idB, replay(example.bytes("r_A")));
    Sm9Exchange b = master.extractForExchange(idB).respond(idA, replay(example.bytes("r_B")));
    Sm9Agreement atA = a.finish(b.ephemeral(), 16, "SM4");
    Sm9Agreement atB = b.finish(a.ephemeral(), 16, "SM4");

    assertThat(master.publicKey().forExchange(idA).hid()).isEqualTo(example.hid());
    assertThat(master.publicKey().getEncoded()).endsWith(example.bytes("master_public"));
    assertThat(a.ephemeral()).isEqualTo(example.bytes("R_A"));
    assertThat(atA.key().getEncoded()).isEqualTo(example.bytes("key"));
    assertThat(atB.key().getEncoded()).isEqualTo(example.bytes("key"));
    assertThat(atA.confirmation()).isEqualTo(example.bytes("S_A"));
    assertThat(atB.confirmation()).isEqualTo(example.bytes("S_B"));
    assertThat(atA.isConfirmedBy(example.bytes("S_B"))).isTrue();
    assertThat(atB.isConfirmedBy(example.bytes("S_A"))).isTrue();
  }

  @Test
  void theEncryptionKeys() {
    Example example = new Example("encryption_keys");
    Sm9EncryptionKey to = bob().publicKey();

    assertThat(to.hid()).isEqualTo(example.hid());
    assertThat(to.getMasterPublicKey().getEncoded()).endsWith(example.bytes("master_public"));
    assertThat(to.multiple(Curve.pairing().scalars().one())).isEqualTo(example.bytes("Q_id"));
    assertThat(bob().getEncoded()).endsWith(example.bytes("private_key"));
  }

  @Test
  void theEncapsulation() throws Exception {
    Example example = new Example("kem");
    Sm9Encapsulation made = bob().publicKey().encapsulate(32, "AES", replay(example.bytes("r")));

    assertThat(made.ciphertext()).isEqualTo(example.bytes("C"));
    assertThat(made.key().getEncoded()).isEqualTo(example.bytes("key"));
    assertThat(bob().decapsulate(example.bytes("C"))).isEqualTo(made.key());
  }

  @ParameterizedTest
  @CsvSource({"encrypt_xor, XOR", "encrypt_sm4_ecb, SM4"})
  void theEncryption(String name, Sm9Mode mode) throws Exception {
    Example example = new Example(name);
    byte[] message = example.ascii("message");
    Sm9EncryptionKey to = bob().publicKey();
    byte[] ciphertext = to.encrypt(message, mode, replay(example.bytes("r")));
    SM9Cipher fields = SM9Cipher.getInstance(ciphertext);
    byte[] point = Curve.bare(fields.getC1());
    byte[] derived = example.bytes("kdf_output");

    assertThat(Bytes.join(point, fields.getC3(), fields.getC2()))
        .isEqualTo(example.bytes("ciphertext"));
    assertThat(to.derive(point, to.getMasterPublicKey().power(example.r()), derived.length))
        .isEqualTo(derived);
    assertThat(bob().decrypt(ciphertext)).isEqualTo(message);
  }

  @Test
  void aSignatureWithoutTheVectorSet() {
    byte[] k = hex("000130e78459d78545cb54c587e02cf480ce0b66340f319f348a1d5b1f2dc5f4");
    byte[] r = hex("00033c8616b06704813203dfd00965022ed15975c662337aed648835dc4b1cbe");
    Sm9SigningKey key = Sm9SigningMasterKey.generate(replay(k)).extract(ALICE);

    assertThat(key.sign(Sm9Message.of(text("Chinese IBS standard")), replay(r)))
        .startsWith(hex("30660420823c4b21e4bd2dfe1ed92c606653e996"))
        .endsWith(hex("d139d5b8b3e15891827cc2aced9baa05"));
  }

  @Test
  void encryptionsWithoutTheVectorSet() {
    byte[] k = hex("0001edee3778f441f8dea3d9fa0acc4e07ee36c93f9a08618af4ad85cede1c22");
    byte[] r = hex("0000aac0541779c8fc45e3e2cb25c12b5d2576b2129ae8bb5ee2cbe5ec9e785c");
    Sm9EncryptionKey to = Sm9EncryptionMasterKey.generate(replay(k)).publicKey().forIdentity(BOB);
    byte[] message = text("Chinese IBE standard");

    assertThat(to.encrypt(message, Sm9Mode.XOR, replay(r)))
        .endsWith(hex("e37a2b9db9f367" + "0414" + "1b5f5b0e951489682f3e64e1378cdd5da9513b1c"));
    assertThat(to.encrypt(message, Sm9Mode.SM4, replay(r)))
        .endsWith(hex("bb00fd60583546cbdf4649250863f10a"));
  }

  @Test
  void aKeyExchangeWithoutTheVectorSet() throws Exception {
    byte[] k = hex("0002e65b0762d042f51f0d23542b13ed8cfa2e9a0e7206361e013a283905e31f");
    byte[] rA = hex("00005879dd1d51e175946f23b1b41e93ba31c584ae59a426ec1046a4d03b06c8");
    byte[] rB = hex("00018b98c44bef9f8537fb7d071b2c928b3bc65bd3d69e1eee213564905634fe");
    Sm9EncryptionMasterKey master = Sm9EncryptionMasterKey.generate(replay(k));
    byte[] fromBob = master.extractForExchange(BOB).respond(ALICE, replay(rB)).ephemeral();
    Sm9Agreement agreed =
        master.extractForExchange(ALICE).initiate(BOB, replay(rA)).finish(fromBob, 16, "SM4");

    assertThat(agreed.key().getEncoded()).isEqualTo(hex("c5c13a8f59a97cdeae64f16a2272a9e7"));
    assertThat(agreed.confirmation()).startsWith(hex("195d1b7256ba7e0e"));
  }
}

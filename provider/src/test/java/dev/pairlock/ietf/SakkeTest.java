package dev.pairlock.ietf;

import static dev.pairlock.ietf.Fixtures.ALICE;
import static dev.pairlock.ietf.Fixtures.BOB;
import static dev.pairlock.ietf.Fixtures.WRONG_KEY;
import static dev.pairlock.ietf.Fixtures.always;
import static dev.pairlock.ietf.Fixtures.flipped;
import static dev.pairlock.ietf.Fixtures.number;
import static dev.pairlock.ietf.Fixtures.numbers;
import static dev.pairlock.ietf.Fixtures.seeded;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.bouncycastle.util.BigIntegers.asUnsignedByteArray;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.testing.Vectors;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class SakkeTest {
  private static final SakkeMasterKey MASTER = SakkeMasterKey.generate(seeded(1));
  private static final SakkePrivateKey KEY = MASTER.extract(BOB);
  private static final byte[] SENT = KEY.publicKey().encapsulate(seeded(2)).ciphertext();
  private static final BigInteger Q = Sakke.pairing().order();

  private static byte[] point(JsonElement coordinates) {
    List<BigInteger> xy = numbers(coordinates);
    return Bytes.join(
        new byte[] {4}, asUnsignedByteArray(128, xy.get(0)), asUnsignedByteArray(128, xy.get(1)));
  }

  private static void assertRefused(byte[] ciphertext, String message) {
    assertThatThrownBy(() -> KEY.decapsulate(ciphertext))
        .isInstanceOf(InvalidCiphertextException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theRfcsExampleComesOutByteForByte() throws Exception {
    JsonObject all = Vectors.json("sakke/rfc6508.json").getAsJsonObject();
    JsonObject set = all.getAsJsonObject("parameter_set_1");
    JsonObject example = all.getAsJsonObject("example");
    byte[] identity = Vectors.hex(example.get("b"));
    byte[] ssv = Vectors.hex(example.get("SSV"));
    byte[] sent = Bytes.join(point(example.get("R")), Vectors.hex(example.get("H")));
    assertThat(Sakke.pairing().fieldPrime()).isEqualTo(number(set.get("p")));
    assertThat(Sakke.p().value().encodeUncompressed()).isEqualTo(point(set.get("P")));
    assertThat(new BigInteger(1, Sakke.g().value().encodeRatio())).isEqualTo(number(set.get("g")));

    SakkeMasterKey master = SakkeMasterKey.fromRaw(number(example.get("z")).toByteArray());
    assertThat(master.publicKey().toRaw()).isEqualTo(point(example.get("Z")));
    assertThat(master.extract(identity).toRaw()).isEqualTo(point(example.get("K_b")));

    SakkePublicKey user =
        SakkeMasterPublicKey.fromRaw(point(example.get("Z"))).forIdentity(identity);
    SakkePrivateKey key = SakkePrivateKey.fromRaw(point(example.get("K_b")), user);
    assertThat(user.encapsulate(always(new BigInteger(ssv))).ciphertext()).isEqualTo(sent);
    // Often enough for every table to take over.
    for (int i = 0; i < 5; i++) {
      assertThat(user.encapsulate(ssv, SakkeDialect.RFC_6508).ciphertext()).isEqualTo(sent);
      assertThat(key.decapsulate(sent).getEncoded()).isEqualTo(ssv);
    }
  }

  @Test
  void anySecretComesBackInEitherDialect() throws Exception {
    SecureRandom random = seeded(3);
    for (int zeros : new int[] {0, 0, 1, 2, 15, 16}) {
      byte[] ssv = new byte[16];
      random.nextBytes(ssv);
      Arrays.fill(ssv, 0, zeros, (byte) 0);
      for (SakkeDialect dialect : SakkeDialect.values()) {
        byte[] sent = KEY.publicKey().encapsulate(ssv, dialect).ciphertext();
        assertThat(KEY.decapsulate(sent).getEncoded()).isEqualTo(ssv);
      }
    }
  }

  @Test
  void aFreshSecretIsSentAlikeInBothDialects() {
    SecureRandom random = seeded(4);
    for (int i = 0; i < 12; i++) {
      SakkeEncapsulation made = KEY.publicKey().encapsulate(random);
      for (SakkeDialect dialect : SakkeDialect.values()) {
        assertThat(KEY.publicKey().encapsulate(made.key().getEncoded(), dialect).ciphertext())
            .isEqualTo(made.ciphertext());
      }
    }
  }

  @Test
  void bouncyCastlesDialectHashesTheShortestSignedForm() {
    byte[] value = new byte[16];
    for (int bits = 897; bits <= 1024; bits++) {
      BigInteger w = BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.TEN);
      byte[] padded = asUnsignedByteArray(128, w);
      assertThat(SakkeDialect.BOUNCY_CASTLE.mask(value, padded))
          .isEqualTo(SakkeDialect.RFC_6508.mask(value, w.toByteArray()));
      assertThat(SakkeDialect.agreeOn(padded)).isEqualTo(w.toByteArray().length == 128);
    }
  }

  @Test
  void aWrongKeyOrAChangeGivesOneError() {
    byte[] negated = Sakke.decode(Arrays.copyOf(SENT, 257)).negate().encodeUncompressed();

    assertRefused(flipped(SENT, 272), WRONG_KEY);
    assertRefused(Bytes.join(negated, Arrays.copyOfRange(SENT, 257, 273)), WRONG_KEY);
    assertRefused(MASTER.publicKey().forIdentity(ALICE).encapsulate().ciphertext(), WRONG_KEY);
  }

  @Test
  void aFaultOfFormIsNamed() {
    byte[] ofOrderTwo = new byte[273];
    ofOrderTwo[0] = 4;

    assertRefused(Arrays.copyOf(SENT, 274), "274 bytes, not 273");
    assertRefused(new byte[273], "begin 04");
    assertRefused(flipped(SENT, 200), "curve");
    assertRefused(ofOrderTwo, "subgroup");
  }

  @Test
  void identitiesAndMasterSecretsAreFromTwoToBelowTheOrder() throws Exception {
    for (byte[] bad : List.of(new byte[0], new byte[] {0, 1}, Q.toByteArray(), new byte[129])) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> MASTER.extract(bad))
          .withMessageContaining("the identity");
      assertThatThrownBy(() -> SakkeMasterKey.fromRaw(bad))
          .isInstanceOf(InvalidKeyException.class)
          .hasMessageContaining("its secret");
    }
    SakkePrivateKey last = MASTER.extract(Q.subtract(BigInteger.ONE).toByteArray());
    SakkeEncapsulation made = last.publicKey().encapsulate();
    assertThat(last.decapsulate(made.ciphertext())).isEqualTo(made.key());
  }

  @Test
  void theNegativeOfTheMasterSecretHasNoKey() {
    byte[] identity = Q.subtract(new BigInteger(1, MASTER.toRaw())).toByteArray();

    assertThatIllegalStateException().isThrownBy(() -> MASTER.extract(identity));
    assertThatIllegalStateException()
        .isThrownBy(() -> MASTER.publicKey().forIdentity(identity).encapsulate());
  }

  @Test
  void anotherIdentitysPointIsRefused() {
    assertThatThrownBy(
            () -> SakkePrivateKey.fromRaw(KEY.toRaw(), MASTER.publicKey().forIdentity(ALICE)))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("does not belong to the SAKKE public key of \"Alice\"");
  }

  @Test
  void aBrokenSourceIsRefused() {
    SecureRandom zeros = always(BigInteger.ZERO);

    assertThatThrownBy(() -> SakkeMasterKey.generate(zeros)).isInstanceOf(ProviderException.class);
    assertThatThrownBy(() -> KEY.publicKey().encapsulate(zeros))
        .isInstanceOf(ProviderException.class);
  }
}

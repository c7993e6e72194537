package dev.pairlock.ietf;

import static dev.pairlock.ietf.Fixtures.BOB;
import static dev.pairlock.ietf.Fixtures.SMALL;
import static dev.pairlock.ietf.Fixtures.flipped;
import static dev.pairlock.ietf.Fixtures.frozen;
import static dev.pairlock.ietf.Fixtures.seeded;
import static dev.pairlock.ietf.Timing.ALLOW_VARIABLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.PairlockProvider;
import dev.pairlock.ibe.MasterPrivateKey;
import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.Der;
import dev.pairlock.internal.keys.KeyKind;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.SecretPreparedG2;
import dev.pairlock.testing.OnOneBackend;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.PrivateKey;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERSequence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnOneBackend
class IetfKeysTest {
  static List<IetfKey> keys() {
    SakkeMasterKey sakke = SakkeMasterKey.generate(seeded(1));
    List<IetfKey> keys = new ArrayList<>();
    keys.addAll(
        List.of(sakke, sakke.publicKey(), sakke.extract(BOB), sakke.publicKey().forIdentity(BOB)));
    for (Rfc5091Scheme scheme : Rfc5091Scheme.values()) {
      Rfc5091MasterKey master = Rfc5091MasterKey.generate(scheme, SMALL, seeded(2));
      Rfc5091PrivateKey key = master.extract(BOB);
      keys.addAll(List.of(master, master.publicKey(), key, key.publicKey()));
    }
    return keys;
  }

  private static byte[] serialize(Object value) throws Exception {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(value);
    }
    return bytes.toByteArray();
  }

  private static Object deserialize(byte[] bytes) throws Exception {
    return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
  }

  private static <K extends IetfKey> K frozenKey(String name, Class<K> kind) throws Exception {
    String pem = new String(frozen(name), UTF_8);
    K key = IetfKey.fromPem(pem, kind);
    assertThat(key.toPem()).isEqualTo(pem);
    return key;
  }

  private static void assertRefused(byte[] der, String cause) {
    assertThatThrownBy(() -> IetfKey.fromDer(der, IetfKey.class, ALLOW_VARIABLE))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @MethodSource("keys")
  void aKeyComesBackFromPemAsPeopleSaveIt(IetfKey key) throws Exception {
    String saved = "\ufeff\r\n" + key.toPem().replace("\n", "\r\n") + "\r\n";

    assertThat(IetfKey.fromPem(saved, key.getClass(), ALLOW_VARIABLE))
        .isEqualTo(key)
        .hasSameHashCodeAs(key);
    assertThat(key.getFormat()).isEqualTo(key instanceof PrivateKey ? "PKCS#8" : "X.509");
    assertThat(key.toString())
        .matches("[A-Z0-9-]+ [\"\\w ]+ key [0-9a-f]{16}|[A-Z0-9-]+ master key [0-9a-f]{16}");
    assertRefused(flipped(key.getEncoded(), 100), "checksum");
  }

  @ParameterizedTest
  @MethodSource("keys")
  void serializationCarriesAllButVariableTimeSecrets(IetfKey key) throws Exception {
    if (!(key instanceof Rfc5091MasterKey || key instanceof Rfc5091PrivateKey)) {
      assertThat(deserialize(serialize(key))).isEqualTo(key);
      return;
    }
    // The stream ends with the length and the bytes of the encoding.
    byte[] stream = frozen("sakke/bob.ser");
    int start = stream.length - frozenKey("sakke/bob.key", IetfKey.class).getEncoded().length - 4;
    byte[] der = key.getEncoded();
    byte[] forged =
        ByteBuffer.allocate(start + 4 + der.length)
            .put(stream, 0, start)
            .putInt(der.length)
            .put(der)
            .array();

    assertThatThrownBy(() -> serialize(key))
        .isInstanceOf(NotSerializableException.class)
        .hasMessageContaining("Timing.ALLOW_VARIABLE");
    assertThatThrownBy(() -> deserialize(forged))
        .isInstanceOf(InvalidObjectException.class)
        .hasMessage(TypeOneCurve.NOT_TUNED);
  }

  @Test
  void aBeginLineMustAgreeWithTheContents() {
    String pem = SakkeMasterKey.generate().toPem().replace("PRIVATE", "PUBLIC");

    assertThatThrownBy(() -> IetfKey.fromPem(pem, IetfKey.class))
        .hasMessageContaining("BEGIN line");
  }

  @Test
  void theKindAndTheTimingAreCheckedBeforeTheCurve() throws Exception {
    byte[] block =
        Rfc5091MasterKey.generate(Rfc5091Scheme.BF, SMALL, seeded(2)).publicKey().toBlock();
    ASN1Encodable[] fields = ASN1Sequence.getInstance(block).toArray();
    fields[2] = new ASN1Integer(15);
    byte[] master = KeyReader.sized(Der.encode(new DERSequence(fields)));
    byte[] der = KeyKind.RFC5091_MASTER_PRIVATE.encode(Bytes.join(new byte[] {1}, master));
    KeyFactory sakke = KeyFactory.getInstance("SAKKE", new PairlockProvider());
    KeyFactory lenient = KeyFactory.getInstance("RFC5091-VariableTime", new PairlockProvider());

    assertRefused(der, "11 modulo 12");
    assertThatThrownBy(() -> IetfKey.fromDer(der, IetfKey.class))
        .hasMessage(TypeOneCurve.NOT_TUNED);
    assertThatThrownBy(() -> IetfKey.fromDer(der, Rfc5091PrivateKey.class, ALLOW_VARIABLE))
        .hasMessageEndingWith("Rfc5091PrivateKey, but found an RFC 5091 master key");
    assertThatThrownBy(() -> sakke.generatePrivate(new PKCS8EncodedKeySpec(der)))
        .hasMessage("expected a key for SAKKE, but found a key of the class Rfc5091MasterKey");
    assertThatThrownBy(() -> lenient.generatePublic(new X509EncodedKeySpec(der)))
        .hasMessage("expected a PublicKey, but found a key of the class Rfc5091MasterKey");
  }

  @Test
  void aSakkeMasterSecretOfOneIsRefused() {
    byte[] z = Sakke.pairing().scalars().one().encode();
    byte[] fields = Bytes.join(new byte[] {1}, Sakke.p().value().encodeUncompressed(), z);

    assertRefused(KeyKind.SAKKE_MASTER_PRIVATE.encode(fields), "its secret is below 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"SAKKE-1024", "RFC5091-1536"})
  void destroyingAPointDestroysItsLines(String curve) throws Exception {
    G1 p = Pairing.named(curve).g1().generator();
    SecretPoint point = new SecretPoint(p);
    for (int i = 0; i < 4; i++) {
      point.pair(p);
    }
    var lines = (SecretPreparedG2) fieldOf(fieldOf(point, "distorted"), "prepared");
    assertThat(lines.isDestroyed()).isFalse();

    point.destroy();

    assertThat(lines.isDestroyed()).isTrue();
    assertThatIllegalStateException().isThrownBy(() -> point.pair(p));
  }

  private static Object fieldOf(Object owner, String name) throws Exception {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }

  @Test
  void aKeyWithARightChecksumIsStillValidated() {
    for (IetfKey key : keys()) {
      if (key instanceof PrivateKey) {
        boolean isMaster = key.toString().contains(key.getAlgorithm() + " master");
        String family = key.getAlgorithm().replaceAll("-.*", "");
        KeyKind kind = KeyKind.valueOf(family + (isMaster ? "_MASTER_PRIVATE" : "_PRIVATE"));
        byte[] fields = Bytes.join(new byte[] {1}, key.publicFields, key.secretFields());

        assertThat(kind.encode(fields.clone())).isEqualTo(key.getEncoded());
        assertRefused(kind.encode(flipped(fields, fields.length - 1)), "damaged");
        assertRefused(kind.encode(Arrays.copyOf(fields, fields.length + 1)), "damaged");
        assertRefused(kind.encode(Arrays.copyOf(fields, 50)), "cut short");
      }
    }
  }

  @Test
  void aKeyOfAnotherKindIsNamed() {
    byte[] der = SakkeMasterKey.generate().getEncoded();

    assertRefused(MasterPrivateKey.generate().getEncoded(), "expected a key of SAKKE or RFC 5091");
    assertThatThrownBy(() -> IetfKey.fromDer(der, SakkePrivateKey.class))
        .hasMessageEndingWith("SakkePrivateKey, but found a SAKKE master key");
  }

  @Test
  void aDestroyedKeyDoesNothing() throws Exception {
    List<IetfKey> keys = keys();
    byte[] encapsulation = ((SakkePublicKey) keys.get(3)).encapsulate().ciphertext();
    byte[] ciphertext = ((Rfc5091PublicKey) keys.get(11)).encrypt(BOB);
    for (IetfKey key : keys) {
      if (key instanceof PrivateKey secret) {
        secret.destroy();
        assertThat(secret.isDestroyed()).isTrue();
        assertThatIllegalStateException().isThrownBy(key::getEncoded);
      }
    }

    assertThat(keys.get(0)).isNotEqualTo(SakkeMasterKey.generate(seeded(1)));
    assertThatIllegalStateException().isThrownBy(() -> ((SakkeMasterKey) keys.get(0)).extract(BOB));
    assertThatIllegalStateException()
        .isThrownBy(() -> ((SakkePrivateKey) keys.get(2)).decapsulate(encapsulation));
    assertThatIllegalStateException()
        .isThrownBy(() -> ((Rfc5091MasterKey) keys.get(8)).extract(BOB));
    assertThatIllegalStateException()
        .isThrownBy(() -> ((Rfc5091PrivateKey) keys.get(10)).decrypt(ciphertext));
  }

  @Test
  void theFrozenSakkeSamplesOpen() throws Exception {
    SakkeMasterKey master = frozenKey("sakke/master.key", SakkeMasterKey.class);
    SakkePrivateKey key = frozenKey("sakke/bob.key", SakkePrivateKey.class);

    assertThat(frozenKey("sakke/master.pub", IetfKey.class)).isEqualTo(master.publicKey());
    assertThat(frozenKey("sakke/bob.pub", IetfKey.class)).isEqualTo(key.publicKey());
    assertThat(deserialize(frozen("sakke/bob.ser"))).isEqualTo(key).isEqualTo(master.extract(BOB));
    for (String name : List.of("sakke/by-rfc.bin", "sakke/by-bouncy-castle.bin")) {
      assertThat(key.decapsulate(frozen(name)).getEncoded()).isEqualTo(frozen("sakke/secret.bin"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bf/", "bb1/"})
  void theFrozenSamplesOfRfc5091Open(String folder) throws Exception {
    Rfc5091MasterKey master = frozenKey(folder + "master.key", Rfc5091MasterKey.class);
    Rfc5091PrivateKey key = frozenKey(folder + "bob.key", Rfc5091PrivateKey.class);

    assertThat(frozenKey(folder + "master.pub", IetfKey.class)).isEqualTo(master.publicKey());
    assertThat(frozenKey(folder + "bob.pub", IetfKey.class)).isEqualTo(key.publicKey());
    assertThat(deserialize(serialize(key))).isEqualTo(key);
    assertThat(deserialize(serialize(master))).isEqualTo(master);
    assertThat(key.decrypt(frozen(folder + "ciphertext.der")))
        .asString(UTF_8)
        .isEqualTo("The figures for the quarter.\n");
  }
}

package dev.pairlock.sm9;

import static dev.pairlock.sm9.Fixtures.ALICE;
import static dev.pairlock.sm9.Fixtures.BOB;
import static dev.pairlock.sm9.Fixtures.flipped;
import static dev.pairlock.sm9.Fixtures.fresh;
import static dev.pairlock.sm9.Fixtures.text;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pairlock.bls.BlsPrivateKey;
import dev.pairlock.bls.BlsVariant;
import dev.pairlock.internal.keys.Der;
import dev.pairlock.internal.scheme.FixedPoint;
import dev.pairlock.pairing.SecretPreparedG2;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.reflect.Field;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;

class Sm9KeysTest {
  private final Sm9EncryptionMasterKey master = Sm9EncryptionMasterKey.generate(fresh());
  private final Sm9SigningMasterKey authority = Sm9SigningMasterKey.generate(fresh());
  private final Sm9DecryptionKey bob = master.extract(BOB);
  private final Sm9ExchangeKey peer = master.extractForExchange(BOB);
  private final Sm9SigningKey alice = authority.extract(ALICE);

  private static byte[] serialized(Object key) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(key);
    }
    return bytes.toByteArray();
  }

  private static Object deserialized(byte[] bytes) throws Exception {
    return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
  }

  private static byte[] frozen(String name) throws IOException {
    try (InputStream in = Sm9KeysTest.class.getResourceAsStream("/frozen/v1/sm9/" + name)) {
      return Objects.requireNonNull(in, name).readAllBytes();
    }
  }

  private static String frozenPem(String name) throws IOException {
    return new String(frozen(name), US_ASCII);
  }

  private static void assertRefused(byte[] der, String fault) {
    assertThatThrownBy(() -> Sm9Key.fromDer(der, Sm9Key.class))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining(fault);
  }

  @Test
  void theFrozenSamplesOpen() throws Exception {
    byte[] message = text("The figures for the quarter.\n");
    Sm9EncryptionMasterKey old =
        Sm9Key.fromPem(frozenPem("master.key"), Sm9EncryptionMasterKey.class);
    Sm9DecryptionKey key =
        Sm9DecryptionKey.fromPem(frozenPem("bob.key"), old.publicKey().forIdentity(BOB));
    Sm9VerificationKey signer =
        Sm9Key.fromPem(frozenPem("signing.pub"), Sm9SigningMasterPublicKey.class)
            .forIdentity(ALICE);

    assertThat(deserialized(frozen("master.ser"))).isEqualTo(old);
    assertThat(key.decrypt(frozen("xor.der"))).isEqualTo(message);
    assertThat(key.decrypt(frozen("sm4.der"))).isEqualTo(message);
    assertThat(signer.verify(message, frozen("signature.der"))).isTrue();
  }

  @Test
  void masterKeysComeBackFromEveryForm() throws Exception {
    for (Sm9Key key : List.of(master, master.publicKey(), authority, authority.publicKey())) {
      Sm9Key again = Sm9Key.fromDer(key.getEncoded(), key.getClass());

      assertThat(again).isEqualTo(key).hasSameHashCodeAs(key).isNotEqualTo(bob);
      assertThat(again.getEncoded()).isEqualTo(key.getEncoded());
      assertThat(Sm9Key.fromPem(key.toPem().replace("\n", "\r\n"), Sm9Key.class)).isEqualTo(key);
      assertThat(deserialized(serialized(key))).isEqualTo(key);
    }
    assertThat(Sm9EncryptionMasterKey.generate()).isNotEqualTo(master);
    assertThatThrownBy(() -> Sm9Key.fromPem(master.toPem() + authority.toPem(), Sm9Key.class))
        .hasMessage("expected one key, but found 2");
  }

  @Test
  void aUsersKeyIsReadOnlyWithItsOwnPublicKey() throws Exception {
    assertThat(Sm9DecryptionKey.fromPem(bob.toPem(), bob.publicKey())).isEqualTo(bob);
    assertThat(Sm9ExchangeKey.fromPem(peer.toPem(), peer.publicKey())).isEqualTo(peer);
    assertThat(Sm9SigningKey.fromPem(alice.toPem(), alice.publicKey())).isEqualTo(alice);

    assertThatThrownBy(() -> Sm9DecryptionKey.fromDer(peer.getEncoded(), bob.publicKey()))
        .hasMessageContaining("does not belong to the SM9 public key of \"Bob\" (hid 3)");
    assertThatThrownBy(
            () -> Sm9SigningKey.fromDer(alice.getEncoded(), authority.publicKey().forIdentity(BOB)))
        .hasMessageContaining("does not belong");
    assertThatThrownBy(() -> Sm9SigningKey.fromDer(bob.getEncoded(), alice.publicKey()))
        .hasMessage("expected a key for SM9-SIGN, not SM9-ENC");
    assertThatThrownBy(() -> Sm9DecryptionKey.fromDer(master.getEncoded(), bob.publicKey()))
        .hasMessageContaining("found a master key");
    assertRefused(bob.getEncoded(), "does not say whose it is");
    assertThrows(NotSerializableException.class, () -> serialized(bob));
    assertThrows(UnsupportedOperationException.class, bob.publicKey()::toPem);
  }

  @Test
  void aChangedPointIsRefused() {
    byte[] der = authority.publicKey().getEncoded();
    for (int at = 0; at < der.length; at++) {
      byte[] changed = flipped(der, at);
      byte[] cut = Arrays.copyOf(der, at);
      assertThrows(InvalidKeyException.class, () -> Sm9Key.fromDer(changed, Sm9Key.class));
      assertThrows(InvalidKeyException.class, () -> Sm9Key.fromDer(cut, Sm9Key.class));
    }
  }

  @Test
  void aRefusedKeyNamesItsFault() {
    byte[] compressed = Curve.pairing().g1().generator().encode();
    byte[] ones = new byte[32];
    Arrays.fill(ones, (byte) -1);

    assertRefused(KeyFormat.encodePublic(Family.ENCRYPTION, new byte[65]), "that begin 04");
    assertRefused(KeyFormat.encodePublic(Family.ENCRYPTION, compressed), "not 65 bytes");
    assertRefused(KeyFormat.encodePrivate(Family.SIGNING, new byte[32]), "its secret is zero");
    assertRefused(KeyFormat.encodePrivate(Family.SIGNING, ones), "scalar");
    assertRefused(KeyFormat.encodePrivate(Family.SIGNING, new byte[31]), "31");
    assertRefused(BlsPrivateKey.generate(BlsVariant.MIN_PK).getEncoded(), "not an SM9 key");
    assertThatThrownBy(() -> Sm9Key.fromDer(master.getEncoded(), Sm9SigningMasterKey.class))
        .hasMessageContaining("but found the SM9 encryption master key");
    assertThatThrownBy(() -> master.extract(new byte[0])).hasMessage("the identity is empty");
  }

  @Test
  void theFormsThatOthersAddAreRead() throws Exception {
    AlgorithmIdentifier plain = new AlgorithmIdentifier(Family.ENCRYPTION.oid());
    AlgorithmIdentifier withNull = new AlgorithmIdentifier(plain.getAlgorithm(), DERNull.INSTANCE);
    DEROctetString secret = new DEROctetString(master.secretBytes());
    byte[] point = master.label();

    assertThat(Sm9Key.fromDer(Der.encode(new SubjectPublicKeyInfo(withNull, point)), Sm9Key.class))
        .isEqualTo(master.publicKey());
    assertThat(
            Sm9Key.fromDer(
                Der.encode(new PrivateKeyInfo(plain, secret, null, point)), Sm9Key.class))
        .isEqualTo(master);
    assertRefused(
        Der.encode(new PrivateKeyInfo(plain, secret, null, flipped(point, 9))), "does not match");
  }

  @Test
  void aDestroyedKeyDoesNothing() throws Exception {
    byte[] ciphertext = bob.publicKey().encrypt(ALICE, Sm9Mode.XOR);
    Sm9Exchange begun = peer.initiate(ALICE);
    for (int i = 0; i < 6; i++) {
      assertThat(bob.decrypt(ciphertext)).as("before and after preparing").isEqualTo(ALICE);
    }
    Sm9DecryptionKey twin = master.extract(BOB);
    for (PrivateKey key : List.<PrivateKey>of(master, authority, bob, peer, alice)) {
      key.destroy();

      assertThat(key.isDestroyed()).isTrue();
      assertThrows(IllegalStateException.class, key::getEncoded);
      assertThrows(NotSerializableException.class, () -> serialized(key));
    }
    assertThat(bob).isNotEqualTo(twin);
    assertThat(twin.decrypt(ciphertext)).isEqualTo(ALICE);
    assertThrows(IllegalStateException.class, () -> bob.decrypt(ciphertext));
    assertThrows(IllegalStateException.class, () -> master.extract(BOB));
    assertThrows(IllegalStateException.class, () -> authority.extract(BOB));
    assertThrows(IllegalStateException.class, () -> alice.sign(BOB));
    assertThrows(IllegalStateException.class, () -> peer.respond(ALICE));
    assertThrows(IllegalStateException.class, () -> begun.finish(begun.ephemeral()));
  }

  @Test
  void aBeginLineMustAgreeWithTheContents() {
    List<ThrowingCallable> readings =
        List.of(
            () ->
                Sm9Key.fromPem(
                    master.publicKey().toPem().replace("PUBLIC", "PRIVATE"), Sm9Key.class),
            () ->
                Sm9DecryptionKey.fromPem(bob.toPem().replace("PRIVATE", "PUBLIC"), bob.publicKey()),
            () ->
                Sm9ExchangeKey.fromPem(peer.toPem().replace("PRIVATE", "PUBLIC"), peer.publicKey()),
            () ->
                Sm9SigningKey.fromPem(
                    alice.toPem().replace("PRIVATE", "PUBLIC"), alice.publicKey()));

    readings.forEach(reading -> assertThatThrownBy(reading).hasMessageContaining("BEGIN line"));
  }

  @Test
  void destroyingAKeyDestroysItsTable() throws Exception {
    for (int i = 0; i < 4; i++) {
      Sm9Exchange exchange = peer.initiate(ALICE);
      exchange.finish(exchange.ephemeral());
    }
    Field field = FixedPoint.class.getDeclaredField("prepared");
    field.setAccessible(true);
    SecretPreparedG2 table = (SecretPreparedG2) field.get(peer.point);
    assertThat(table.isDestroyed()).isFalse();

    peer.destroy();

    assertThat(table.isDestroyed()).isTrue();
  }

  @Test
  void aKeyPrintsOnlyWhatIsPublicAndOnOneLine() {
    String id = master.publicKey().toString().replace("SM9 encryption master public key ", "");

    assertThat(master).hasToString("SM9 encryption master key " + id);
    assertThat(bob).hasToString("SM9 decryption key of \"Bob\" (hid 3) under master key " + id);
    assertThat(master.extractForExchange(text("a\nb")))
        .hasToString("SM9 exchange key of 0x610a62 (hid 2) under master key " + id);
    assertThat(alice.toString()).matches("SM9 signing key of \"Alice\" under master key \\w{16}");
  }
}

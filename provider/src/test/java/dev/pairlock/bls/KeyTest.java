package dev.pairlock.bls;

import static dev.pairlock.bls.BlsScheme.BASIC;
import static dev.pairlock.bls.BlsVariant.MIN_PK;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.ibe.IbeKey;
import dev.pairlock.ibe.MasterKeyring;
import dev.pairlock.ibe.MasterPrivateKey;
import dev.pairlock.ietf.SakkeMasterKey;
import dev.pairlock.internal.keys.KeyKind;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KeyTest {
  private static final BlsPrivateKey KEY = BlsPrivateKey.fromSeed(MIN_PK, new byte[32]);

  private static byte[] frozen(BlsVariant variant, String suffix) throws IOException {
    String name = "/frozen/v1/bls/" + (variant == MIN_PK ? "min-pk" : "min-sig") + suffix;
    try (InputStream in = KeyTest.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  private static Object deserialize(byte[] bytes) throws Exception {
    return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
  }

  @ParameterizedTest
  @EnumSource
  void theFrozenSamplesOpenAndAreWrittenTheSame(BlsVariant variant) throws Exception {
    BlsPrivateKey key = BlsPrivateKey.fromSeed(variant, new byte[32]);
    String secret = new String(frozen(variant, ".key"), UTF_8);
    String shared = new String(frozen(variant, ".pub"), UTF_8);

    assertThat(BlsPrivateKey.fromPem(secret).toBytes()).isEqualTo(key.toBytes());
    assertThat(BlsPublicKey.fromPem(shared)).isEqualTo(key.publicKey());
    assertThat(deserialize(frozen(variant, ".ser"))).isEqualTo(key);
    assertThat(key.toPem()).isEqualTo(secret);
    assertThat(key.publicKey().toPem()).isEqualTo(shared);
  }

  @Test
  void keysSurviveSerialization() throws Exception {
    List<BlsKey> keys = List.of(KEY, KEY.publicKey());
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(keys);
    }

    assertThat(deserialize(bytes.toByteArray())).isEqualTo(keys).hasSameHashCodeAs(keys);
  }

  @Test
  void aFileSavedOnWindowsReadsTheSame(@TempDir Path folder) throws Exception {
    Path secret =
        Files.writeString(folder.resolve("key"), KEY.toPem().replace("\n", "\r\n"), UTF_16);
    Path shared = Files.writeString(folder.resolve("pub"), "\ufeff" + KEY.publicKey().toPem());

    assertThat(BlsPrivateKey.read(secret)).isEqualTo(KEY);
    assertThat(BlsPublicKey.read(shared)).isEqualTo(KEY.publicKey());
  }

  @Test
  void everyFlippedBitIsNoticed() {
    for (BlsKey key : List.of(KEY, KEY.publicKey())) {
      for (int bit = 0; bit < 8 * key.getEncoded().length; bit++) {
        byte[] der = key.getEncoded();
        der[bit / 8] ^= (byte) (1 << (bit % 8));
        assertThatThrownBy(() -> BlsKey.fromDer(der, BlsKey.class))
            .isInstanceOf(InvalidKeyException.class);
      }
    }
  }

  @Test
  void aKeyOfAnotherKindIsNamed() {
    MasterPrivateKey master = MasterPrivateKey.generate();

    assertThatThrownBy(() -> BlsPrivateKey.fromPem(master.toPem()))
        .hasMessage("expected a BLS key, but found a master private key");
    assertThatThrownBy(() -> BlsPrivateKey.fromPem(SakkeMasterKey.generate().toPem()))
        .hasMessage("expected a BLS key, but found a SAKKE master key");
    assertThatThrownBy(() -> MasterKeyring.fromPem(KEY.toPem()))
        .hasMessage("expected a master private key, but found a BLS private key");
    assertThatThrownBy(() -> IbeKey.fromDer(KEY.publicKey().getEncoded(), IbeKey.class))
        .hasMessage("expected a BF-IBE key, but found a BLS public key");
    assertThatThrownBy(() -> BlsPublicKey.fromPem(KEY.toPem()))
        .hasMessage("expected a public key, but found a BLS private key");
    assertThatThrownBy(() -> BlsPrivateKey.fromPem(KEY.toPem().repeat(2)))
        .hasMessage("expected one BLS key, but found 2");
    assertThatThrownBy(
            () -> BlsKey.fromDer(KeyKind.MIN_PK_PUBLIC.encode(new byte[] {1, 99}), BlsKey.class))
        .hasMessageContaining("unknown suite 99");
  }

  @Test
  void aPrivateKeyShowsOnlyItsPublicKey() {
    String start = HexFormat.of().formatHex(KEY.publicKey().toBytes(), 0, 16);

    assertThat(KEY).hasToString("BLS private key for " + start + "...");
  }

  @Test
  void aDestroyedKeyIsOfNoUse() {
    BlsPrivateKey key = BlsPrivateKey.fromSeed(MIN_PK, new byte[32]);
    BlsSigner signer = key.signer(BASIC);
    key.destroy();

    assertThat(key.isDestroyed()).isTrue();
    assertThat(key).isNotEqualTo(KEY);
    assertThatThrownBy(signer::sign).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(key::getEncoded).isInstanceOf(IllegalStateException.class);
  }
}

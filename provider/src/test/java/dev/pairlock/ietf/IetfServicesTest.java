package dev.pairlock.ietf;

import static dev.pairlock.ietf.Fixtures.ALICE;
import static dev.pairlock.ietf.Fixtures.BOB;
import static dev.pairlock.ietf.Fixtures.SMALL;
import static dev.pairlock.ietf.Fixtures.WRONG_KEY;
import static dev.pairlock.ietf.Fixtures.bytes;
import static dev.pairlock.ietf.Fixtures.flipped;
import static dev.pairlock.ietf.Fixtures.seeded;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.PairlockProvider;
import dev.pairlock.testing.OnOneBackend;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.DecapsulateException;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.KEM;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@OnOneBackend
class IetfServicesTest {
  private static final Provider PROVIDER = new PairlockProvider();
  private static final SakkeMasterKey SAKKE = SakkeMasterKey.generate(seeded(1));
  private static final SecretKey AES = new SecretKeySpec(bytes(16), "AES");

  @ParameterizedTest
  @CsvSource({"SAKKE, SAKKE-1024", "RFC5091-BF, RFC5091-1536", "RFC5091-BB1, rfc5091-1536"})
  void generatedKeysComeBackFromTheFactoryOfTheirNameOrIdentifier(String name, String curve)
      throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(name, PROVIDER);
    generator.initialize(new NamedParameterSpec(curve));
    KeyPair pair = generator.generateKeyPair();
    byte[] x509 = pair.getPublic().getEncoded();
    String oid = SubjectPublicKeyInfo.getInstance(x509).getAlgorithm().getAlgorithm().getId();
    KeyFactory factory = KeyFactory.getInstance(name, PROVIDER);

    assertThat(pair.getPrivate().getAlgorithm()).isEqualTo(name);
    assertThat(
            factory.generatePrivate(
                factory.getKeySpec(pair.getPrivate(), PKCS8EncodedKeySpec.class)))
        .isEqualTo(pair.getPrivate());
    assertThat(KeyFactory.getInstance(oid, PROVIDER).generatePublic(new X509EncodedKeySpec(x509)))
        .isEqualTo(pair.getPublic());
    assertThatThrownBy(() -> generator.initialize(2048))
        .isInstanceOf(InvalidParameterException.class);
    assertThatThrownBy(() -> generator.initialize(NamedParameterSpec.X25519))
        .isInstanceOf(InvalidAlgorithmParameterException.class);
  }

  @Test
  void onlyTheFactoryThatSaysSoReadsAPrivateKeyOffTheTunedCurve() throws Exception {
    Rfc5091MasterKey master = Rfc5091MasterKey.generate(Rfc5091Scheme.BF, SMALL, seeded(2));
    var spec = new PKCS8EncodedKeySpec(master.getEncoded());
    KeyFactory strict = KeyFactory.getInstance("RFC5091", PROVIDER);

    assertThat(KeyFactory.getInstance("RFC5091-VariableTime", PROVIDER).generatePrivate(spec))
        .isEqualTo(master);
    assertThatThrownBy(() -> strict.generatePrivate(spec))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessageContaining("RFC5091-VariableTime");
    assertThatThrownBy(() -> strict.translateKey(SAKKE))
        .hasMessage("expected a key for RFC5091, but found a key of the class SakkeMasterKey");
  }

  @ParameterizedTest
  @CsvSource({
    "RFC5091-BF, 2.16.840.1.114334.1.1.2.1, RFC5091-BB1",
    "RFC5091-BB1, 2.16.840.1.114334.1.1.2.2, RFC5091-BF"
  })
  void aCipherEncryptsAndWrapsWithKeysOfItsSchemeOnly(String name, String oid, String other)
      throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(name, PROVIDER);
    generator.initialize(SMALL);
    Rfc5091MasterKey master = (Rfc5091MasterKey) generator.generateKeyPair().getPrivate();
    Rfc5091PrivateKey key = master.extract(BOB);
    Cipher cipher = Cipher.getInstance(oid, PROVIDER);

    cipher.init(Cipher.ENCRYPT_MODE, key.publicKey(), seeded(3));
    byte[] sent = cipher.doFinal(bytes(300));
    assertThat(sent)
        .isEqualTo(key.publicKey().encrypt(bytes(300), seeded(3)))
        .hasSizeLessThanOrEqualTo(cipher.getOutputSize(300));
    cipher.init(Cipher.DECRYPT_MODE, key);
    assertThatThrownBy(() -> cipher.doFinal(flipped(sent, sent.length - 1)))
        .isInstanceOf(BadPaddingException.class)
        .hasMessage(WRONG_KEY);
    assertThat(cipher.doFinal(sent)).isEqualTo(bytes(300));

    cipher.init(Cipher.WRAP_MODE, key.publicKey());
    byte[] wrapped = cipher.wrap(AES);
    cipher.init(Cipher.UNWRAP_MODE, key);
    assertThat(cipher.unwrap(wrapped, "AES", Cipher.SECRET_KEY)).isEqualTo(AES);

    assertThatThrownBy(() -> Cipher.getInstance(other, PROVIDER).init(Cipher.DECRYPT_MODE, key))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, master.publicKey()))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContaining("from forIdentity");
  }

  @Test
  void keysOfEveryAlgorithmUnwrapWithoutARegisteredProvider() throws Exception {
    Rfc5091PrivateKey key =
        Rfc5091MasterKey.generate(Rfc5091Scheme.BF, SMALL, seeded(2)).extract(BOB);
    Cipher cipher = Cipher.getInstance("RFC5091-BF", PROVIDER);
    for (Provider.Service service : PROVIDER.getServices()) {
      if (service.getType().equals("KeyPairGenerator")) {
        KeyPair pair =
            KeyPairGenerator.getInstance(service.getAlgorithm(), PROVIDER).generateKeyPair();
        for (Key own : List.of(pair.getPublic(), pair.getPrivate())) {
          int type = own instanceof PrivateKey ? Cipher.PRIVATE_KEY : Cipher.PUBLIC_KEY;
          cipher.init(Cipher.UNWRAP_MODE, key);
          assertThat(
                  cipher.unwrap(
                      key.publicKey().encrypt(own.getEncoded()), own.getAlgorithm(), type))
              .isEqualTo(own);
        }
      }
    }
  }

  @Test
  void theSakkeKemAgreesWithThePlainApi() throws Exception {
    SakkePrivateKey key = SAKKE.extract(BOB);
    KEM kem = KEM.getInstance("SAKKE", PROVIDER);
    KEM.Encapsulator sender = kem.newEncapsulator(key.publicKey(), seeded(4));
    KEM.Encapsulated made = sender.encapsulate();

    assertThat(made.encapsulation())
        .isEqualTo(key.publicKey().encapsulate(seeded(4)).ciphertext())
        .hasSize(sender.encapsulationSize());
    assertThat(made.key().getEncoded()).hasSize(sender.secretSize());
    assertThat(kem.newDecapsulator(key).decapsulate(made.encapsulation())).isEqualTo(made.key());
    assertThatThrownBy(
            () -> kem.newDecapsulator(SAKKE.extract(ALICE)).decapsulate(made.encapsulation()))
        .isInstanceOf(DecapsulateException.class)
        .hasMessage(WRONG_KEY);
    key.destroy();
    assertThatThrownBy(() -> kem.newDecapsulator(key)).isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void theSakkeCipherWrapsOnlyKeysOf16Bytes() throws Exception {
    SakkePrivateKey key = SAKKE.extract(BOB);
    Cipher cipher = Cipher.getInstance("SAKKE", PROVIDER);

    cipher.init(Cipher.WRAP_MODE, key.publicKey());
    assertThatThrownBy(() -> cipher.wrap(new SecretKeySpec(bytes(32), "AES")))
        .isInstanceOf(IllegalBlockSizeException.class);
    assertThatThrownBy(() -> cipher.wrap(new SecretKeySpec(bytes(8), "DES")))
        .hasMessageContaining("16 bytes, not 8");
    byte[] wrapped = cipher.wrap(AES);
    cipher.init(Cipher.UNWRAP_MODE, key);
    assertThat(cipher.unwrap(wrapped, "AES", Cipher.SECRET_KEY)).isEqualTo(AES);
    assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, key.publicKey()))
        .isInstanceOf(UnsupportedOperationException.class);
  }
}

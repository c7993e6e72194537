package dev.pairlock.sm9;

import static dev.pairlock.sm9.Fixtures.ALICE;
import static dev.pairlock.sm9.Fixtures.BOB;
import static dev.pairlock.sm9.Fixtures.bytes;
import static dev.pairlock.sm9.Fixtures.flipped;
import static dev.pairlock.sm9.Fixtures.fresh;
import static dev.pairlock.sm9.Fixtures.replay;
import static dev.pairlock.sm9.Fixtures.seeded;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.pairlock.internal.keys.Der;
import dev.pairlock.pairing.Scalar;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Arrays;
import org.bouncycastle.asn1.gm.SM9Cipher;
import org.bouncycastle.asn1.gm.SM9Signature;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class Sm9SchemesTest {
  private static final byte[] MESSAGE = bytes(40);

  private final Sm9EncryptionMasterKey master = Sm9EncryptionMasterKey.generate(fresh());
  private final Sm9EncryptionKey toBob = master.publicKey().forIdentity(BOB);
  private final Sm9DecryptionKey bob = master.extract(BOB);

  private static byte[] der(int type, byte[] point, SM9Cipher rest) {
    return Der.encode(new SM9Cipher(type, point, rest.getC3(), rest.getC2()));
  }

  @Test
  void everyLengthButZeroComesBack() throws Exception {
    for (int length = 1; length <= 70; length++) {
      assertThat(
              bob.decrypt(toBob.encrypt(bytes(length), length == 16 ? Sm9Mode.SM4 : Sm9Mode.XOR)))
          .isEqualTo(bytes(length));
    }
    assertThat(toBob.encrypt(MESSAGE, Sm9Mode.XOR))
        .isNotEqualTo(toBob.encrypt(MESSAGE, Sm9Mode.XOR));
  }

  @ParameterizedTest
  @CsvSource({"XOR, 0, empty", "SM4, 0, empty", "XOR, 16, use mode SM4", "SM4, 15, use mode XOR"})
  void aLengthThatTheModeCannotTakeIsRefused(Sm9Mode mode, int length, String hint) {
    assertThatThrownBy(() -> toBob.encrypt(new byte[length], mode))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(hint);
  }

  @Test
  void theLimitOfModeXorIsBouncyCastles() {
    Sm9Mode.XOR.requireMessageLength(0xfffffdf);

    assertThatThrownBy(() -> Sm9Mode.XOR.requireMessageLength(0xfffffe0))
        .hasMessageContaining("at most 268435423 bytes");
  }

  @ParameterizedTest
  @EnumSource
  void anyChangeToACiphertextIsRefused(Sm9Mode mode) {
    byte[] ciphertext = toBob.encrypt(bytes(32), mode, seeded(1));
    for (int at = 0; at < ciphertext.length; at++) {
      byte[] changed = flipped(ciphertext, at);
      byte[] cut = Arrays.copyOf(ciphertext, at);
      assertThrows(Sm9Exception.class, () -> bob.decrypt(changed));
      assertThrows(Sm9Exception.class, () -> bob.decrypt(cut));
    }
    byte[] longer = Arrays.copyOf(ciphertext, ciphertext.length + 1);
    assertThrows(Sm9Exception.class, () -> bob.decrypt(longer));
    assertThatThrownBy(() -> master.extract(ALICE).decrypt(ciphertext))
        .hasMessageContaining("for another identity");
  }

  @Test
  void aRefusedCiphertextNamesItsFault() {
    SM9Cipher good = SM9Cipher.getInstance(toBob.encrypt(MESSAGE, Sm9Mode.XOR));
    byte[] point = good.getC1();

    assertThatThrownBy(() -> bob.decrypt(der(0, point, good), Sm9Mode.SM4))
        .hasMessage("the ciphertext is in mode XOR, not SM4");
    assertThatThrownBy(() -> bob.decrypt(der(2, point, good))).hasMessageContaining("the mode 2");
    assertThatThrownBy(() -> bob.decrypt(der(1, point, good)))
        .hasMessageContaining("no body of 40 bytes");
    assertThatThrownBy(() -> bob.decrypt(der(0, new byte[65], good)))
        .hasMessageContaining("that begin 04");
    assertThatThrownBy(() -> bob.decrypt(der(0, flipped(point, 64), good)))
        .hasMessageContaining("curve");
  }

  /** Other libraries write such a body, and its tag is valid in both modes. */
  @ParameterizedTest
  @EnumSource
  void aBodyOfOneBlockIsRefused(Sm9Mode mode) {
    Scalar r = Curve.random(seeded(2));
    byte[] point = toBob.multiple(r);
    byte[] key = toBob.derive(point, master.publicKey().power(r), 48);
    Ciphertext sealed = Ciphertext.seal(Sm9Mode.SM4, point, key, bytes(5));

    assertThatThrownBy(
            () -> bob.decrypt(new Ciphertext(mode, point, sealed.tag(), sealed.body()).encode()))
        .hasMessageContaining("no body of 16 bytes");
  }

  @Test
  void aKeyOfZerosIsDrawnAgainAndRefused() throws Exception {
    SecureRandom random = seeded(3);
    Scalar r;
    byte[] key;
    do {
      r = Curve.random(random);
      key = toBob.derive(toBob.multiple(r), master.publicKey().power(r), 33);
    } while (key[0] != 0);
    byte[] point = toBob.multiple(r);
    byte[] inTheClear = Ciphertext.seal(Sm9Mode.XOR, point, key, bytes(1)).encode();
    byte[] again = toBob.encrypt(bytes(1), Sm9Mode.XOR, replay(r.encode(), bytes(32 * 40)));

    assertThat(SM9Cipher.getInstance(again).getC2()).isNotEqualTo(bytes(1));
    assertThat(bob.decrypt(again)).isEqualTo(bytes(1));
    assertThrows(Sm9Exception.class, () -> bob.decrypt(inTheClear));
  }

  @Test
  void aSourceOfZerosIsReported() {
    assertThatThrownBy(() -> Sm9EncryptionMasterKey.generate(replay(new byte[32 * Curve.DRAWS])))
        .isInstanceOf(ProviderException.class)
        .hasMessageContaining("SecureRandom is broken");
  }

  @Test
  void onlyTheRecipientRecoversAnEncapsulatedKey() throws Exception {
    Sm9Encapsulation made = toBob.encapsulate();
    Sm9Encapsulation small = toBob.encapsulate(16, "SM4");

    assertThat(bob.decapsulate(made.ciphertext())).isEqualTo(made.key());
    assertThat(bob.decapsulate(small.ciphertext(), 16, "SM4")).isEqualTo(small.key());
    assertThat(master.extract(ALICE).decapsulate(made.ciphertext())).isNotEqualTo(made.key());
    assertThrows(Sm9Exception.class, () -> bob.decapsulate(new byte[64]));
    assertThrows(Sm9Exception.class, () -> bob.decapsulate(flipped(made.ciphertext(), 9)));
    assertThatThrownBy(() -> bob.decapsulate(new byte[65]))
        .hasMessageContaining("65 bytes, not 64");
    assertThrows(IllegalArgumentException.class, () -> toBob.encapsulate(0, "AES"));
  }

  @Test
  void aKeyKeepsToItsFirstUseEvenIfItIsReadAgain() throws Exception {
    byte[] ciphertext = toBob.encrypt(MESSAGE, Sm9Mode.XOR);
    byte[] point = Curve.bare(SM9Cipher.getInstance(ciphertext).getC1());
    bob.decrypt(ciphertext);

    assertThatThrownBy(() -> bob.decapsulate(point))
        .hasMessageContaining("has been used for decryption");
    assertThatThrownBy(() -> Sm9DecryptionKey.fromDer(bob.getEncoded(), toBob).decapsulate(point))
        .hasMessageContaining("has been used for decryption");
    assertThat(bob.decrypt(ciphertext)).isEqualTo(MESSAGE);
  }

  @Test
  void aKeyKeepsToItsDeclaredUse() throws Exception {
    Sm9DecryptionKey key = Sm9DecryptionKey.fromDer(bob.getEncoded(), toBob, Sm9Use.DECAPSULATION);

    assertThatThrownBy(() -> key.decrypt(toBob.encrypt(MESSAGE, Sm9Mode.XOR)))
        .hasMessageContaining("is declared for decapsulation");
    assertThat(key).isNotEqualTo(bob);
  }

  @Test
  void theHidOfKeyExchangeDoesNotEncrypt() {
    Sm9EncryptionKey forExchange = master.publicKey().forExchange(BOB);
    byte[] der = master.extractForExchange(BOB).getEncoded();

    assertThatThrownBy(() -> forExchange.encrypt(MESSAGE, Sm9Mode.XOR))
        .hasMessageContaining("hid 2");
    assertThatThrownBy(forExchange::encapsulate).hasMessageContaining("hid 2");
    assertThatThrownBy(() -> master.extract(BOB, (byte) 2)).hasMessageContaining("hid 2");
    assertThatThrownBy(() -> Sm9DecryptionKey.fromDer(der, forExchange))
        .hasMessageContaining("hid 2");
  }

  @Test
  void anIdentityThatCancelsTheMasterSecretGetsNothing() {
    Sm9EncryptionMasterKey unlucky = new Sm9EncryptionMasterKey(toBob.identity.hash.negate());

    assertThatThrownBy(() -> unlucky.extract(BOB)).hasMessageContaining("has no key for \"Bob\"");
    assertThatThrownBy(() -> unlucky.publicKey().forIdentity(BOB).encrypt(MESSAGE, Sm9Mode.XOR))
        .hasMessageContaining("has no key for \"Bob\"");
  }

  @Test
  void anExchangeConfirmsOnlyThePeerWhoWasNamed() throws Exception {
    Sm9Exchange a = master.extractForExchange(ALICE).initiate(BOB);
    Sm9Exchange impostor = master.extractForExchange(MESSAGE).respond(ALICE);
    assertThrows(Sm9Exception.class, () -> a.finish(new byte[64]));
    Sm9Agreement atA = a.finish(impostor.ephemeral());
    Sm9Agreement atImpostor = impostor.finish(a.ephemeral());

    assertThat(atA.key()).isNotEqualTo(atImpostor.key());
    assertThat(atA.isConfirmedBy(atImpostor.confirmation())).isFalse();
    assertThat(atA.isConfirmedBy(atA.confirmation())).isFalse();
    assertThatThrownBy(() -> a.finish(impostor.ephemeral())).hasMessageContaining("has finished");
  }

  @Test
  void aSignatureHoldsForOneMessageAndOneIdentity() {
    Sm9SigningMasterKey authority = Sm9SigningMasterKey.generate(fresh());
    Sm9VerificationKey alice = authority.publicKey().forIdentity(ALICE);
    Sm9Message pieces = new Sm9Message();
    pieces.write(MESSAGE[0]);
    pieces.write(MESSAGE, 1, MESSAGE.length - 1);
    byte[] signature = authority.extract(ALICE).sign(pieces, seeded(4));
    SM9Signature fields = SM9Signature.getInstance(signature);

    for (int at = 0; at < signature.length; at++) {
      assertThat(alice.verify(MESSAGE, flipped(signature, at))).isFalse();
    }
    assertThat(alice.verify(MESSAGE, signature)).isTrue();
    assertThat(alice.verify(pieces, signature)).isTrue();
    assertThat(alice.verify(flipped(MESSAGE, 0), signature)).isFalse();
    assertThat(authority.publicKey().forIdentity(BOB).verify(MESSAGE, signature)).isFalse();
    assertThat(alice.verify(MESSAGE, new byte[0])).isFalse();
    assertThat(alice.verify(MESSAGE, Der.encode(new SM9Signature(fields.getH(), new byte[65]))))
        .isFalse();
    assertThat(alice.verify(MESSAGE, Der.encode(new SM9Signature(new byte[32], fields.getS()))))
        .isFalse();
  }
}

package dev.pairlock.jca;

import static dev.pairlock.ietf.SakkeEncapsulation.LENGTH;
import static dev.pairlock.ietf.SakkeEncapsulation.SECRET_LENGTH;

import dev.pairlock.ietf.InvalidCiphertextException;
import dev.pairlock.ietf.SakkeDialect;
import dev.pairlock.ietf.SakkePrivateKey;
import dev.pairlock.ietf.SakkePublicKey;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import org.jspecify.annotations.Nullable;

/** The Cipher service, which only wraps: SAKKE adds no randomness, so it hides no other message. */
public final class SakkeCipher extends WrappingCipher {
  static final String NAME = "SAKKE";

  private static final String TOO_LONG = "SAKKE wraps a key of 16 bytes in 273";

  public SakkeCipher() {
    super(NAME);
  }

  static SakkePublicKey recipient(@Nullable Key key) throws InvalidKeyException {
    return Arguments.require(key, SakkePublicKey.class, NAME, Arguments.TO_SEND);
  }

  static SakkePrivateKey receiver(@Nullable Key key) throws InvalidKeyException {
    return Arguments.require(key, SakkePrivateKey.class, NAME, Arguments.TO_RECEIVE);
  }

  @Override
  protected int engineGetKeySize(Key key) {
    return SECRET_LENGTH * Byte.SIZE;
  }

  @Override
  CipherOperation begin(int direction, Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    if (direction == Cipher.WRAP_MODE) {
      SakkePublicKey recipient = recipient(key);
      return new CipherOperation(
          (secret, none) -> wrap(recipient, secret),
          LENGTH - SECRET_LENGTH,
          SECRET_LENGTH,
          TOO_LONG);
    }
    if (direction == Cipher.UNWRAP_MODE) {
      SakkePrivateKey receiver = receiver(key);
      return new CipherOperation(
          (wrapped, none) -> unwrap(receiver, wrapped), SECRET_LENGTH - LENGTH, LENGTH, TOO_LONG);
    }
    throw new UnsupportedOperationException("SAKKE only wraps and unwraps random keys of 16 bytes");
  }

  private static byte[] wrap(SakkePublicKey recipient, byte[] secret) throws BadPaddingException {
    try {
      return recipient.encapsulate(secret, SakkeDialect.RFC_6508).ciphertext();
    } catch (IllegalArgumentException e) {
      throw refusal(e);
    }
  }

  private static byte[] unwrap(SakkePrivateKey receiver, byte[] wrapped)
      throws BadPaddingException {
    try {
      return receiver.decapsulate(wrapped).getEncoded();
    } catch (InvalidCiphertextException e) {
      throw refusal(e);
    }
  }
}

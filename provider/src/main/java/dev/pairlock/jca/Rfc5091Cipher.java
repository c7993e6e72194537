package dev.pairlock.jca;

import static dev.pairlock.ietf.Rfc5091PublicKey.MAX_MESSAGE_LENGTH;

import dev.pairlock.ietf.InvalidCiphertextException;
import dev.pairlock.ietf.Rfc5091PrivateKey;
import dev.pairlock.ietf.Rfc5091PublicKey;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import javax.crypto.BadPaddingException;
import org.jspecify.annotations.Nullable;

/** The Cipher service of {@code RFC5091-BF} or {@code RFC5091-BB1}. */
public final class Rfc5091Cipher extends WrappingCipher {
  /** What a crypto policy is asked to allow: the security of the tuned curve. */
  private static final int KEY_BITS = 128;

  private static final String TOO_LONG = "a message has at most 256 MiB";

  public Rfc5091Cipher(String algorithm) {
    super(algorithm);
  }

  @Override
  protected int engineGetKeySize(Key key) {
    return KEY_BITS;
  }

  @Override
  CipherOperation begin(int direction, Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    if (isSending(direction)) {
      Rfc5091PublicKey recipient =
          Arguments.require(key, Rfc5091PublicKey.class, name, Arguments.TO_SEND);
      return new CipherOperation(
          (message, none) ->
              random == null ? recipient.encrypt(message) : recipient.encrypt(message, random),
          recipient.maxOverhead(),
          MAX_MESSAGE_LENGTH,
          TOO_LONG);
    }
    Rfc5091PrivateKey receiver =
        Arguments.require(key, Rfc5091PrivateKey.class, name, Arguments.TO_RECEIVE);
    int maxLength = MAX_MESSAGE_LENGTH + receiver.publicKey().maxOverhead();
    return new CipherOperation(
        (ciphertext, none) -> decrypt(receiver, ciphertext), 0, maxLength, TOO_LONG);
  }

  private static byte[] decrypt(Rfc5091PrivateKey key, byte[] ciphertext)
      throws BadPaddingException {
    try {
      return key.decrypt(ciphertext);
    } catch (InvalidCiphertextException e) {
      throw refusal(e);
    }
  }
}

package dev.pairlock.jca;

import dev.pairlock.sm9.Sm9DecryptionKey;
import dev.pairlock.sm9.Sm9EncryptionKey;
import dev.pairlock.sm9.Sm9Exception;
import dev.pairlock.sm9.Sm9Mode;
import dev.pairlock.sm9.Sm9Use;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Locale;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.NoSuchPaddingException;
import org.jspecify.annotations.Nullable;

/** The Cipher service, with Bouncy Castle's modes and exceptions. */
public final class Sm9Cipher extends BufferingCipher {
  /** The most that DER, the point, the tag and the padding add. */
  private static final int MAX_OVERHEAD = 133;

  private interface Transform {
    byte[] apply(byte[] input) throws Sm9Exception;
  }

  private Sm9Mode mode = Sm9Mode.SM4;

  @Override
  protected void engineSetMode(String name) throws NoSuchAlgorithmException {
    mode =
        switch (name.toUpperCase(Locale.ROOT)) {
          case "SM4", "ECB", "" -> Sm9Mode.SM4;
          case "XOR", "STREAM", "KDF" -> Sm9Mode.XOR;
          default -> throw new NoSuchAlgorithmException("SM9 has modes SM4 and XOR, not " + name);
        };
  }

  @Override
  protected void engineSetPadding(String name) throws NoSuchPaddingException {
    if (!name.equalsIgnoreCase("NoPadding")) {
      throw new NoSuchPaddingException("SM9 pads by itself; ask for NoPadding, not " + name);
    }
  }

  @Override
  protected int engineGetKeySize(Key key) {
    return Sm9KeyPairGenerator.KEY_BITS;
  }

  @Override
  CipherOperation begin(int direction, Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    if (direction == Cipher.ENCRYPT_MODE) {
      Sm9EncryptionKey recipient = Sm9Keys.recipient(key);
      return operationOf(
          message ->
              random == null
                  ? recipient.encrypt(message, mode)
                  : recipient.encrypt(message, mode, random),
          mode.maxMessageLength());
    }
    if (direction == Cipher.DECRYPT_MODE) {
      Sm9Loan<Sm9DecryptionKey> receiver = Sm9Keys.receiver(key, Sm9Use.DECRYPTION);
      return operationOf(
          ciphertext -> receiver.get().decrypt(ciphertext, mode),
          mode.maxMessageLength() + MAX_OVERHEAD);
    }
    throw new UnsupportedOperationException("SM9 does not wrap keys; SM9-KEM agrees on one");
  }

  @Override
  void requireNoParameters(@Nullable Object parameters) throws InvalidAlgorithmParameterException {
    if (parameters != null) {
      throw new InvalidAlgorithmParameterException(
          "SM9 takes no parameters: the key says for whom");
    }
  }

  private CipherOperation operationOf(Transform transform, int maxInputLength) {
    String tooLong =
        "mode " + mode + " takes messages of at most " + mode.maxMessageLength() + " bytes";
    return new CipherOperation(
        (input, none) -> apply(transform, input), MAX_OVERHEAD, maxInputLength, tooLong);
  }

  private static byte[] apply(Transform transform, byte[] input) throws BadPaddingException {
    try {
      return transform.apply(input);
    } catch (Sm9Exception | IllegalArgumentException e) {
      throw refusal(e);
    }
  }
}

package dev.pairlock.jca;

import dev.pairlock.PairlockProvider;
import java.nio.ByteBuffer;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** A Cipher service without modes or padding, which also wraps keys. */
abstract class WrappingCipher extends BufferingCipher {
  final String name;

  WrappingCipher(String name) {
    this.name = name;
  }

  static boolean isSending(int direction) {
    return direction == Cipher.ENCRYPT_MODE || direction == Cipher.WRAP_MODE;
  }

  @Override
  protected final void engineSetMode(String mode) throws NoSuchAlgorithmException {
    if (!mode.equalsIgnoreCase("NONE") && !mode.equalsIgnoreCase("ECB")) {
      throw new NoSuchAlgorithmException(name + " has no mode " + mode);
    }
  }

  @Override
  protected final void engineSetPadding(String padding) throws NoSuchPaddingException {
    if (!padding.equalsIgnoreCase("NoPadding")) {
      throw new NoSuchPaddingException(name + " has no padding " + padding);
    }
  }

  @Override
  final void requireNoParameters(@Nullable Object parameters)
      throws InvalidAlgorithmParameterException {
    Arguments.requireNoParameters(name, parameters);
  }

  @Override
  protected final byte[] engineWrap(Key key) throws IllegalBlockSizeException, InvalidKeyException {
    byte[] encoded = key.getEncoded();
    if (encoded == null || encoded.length == 0) {
      throw new InvalidKeyException("cannot wrap a key that has no encoding");
    }
    try {
      return operation().finish(ByteBuffer.wrap(encoded));
    } catch (BadPaddingException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  @Override
  protected final Key engineUnwrap(byte[] wrapped, String algorithm, int type)
      throws InvalidKeyException, NoSuchAlgorithmException {
    byte[] encoded = {};
    try {
      encoded = operation().finish(ByteBuffer.wrap(wrapped));
      return toKey(encoded, algorithm, type);
    } catch (BadPaddingException
        | IllegalBlockSizeException
        | InvalidKeySpecException
        | IllegalArgumentException e) {
      throw new InvalidKeyException("cannot unwrap the key: " + e.getMessage(), e);
    } finally {
      Arrays.fill(encoded, (byte) 0);
    }
  }

  /** Made on the first unwrapping that needs it, since it builds the table of every service. */
  private static final class Own {
    static final Provider PROVIDER = new PairlockProvider();

    private Own() {}
  }

  private static Key toKey(byte[] encoded, String algorithm, int type)
      throws NoSuchAlgorithmException, InvalidKeySpecException {
    if (type == Cipher.SECRET_KEY) {
      return new SecretKeySpec(encoded, algorithm);
    }
    // Our own keys unwrap even if the provider was never registered.
    Provider own = Own.PROVIDER;
    KeyFactory factory =
        own.getService("KeyFactory", algorithm) != null
            ? KeyFactory.getInstance(algorithm, own)
            : KeyFactory.getInstance(algorithm);
    return type == Cipher.PUBLIC_KEY
        ? factory.generatePublic(new X509EncodedKeySpec(encoded))
        : factory.generatePrivate(new PKCS8EncodedKeySpec(encoded));
  }
}

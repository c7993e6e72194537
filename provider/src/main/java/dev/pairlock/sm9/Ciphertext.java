package dev.pairlock.sm9;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.Der;
import dev.pairlock.internal.scheme.Uncompressed;
import dev.pairlock.pairing.G1;
import java.security.MessageDigest;
import java.util.Arrays;
import org.bouncycastle.asn1.gm.SM9Cipher;
import org.bouncycastle.crypto.InvalidCipherTextException;
import org.bouncycastle.crypto.engines.SM4Engine;
import org.bouncycastle.crypto.paddings.PaddedBufferedBlockCipher;
import org.bouncycastle.crypto.params.KeyParameter;

/** The standard's C1 (bare), C3 and C2. A {@code key} below is {@code K1 || K2}. */
@SuppressWarnings("ArrayRecordComponent")
record Ciphertext(Sm9Mode mode, byte[] point, byte[] tag, byte[] body) {
  static final int MAC_KEY_LENGTH = 32;

  /** A ciphertext from outside, with its point decoded. */
  record Received(Ciphertext ciphertext, G1 point) {}

  static Ciphertext seal(Sm9Mode mode, byte[] point, byte[] key, byte[] message) {
    try {
      byte[] body = mode == Sm9Mode.XOR ? xor(key, message) : sm4(true, key, message);
      return new Ciphertext(mode, point, tagOf(body, key), body);
    } catch (InvalidCipherTextException e) {
      throw new AssertionError("only decryption checks the padding", e);
    }
  }

  static Received decode(byte[] der) throws Sm9Exception {
    try {
      SM9Cipher fields = Der.decode(der, SM9Cipher::getInstance);
      Sm9Mode mode = modeOf(fields.getEnType());
      byte[] body = fields.getC2();
      if (!mode.isBodyLength(body.length)) {
        throw new IllegalArgumentException(
            "mode " + mode + " allows no body of " + body.length + " bytes");
      }
      G1 point = Uncompressed.decode(Curve.pairing().g1(), fields.getC1());
      return new Received(
          new Ciphertext(mode, Curve.bare(fields.getC1()), fields.getC3(), body), point);
    } catch (IllegalArgumentException e) {
      throw new Sm9Exception("ciphertext", e);
    }
  }

  byte[] encode() {
    int type = mode == Sm9Mode.XOR ? SM9Cipher.EN_TYPE_STREAM : SM9Cipher.EN_TYPE_SM4;
    return Der.encode(new SM9Cipher(type, Curve.withPrefix(point), tag, body));
  }

  /** The bytes of the key that {@link #open} takes. */
  int keyLength() {
    return mode.keyLength(body.length) + MAC_KEY_LENGTH;
  }

  byte[] open(byte[] key) throws Sm9Exception {
    boolean authentic = MessageDigest.isEqual(tagOf(body, key), tag);
    boolean zero = org.bouncycastle.util.Arrays.areAllZeroes(key, 0, key.length - MAC_KEY_LENGTH);
    if (!authentic || zero) {
      throw new Sm9Exception(
          "the ciphertext is for another identity or master key, or it was changed");
    }
    try {
      return mode == Sm9Mode.XOR ? xor(key, body) : sm4(false, key, body);
    } catch (InvalidCipherTextException e) {
      throw new Sm9Exception("the ciphertext has a valid tag, but its sender padded it wrongly");
    }
  }

  private static Sm9Mode modeOf(int type) throws Sm9Exception {
    return switch (type) {
      case SM9Cipher.EN_TYPE_STREAM -> Sm9Mode.XOR;
      case SM9Cipher.EN_TYPE_SM4 -> Sm9Mode.SM4;
      default ->
          throw new Sm9Exception(
              "the ciphertext has the mode " + type + "; only 0 (XOR) and 1 (SM4-ECB) are read");
    };
  }

  /** {@code SM3(C2 || K2)}. */
  private static byte[] tagOf(byte[] body, byte[] key) {
    return new Sm3().add(body).add(key, key.length - MAC_KEY_LENGTH, MAC_KEY_LENGTH).hash();
  }

  private static byte[] xor(byte[] key, byte[] input) {
    return Bytes.masked(input, Arrays.copyOf(key, input.length));
  }

  private static byte[] sm4(boolean encrypting, byte[] key, byte[] input)
      throws InvalidCipherTextException {
    KeyParameter parameter = new KeyParameter(key, 0, Sm9Mode.BLOCK);
    PaddedBufferedBlockCipher cipher = new PaddedBufferedBlockCipher(new SM4Engine());
    cipher.init(encrypting, parameter);
    Bytes.wipe(parameter.getKey());
    byte[] output = new byte[cipher.getOutputSize(input.length)];
    try {
      int length = cipher.processBytes(input, 0, input.length, output, 0);
      return Arrays.copyOf(output, length + cipher.doFinal(output, length));
    } finally {
      Bytes.wipe(output);
    }
  }
}

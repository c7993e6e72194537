package dev.pairlock.jca;

import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.CipherSpi;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;

/** A Cipher service that takes no parameters, and whose output all comes from {@code doFinal}. */
abstract class BufferingCipher extends CipherSpi {
  /** Past this much input from earlier updates, {@code getOutputSize} grows in steps. */
  private static final int STEPS_FROM = 256 << 10;

  private @Nullable CipherOperation operation;
  private boolean encrypting;

  /** What {@code init} begins. */
  abstract CipherOperation begin(int direction, Key key, @Nullable SecureRandom random)
      throws InvalidKeyException;

  abstract void requireNoParameters(@Nullable Object parameters)
      throws InvalidAlgorithmParameterException;

  @Override
  protected final int engineGetBlockSize() {
    return 0;
  }

  @Override
  protected final byte @Nullable [] engineGetIV() {
    return null;
  }

  @Override
  protected final @Nullable AlgorithmParameters engineGetParameters() {
    return null;
  }

  /**
   * The JDK's cipher streams allocate a buffer of this size whenever it grows. Exact answers would
   * make them quadratic, so in the middle of a long input it is rounded up, as the contract allows.
   */
  @Override
  protected final int engineGetOutputSize(int inputLength) {
    int length = operation().outputLength(inputLength);
    if (inputLength == 0 || operation().pendingLength() <= STEPS_FROM) {
      return length;
    }
    return length | (Integer.highestOneBit(length) / 4 - 1);
  }

  @Override
  protected final void engineInit(int direction, Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    forgetOperation();
    encrypting = direction == Cipher.ENCRYPT_MODE;
    operation = begin(direction, key, random);
  }

  @Override
  protected final void engineInit(
      int direction, Key key, @Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    forgetOperation();
    requireNoParameters(spec);
    engineInit(direction, key, random);
  }

  @Override
  protected final void engineInit(
      int direction, Key key, @Nullable AlgorithmParameters given, @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    forgetOperation();
    requireNoParameters(given);
    engineInit(direction, key, random);
  }

  @Override
  protected final byte[] engineUpdate(byte[] input, int offset, int length) {
    operation().add(view(input, offset, length));
    return new byte[0];
  }

  @Override
  protected final int engineUpdate(byte[] input, int offset, int length, byte[] out, int at) {
    return engineUpdate(input, offset, length).length;
  }

  @Override
  protected final int engineUpdate(ByteBuffer input, ByteBuffer output) {
    operation().add(input);
    return 0;
  }

  @Override
  protected final byte[] engineDoFinal(byte @Nullable [] input, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    return operation().finish(view(input, offset, length));
  }

  @Override
  protected final int engineDoFinal(
      byte @Nullable [] input, int offset, int length, byte @Nullable [] out, int at)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    boolean hasRoom = out != null && at <= out.length;
    ByteBuffer output = hasRoom ? ByteBuffer.wrap(out).position(at) : view(null, 0, 0);
    boolean endsStream = encrypting && length == 0 && operation().pendingLength() > 0;
    try {
      return engineDoFinal(view(input, offset, length), output);
    } catch (BadPaddingException refusal) {
      // CipherOutputStream ends this way, and ignores checked exceptions: the message would vanish.
      if (endsStream) {
        throw new IllegalArgumentException(refusal.getMessage(), refusal);
      }
      throw refusal;
    }
  }

  @Override
  protected final int engineDoFinal(ByteBuffer input, ByteBuffer output)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    return operation().finish(input, output);
  }

  final CipherOperation operation() {
    if (operation == null) {
      throw new IllegalStateException("the cipher is not initialised");
    }
    return operation;
  }

  /** What {@code doFinal} throws for input that the scheme refuses. */
  static BadPaddingException refusal(Exception cause) {
    BadPaddingException failure = new BadPaddingException(cause.getMessage());
    failure.initCause(cause);
    return failure;
  }

  static ByteBuffer view(byte @Nullable [] bytes, int offset, int length) {
    return bytes == null ? ByteBuffer.allocate(0) : ByteBuffer.wrap(bytes, offset, length);
  }

  private void forgetOperation() {
    if (operation != null) {
      operation.reset();
      operation = null;
    }
  }
}

package dev.pairlock.jca;

import static dev.pairlock.ibe.IdentityPublicKey.MAX_PLAINTEXT_LENGTH;

import dev.pairlock.ibe.DecryptionException;
import dev.pairlock.ibe.DecryptionKey;
import dev.pairlock.ibe.IbeKey;
import dev.pairlock.ibe.IdentityKeyring;
import dev.pairlock.ibe.IdentityPublicKey;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.SecureRandom;
import java.util.List;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import org.jspecify.annotations.Nullable;

/** The Cipher service, for the record format. */
public final class IbeCipher extends WrappingCipher {
  /** What a crypto policy is asked to allow: the AES key inside a record. */
  private static final int KEY_BITS = 256;

  private static final String TOO_LONG =
      "a record holds at most 256 MiB; encrypt larger data as a stream, with Age.encrypt";

  public IbeCipher() {
    super(IbeKey.ALGORITHM);
  }

  @Override
  protected int engineGetKeySize(Key key) {
    return KEY_BITS;
  }

  @Override
  CipherOperation begin(int direction, Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    return isSending(direction)
        ? encrypting(Arguments.encryptionKey(key), random)
        : decrypting(Arguments.decryptionKey(key));
  }

  @Override
  protected void engineUpdateAAD(byte[] data, int offset, int length) {
    engineUpdateAAD(view(data, offset, length));
  }

  @Override
  protected void engineUpdateAAD(ByteBuffer data) {
    operation().addAssociatedData(data);
  }

  private static CipherOperation encrypting(IdentityPublicKey key, @Nullable SecureRandom random) {
    CipherOperation.Transform encrypt =
        random == null ? key::encrypt : (in, data) -> key.encrypt(in, data, random);
    return new CipherOperation(
        encrypt, key.parameters().recordOverhead(), MAX_PLAINTEXT_LENGTH, TOO_LONG);
  }

  /** The keys of a keyring may be on several curves, whose records differ in length. */
  private static CipherOperation decrypting(DecryptionKey key) {
    List<? extends DecryptionKey> keys =
        key instanceof IdentityKeyring ring ? ring.keys() : List.of(key);
    int least = Integer.MAX_VALUE;
    int most = 0;
    for (DecryptionKey each : keys) {
      int overhead = each.parameters().recordOverhead();
      least = Math.min(least, overhead);
      most = Math.max(most, overhead);
    }
    return new CipherOperation(
        (in, data) -> decrypt(key, in, data), -least, MAX_PLAINTEXT_LENGTH + most, TOO_LONG);
  }

  private static byte[] decrypt(DecryptionKey key, byte[] record, byte[] associatedData)
      throws BadPaddingException {
    try {
      return key.decrypt(record, associatedData);
    } catch (DecryptionException e) {
      // A damaged key says nothing against the record.
      BadPaddingException failure =
          e.reason() == DecryptionException.Reason.DAMAGED_KEY
              ? new BadPaddingException(e.getMessage())
              : new AEADBadTagException(e.getMessage());
      failure.initCause(e);
      throw failure;
    }
  }
}

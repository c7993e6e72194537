package dev.pairlock.jca;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Supplier;
import javax.crypto.DecapsulateException;
import javax.crypto.KEM;
import javax.crypto.KEMSpi;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;

/** The two ends of a KEM whose secret has one length. Only the KEM services may refer to this. */
final class FixedKem {
  /** A secret and its encapsulation. */
  @SuppressWarnings("ArrayRecordComponent")
  record Made(SecretKey secret, byte[] ciphertext) {}

  /** Recovers a secret. */
  interface Opener {
    SecretKey open(byte[] ciphertext) throws GeneralSecurityException;
  }

  record Encapsulator(int engineSecretSize, int engineEncapsulationSize, Supplier<Made> maker)
      implements KEMSpi.EncapsulatorSpi {
    @Override
    public KEM.Encapsulated engineEncapsulate(int from, int to, String algorithm) {
      Made made = maker.get();
      return new KEM.Encapsulated(
          slice(made.secret(), from, to, algorithm), made.ciphertext(), null);
    }
  }

  record Decapsulator(int engineSecretSize, int engineEncapsulationSize, Opener opener)
      implements KEMSpi.DecapsulatorSpi {
    @Override
    public SecretKey engineDecapsulate(byte[] ciphertext, int from, int to, String algorithm)
        throws DecapsulateException {
      try {
        return slice(opener.open(ciphertext), from, to, algorithm);
      } catch (GeneralSecurityException e) {
        throw new DecapsulateException(e.getMessage(), e);
      }
    }
  }

  private FixedKem() {}

  private static SecretKey slice(SecretKey secret, int from, int to, String algorithm) {
    byte[] bytes = secret.getEncoded();
    try {
      Objects.checkFromToIndex(from, to, bytes.length);
      return new SecretKeySpec(bytes, from, to - from, Objects.requireNonNull(algorithm));
    } finally {
      Arrays.fill(bytes, (byte) 0);
    }
  }
}

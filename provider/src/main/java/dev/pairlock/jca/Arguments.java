package dev.pairlock.jca;

import dev.pairlock.bls.BlsKey;
import dev.pairlock.ibe.DecryptionKey;
import dev.pairlock.ibe.IbeKey;
import dev.pairlock.ibe.IdentityPublicKey;
import dev.pairlock.ibe.MasterPrivateKey;
import dev.pairlock.ibe.MasterPublicKey;
import dev.pairlock.ietf.IetfKey;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.PublicKey;
import javax.security.auth.Destroyable;
import org.jspecify.annotations.Nullable;

/** Checks the keys and parameters that JCA passes in, and names a wrong one. */
final class Arguments {
  static final String TO_SEND = "an identity's public key, from forIdentity";
  static final String TO_RECEIVE = "an identity's private key, from extract";

  private Arguments() {}

  static IdentityPublicKey encryptionKey(@Nullable Key key) throws InvalidKeyException {
    if (key instanceof IdentityPublicKey identityKey) {
      return identityKey;
    }
    String hint = key instanceof MasterPublicKey ? "; call forIdentity on it" : "";
    throw new InvalidKeyException(
        "encryption needs an identity's public key, not " + describe(key) + hint);
  }

  static DecryptionKey decryptionKey(@Nullable Key key) throws InvalidKeyException {
    if (key instanceof DecryptionKey decryptionKey) {
      requireNotDestroyed(key);
      return decryptionKey;
    }
    String hint = key instanceof MasterPrivateKey ? "; call extract on it" : "";
    throw new InvalidKeyException(
        "decryption needs an identity's private key, not " + describe(key) + hint);
  }

  /** One of our keys for this algorithm. The error for any other names the {@code need}. */
  static <K extends Key> K require(@Nullable Key key, Class<K> kind, String algorithm, String need)
      throws InvalidKeyException {
    if (key == null || !kind.isInstance(key) || !key.getAlgorithm().equals(algorithm)) {
      throw new InvalidKeyException(algorithm + " needs " + need + ", not " + describe(key));
    }
    requireNotDestroyed(key);
    return kind.cast(key);
  }

  static void requireNotDestroyed(@Nullable Key key) throws InvalidKeyException {
    if (key instanceof Destroyable secret && secret.isDestroyed()) {
      throw new InvalidKeyException("the key has been destroyed");
    }
  }

  static byte[] derOf(@Nullable Key key) throws InvalidKeyException {
    requireNotDestroyed(key);
    byte[] der = key instanceof PublicKey || key instanceof PrivateKey ? key.getEncoded() : null;
    if (der == null) {
      throw new InvalidKeyException(describe(key) + " is not in X.509 or PKCS#8");
    }
    return der;
  }

  static void requireNoParameters(String algorithm, @Nullable Object parameters)
      throws InvalidAlgorithmParameterException {
    if (parameters != null) {
      throw new InvalidAlgorithmParameterException(
          algorithm + " takes no parameters, and needs no IV");
    }
  }

  /** Only our own keys are known not to print their secrets. */
  static String describe(@Nullable Key key) {
    if (key instanceof IbeKey
        || key instanceof BlsKey
        || key instanceof IetfKey
        || key instanceof DecryptionKey) {
      return "the " + key;
    }
    return key == null ? "null" : "a key for " + key.getAlgorithm();
  }
}

package dev.pairlock.jca;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactorySpi;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.EncodedKeySpec;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import org.jspecify.annotations.Nullable;

/** Converts one algorithm's keys to and from X.509 and PKCS#8. */
abstract class DerKeyFactory extends KeyFactorySpi {
  abstract boolean isOwn(Key key);

  abstract Key fromDer(byte[] der) throws InvalidKeyException;

  /** Lets a factory whose keys are costly to validate refuse the wrong type first. */
  Key fromDer(byte[] der, Class<? extends Key> wanted) throws InvalidKeyException {
    return fromDer(der);
  }

  @Override
  protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
    return decode(spec, X509EncodedKeySpec.class, PublicKey.class);
  }

  @Override
  protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
    return decode(spec, PKCS8EncodedKeySpec.class, PrivateKey.class);
  }

  @Override
  protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> type)
      throws InvalidKeySpecException {
    try {
      Key own = engineTranslateKey(key);
      KeySpec spec =
          own instanceof PrivateKey
              ? new PKCS8EncodedKeySpec(own.getEncoded(), own.getAlgorithm())
              : new X509EncodedKeySpec(own.getEncoded(), own.getAlgorithm());
      if (!type.isInstance(spec)) {
        throw new InvalidKeySpecException(
            "the " + own + " converts only to " + spec.getClass().getSimpleName());
      }
      return type.cast(spec);
    } catch (InvalidKeyException | IllegalStateException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
  }

  @Override
  protected Key engineTranslateKey(@Nullable Key key) throws InvalidKeyException {
    return key != null && isOwn(key) ? key : fromDer(Arguments.derOf(key));
  }

  private <K extends Key> K decode(
      KeySpec spec, Class<? extends EncodedKeySpec> specType, Class<K> keyType)
      throws InvalidKeySpecException {
    String wanted = "a " + keyType.getSimpleName();
    if (!specType.isInstance(spec)) {
      throw new InvalidKeySpecException(wanted + " is made from " + specType.getSimpleName());
    }
    try {
      Key key = fromDer(specType.cast(spec).getEncoded(), keyType);
      if (!keyType.isInstance(key)) {
        throw new InvalidKeySpecException("expected " + wanted + ", but found the " + key);
      }
      return keyType.cast(key);
    } catch (InvalidKeyException e) {
      throw new InvalidKeySpecException(e.getMessage(), e);
    }
  }
}

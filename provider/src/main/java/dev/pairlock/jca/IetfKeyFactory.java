package dev.pairlock.jca;

import dev.pairlock.ietf.IetfKey;
import dev.pairlock.ietf.Timing;
import java.security.InvalidKeyException;
import java.security.Key;
import java.util.Locale;

/** Converts the keys of {@code SAKKE} or of {@code RFC5091} to and from X.509 and PKCS#8. */
public final class IetfKeyFactory extends DerKeyFactory {
  private final String standard;
  private final Timing timing;

  public IetfKeyFactory(String standard, boolean allowsVariableTime) {
    this.standard = standard;
    this.timing = allowsVariableTime ? Timing.ALLOW_VARIABLE : Timing.CONSTANT;
  }

  @Override
  boolean isOwn(Key key) {
    return key instanceof IetfKey && key.getAlgorithm().startsWith(standard);
  }

  @Override
  Key fromDer(byte[] der) throws InvalidKeyException {
    return fromDer(der, Key.class);
  }

  @Override
  Key fromDer(byte[] der, Class<? extends Key> wanted) throws InvalidKeyException {
    Class<? extends IetfKey> found = IetfKey.classOf(der);
    if (!found.getSimpleName().toUpperCase(Locale.ROOT).startsWith(standard)) {
      throw insteadOf("a key for " + standard, found);
    }
    if (!wanted.isAssignableFrom(found)) {
      throw insteadOf("a " + wanted.getSimpleName(), found);
    }
    return IetfKey.fromDer(der, found, timing);
  }

  private static InvalidKeyException insteadOf(String wanted, Class<?> found) {
    return new InvalidKeyException(
        "expected " + wanted + ", but found a key of the class " + found.getSimpleName());
  }
}

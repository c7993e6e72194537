package dev.pairlock.jca;

import dev.pairlock.ietf.IetfKey;
import dev.pairlock.ietf.Timing;
import java.security.InvalidKeyException;
import java.security.Key;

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
    Key key = IetfKey.fromDer(der, IetfKey.class, timing);
    if (!isOwn(key)) {
      throw new InvalidKeyException("expected a key for " + standard + ", but found the " + key);
    }
    return key;
  }
}

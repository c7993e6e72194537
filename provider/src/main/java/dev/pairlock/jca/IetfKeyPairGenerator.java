package dev.pairlock.jca;

import dev.pairlock.ietf.Rfc5091MasterKey;
import dev.pairlock.ietf.Rfc5091ParameterSpec;
import dev.pairlock.ietf.Rfc5091Scheme;
import dev.pairlock.ietf.SakkeMasterKey;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGeneratorSpi;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Generates master keys for SAKKE or a scheme of RFC 5091, by default on the tuned curve. */
public final class IetfKeyPairGenerator extends KeyPairGeneratorSpi {
  private final String algorithm;
  private final boolean isSakke;
  private @Nullable Rfc5091ParameterSpec parameters;
  private @Nullable SecureRandom random;

  public IetfKeyPairGenerator(String algorithm) {
    this.algorithm = algorithm;
    this.isSakke = algorithm.equals(SakkeCipher.NAME);
  }

  @Override
  public void initialize(int keySize, @Nullable SecureRandom random) {
    throw new InvalidParameterException(algorithm + " takes no key size, but " + specs());
  }

  @Override
  public void initialize(@Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException {
    if (!isSakke && spec instanceof Rfc5091ParameterSpec own) {
      parameters = own;
    } else if (spec instanceof NamedParameterSpec named
        && named.getName().equalsIgnoreCase(tunedCurve())) {
      parameters = null;
    } else {
      throw new InvalidAlgorithmParameterException(algorithm + " takes " + specs());
    }
    this.random = random;
  }

  @Override
  public KeyPair generateKeyPair() {
    SecureRandom source = Objects.requireNonNullElseGet(random, SecureRandom::new);
    if (isSakke) {
      SakkeMasterKey key = SakkeMasterKey.generate(source);
      return new KeyPair(key.publicKey(), key);
    }
    Rfc5091MasterKey key =
        Rfc5091MasterKey.generate(
            algorithm.equals(Rfc5091Scheme.BF.algorithm()) ? Rfc5091Scheme.BF : Rfc5091Scheme.BB1,
            Objects.requireNonNullElseGet(parameters, Rfc5091ParameterSpec::tuned),
            source);
    return new KeyPair(key.publicKey(), key);
  }

  private String tunedCurve() {
    return isSakke ? "SAKKE-1024" : Rfc5091ParameterSpec.TUNED_CURVE;
  }

  private String specs() {
    return "the NamedParameterSpec "
        + tunedCurve()
        + (isSakke ? "" : " or an Rfc5091ParameterSpec");
  }
}

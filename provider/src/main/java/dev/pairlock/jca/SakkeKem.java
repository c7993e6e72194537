package dev.pairlock.jca;

import static dev.pairlock.ietf.SakkeEncapsulation.LENGTH;
import static dev.pairlock.ietf.SakkeEncapsulation.SECRET_LENGTH;

import dev.pairlock.ietf.SakkeEncapsulation;
import dev.pairlock.ietf.SakkePublicKey;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.KEMSpi;
import org.jspecify.annotations.Nullable;

/** The KEM service. Some JDKs lack its interface, so no other class may refer to this one. */
public final class SakkeKem implements KEMSpi {
  @Override
  public EncapsulatorSpi engineNewEncapsulator(
      PublicKey key, @Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException, InvalidKeyException {
    Arguments.requireNoParameters(SakkeCipher.NAME, spec);
    SakkePublicKey recipient = SakkeCipher.recipient(key);
    return new FixedKem.Encapsulator(
        SECRET_LENGTH,
        LENGTH,
        () -> {
          SakkeEncapsulation made =
              random == null ? recipient.encapsulate() : recipient.encapsulate(random);
          return new FixedKem.Made(made.key(), made.ciphertext());
        });
  }

  @Override
  public DecapsulatorSpi engineNewDecapsulator(
      PrivateKey key, @Nullable AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException, InvalidKeyException {
    Arguments.requireNoParameters(SakkeCipher.NAME, spec);
    return new FixedKem.Decapsulator(SECRET_LENGTH, LENGTH, SakkeCipher.receiver(key)::decapsulate);
  }
}

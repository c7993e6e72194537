package dev.pairlock.jca;

import dev.pairlock.ibe.DecryptionKey;
import dev.pairlock.ibe.Encapsulation;
import dev.pairlock.ibe.IbeKey;
import dev.pairlock.ibe.IdentityPublicKey;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.KEMSpi;
import org.jspecify.annotations.Nullable;

/** The KEM service. Some JDKs lack its interface, so no other class may refer to this one. */
public final class IbeKem implements KEMSpi {
  private static final int SECRET_LENGTH = 32;

  @Override
  public EncapsulatorSpi engineNewEncapsulator(
      PublicKey key, @Nullable AlgorithmParameterSpec spec, @Nullable SecureRandom random)
      throws InvalidAlgorithmParameterException, InvalidKeyException {
    Arguments.requireNoParameters(IbeKey.ALGORITHM, spec);
    IdentityPublicKey recipient = Arguments.encryptionKey(key);
    return new FixedKem.Encapsulator(
        SECRET_LENGTH,
        recipient.parameters().encapsulationLength(),
        () -> {
          Encapsulation made =
              random == null ? recipient.encapsulate() : recipient.encapsulate(random);
          return new FixedKem.Made(made.key(), made.ciphertext());
        });
  }

  @Override
  public DecapsulatorSpi engineNewDecapsulator(
      PrivateKey key, @Nullable AlgorithmParameterSpec spec)
      throws InvalidAlgorithmParameterException, InvalidKeyException {
    Arguments.requireNoParameters(IbeKey.ALGORITHM, spec);
    DecryptionKey receiver = Arguments.decryptionKey(key);
    return new FixedKem.Decapsulator(
        SECRET_LENGTH, receiver.parameters().encapsulationLength(), receiver::decapsulate);
  }
}

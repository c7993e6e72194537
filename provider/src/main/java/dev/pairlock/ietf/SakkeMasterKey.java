package dev.pairlock.ietf;

import dev.pairlock.internal.keys.KeyKind;
import dev.pairlock.pairing.Scalar;
import dev.pairlock.pairing.Secret;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.SecureRandom;

/**
 * The master secret z of a SAKKE key management service.
 *
 * <pre>{@code
 * SakkeMasterKey master = SakkeMasterKey.generate();
 * SakkeEncapsulation made = master.publicKey().forIdentity(bob).encapsulate();
 * SecretKey again = master.extract(bob).decapsulate(made.ciphertext());
 * }</pre>
 */
public final class SakkeMasterKey extends IetfKey implements PrivateKey {
  private static final long serialVersionUID = 1L;

  private final transient SakkeMasterPublicKey publicKey;
  private final transient Secret<Scalar> secret;

  private SakkeMasterKey(SakkeMasterPublicKey publicKey, Scalar z) {
    super(KeyKind.SAKKE_MASTER_PRIVATE, Sakke.ALGORITHM, publicKey.publicFields);
    this.publicKey = publicKey;
    this.secret = Secret.of(z);
  }

  /** A new authority. */
  public static SakkeMasterKey generate() {
    return generate(Scalars.DEFAULT_RANDOM);
  }

  /** A new authority, from this source. */
  public static SakkeMasterKey generate(SecureRandom random) {
    return of(Scalars.random(Sakke.pairing(), random));
  }

  /**
   * The key with this secret: big-endian, in up to 128 bytes.
   *
   * @throws InvalidKeyException unless it is from 2 to q - 1
   */
  public static SakkeMasterKey fromRaw(byte[] z) throws InvalidKeyException {
    return KeyReader.checked(() -> of(Scalars.decode(Sakke.pairing(), z, "its secret")));
  }

  static SakkeMasterKey of(Scalar z) {
    if (Scalars.isBelowTwo(z)) {
      throw new IllegalArgumentException("its secret is below 2");
    }
    return new SakkeMasterKey(new SakkeMasterPublicKey(Sakke.p().multiply(z)), z);
  }

  /** The secret, in 128 bytes. */
  public byte[] toRaw() {
    return secret.use(Scalar::encode);
  }

  /** What senders need. */
  public SakkeMasterPublicKey publicKey() {
    return publicKey;
  }

  /**
   * The receiver secret key of this identity, {@code P / (b + z)}.
   *
   * @throws IllegalArgumentException as {@link SakkeMasterPublicKey#forIdentity} does
   */
  public SakkePrivateKey extract(byte[] identity) {
    SakkePublicKey user = publicKey.forIdentity(identity);
    Scalar sum = secret.use(user.number::add);
    if (sum.isZero()) {
      throw user.hasNoKey();
    }
    return new SakkePrivateKey(user, Sakke.p().multiply(sum.inverse()));
  }

  @Override
  public void destroy() {
    secret.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return secret.isDestroyed();
  }

  @Override
  public String toString() {
    return "SAKKE master key " + fingerprint();
  }

  @Override
  byte[] secretFields() {
    return toRaw();
  }
}

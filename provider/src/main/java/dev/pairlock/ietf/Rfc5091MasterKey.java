package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.KeyKind;
import dev.pairlock.internal.scheme.Base;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import dev.pairlock.pairing.Secret;
import java.security.InvalidKeyException;
import java.security.PrivateKey;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The master secret of an RFC 5091 private key generator.
 *
 * <pre>{@code
 * Rfc5091MasterKey master = Rfc5091MasterKey.generate(Rfc5091Scheme.BF);
 * byte[] ciphertext = master.publicKey().forIdentity(bob).encrypt(message);
 * byte[] again = master.extract(bob).decrypt(ciphertext);
 * }</pre>
 */
public final class Rfc5091MasterKey extends IetfKey implements PrivateKey {
  private static final long serialVersionUID = 1L;

  private final transient Rfc5091MasterPublicKey publicKey;
  private final transient List<Secret<Scalar>> secrets;

  Rfc5091MasterKey(Rfc5091MasterPublicKey publicKey, List<Scalar> secrets) {
    super(KeyKind.RFC5091_MASTER_PRIVATE, publicKey.getAlgorithm(), publicKey.publicFields);
    this.publicKey = publicKey;
    this.secrets = secrets.stream().map(Secret::of).toList();
  }

  /** A new authority on the tuned curve. */
  public static Rfc5091MasterKey generate(Rfc5091Scheme scheme) {
    return generate(scheme, Rfc5091ParameterSpec.tuned(), Scalars.DEFAULT_RANDOM);
  }

  /** A new authority on these parameters, from this source. */
  public static Rfc5091MasterKey generate(
      Rfc5091Scheme scheme, Rfc5091ParameterSpec spec, SecureRandom random) {
    Pairing e = spec.curve.pairing();
    Base<G1> generator = Base.of(e.g1().generator().multiply(Scalars.random(e, random)));
    List<Scalar> secrets =
        Stream.generate(() -> Scalars.random(e, random)).limit(scheme.secrets).toList();
    List<G1> multiples = secrets.stream().map(generator::multiply).toList();
    PublicParameters parameters = PublicParameters.of(scheme, spec.curve, generator, multiples);
    return new Rfc5091MasterKey(new Rfc5091MasterPublicKey(parameters), secrets);
  }

  /**
   * The key with this {@code BFMasterSecret} or {@code BB1MasterSecret}, in DER.
   *
   * @throws InvalidKeyException if it is damaged, does not belong to {@code publicKey}, or is on a
   *     curve that {@code timing} does not allow
   */
  public static Rfc5091MasterKey fromBlock(
      byte[] der, Rfc5091MasterPublicKey publicKey, Timing timing) throws InvalidKeyException {
    int length = publicKey.parameters.curve().pairing().scalars().encodedLength();
    return KeyReader.fromBlock(
        der,
        publicKey.scheme().secrets,
        "a " + publicKey.scheme() + "MasterSecret",
        block -> block.nextNumber(length),
        publicKey.forSecrets(timing)::withSecret);
  }

  /** What {@link #fromBlock} reads. Unlike PKCS#8, its length depends on the secret. */
  public byte[] toBlock() {
    return Block.write(encodings().map(Block::integer).toList());
  }

  /** What senders need. */
  public Rfc5091MasterPublicKey publicKey() {
    return publicKey;
  }

  /**
   * The key that opens what is sent to this identity. In BB1 each call gives another, as good.
   *
   * @throws IllegalArgumentException unless the identity has 1 to 1,024 bytes
   */
  public Rfc5091PrivateKey extract(byte[] identity) {
    return extract(identity, Scalars.DEFAULT_RANDOM);
  }

  /** Like {@link #extract(byte[])}, with this source. */
  public Rfc5091PrivateKey extract(byte[] identity, SecureRandom random) {
    Rfc5091PublicKey user = publicKey.forIdentity(identity);
    Cryptosystem system = publicKey.parameters.system();
    return new Rfc5091PrivateKey(
        user, borrow(new ArrayList<>(), all -> system.extract(all, user.identity(), random)));
  }

  @Override
  public void destroy() {
    secrets.forEach(Secret::destroy);
  }

  @Override
  public boolean isDestroyed() {
    return secrets.get(0).isDestroyed();
  }

  @Override
  public String toString() {
    return getAlgorithm() + " master key " + fingerprint();
  }

  @Override
  boolean hasVariableTimeSecret() {
    return !publicKey.isTuned();
  }

  @Override
  byte[] secretFields() {
    return Bytes.joinAndWipe(encodings().toArray(byte[][]::new));
  }

  private Stream<byte[]> encodings() {
    return secrets.stream().map(secret -> secret.use(Scalar::encode));
  }

  /** {@link Secret#use} of all the secrets at once. */
  private <R> R borrow(List<Scalar> lent, Function<List<Scalar>, R> action) {
    if (lent.size() == secrets.size()) {
      return action.apply(lent);
    }
    return secrets
        .get(lent.size())
        .use(
            k -> {
              lent.add(k);
              return borrow(lent, action);
            });
  }
}

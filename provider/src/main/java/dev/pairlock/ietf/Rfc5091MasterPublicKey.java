package dev.pairlock.ietf;

import dev.pairlock.internal.keys.KeyKind;
import dev.pairlock.pairing.Scalar;
import dev.pairlock.pairing.ScalarField;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.util.List;

/**
 * RFC 5091's public parameters: what one needs, with an identity, to encrypt to it. Keep the
 * object: it builds tables as it is used.
 */
public final class Rfc5091MasterPublicKey extends IetfKey implements PublicKey {
  private static final long serialVersionUID = 1L;
  private static final int MAX_IDENTITY_LENGTH = 1024;

  final transient PublicParameters parameters;

  Rfc5091MasterPublicKey(PublicParameters parameters) {
    super(
        KeyKind.RFC5091_MASTER_PUBLIC,
        parameters.scheme().algorithm(),
        KeyReader.sized(parameters.encode()));
    this.parameters = parameters;
  }

  /**
   * The key with this {@code BFPublicParameters} or {@code BB1PublicParameters}, in DER.
   *
   * @throws InvalidKeyException saying which check failed
   */
  public static Rfc5091MasterPublicKey fromBlock(byte[] der) throws InvalidKeyException {
    // Public parameters hold no secret, so any curve will do.
    return fromBlock(der, Timing.ALLOW_VARIABLE);
  }

  static Rfc5091MasterPublicKey fromBlock(byte[] der, Timing timing) throws InvalidKeyException {
    return KeyReader.checked(
        () -> new Rfc5091MasterPublicKey(PublicParameters.decode(der, timing)));
  }

  /** What {@link #fromBlock} reads. */
  public byte[] toBlock() {
    return parameters.encode();
  }

  /**
   * The key that encrypts to this identity.
   *
   * @throws IllegalArgumentException unless it has 1 to 1,024 bytes
   */
  public Rfc5091PublicKey forIdentity(byte[] identity) {
    if (identity.length == 0 || identity.length > MAX_IDENTITY_LENGTH) {
      throw new IllegalArgumentException(
          "an identity has 1 to " + MAX_IDENTITY_LENGTH + " bytes, not " + identity.length);
    }
    return new Rfc5091PublicKey(this, identity.clone());
  }

  /** BF or BB1. */
  public Rfc5091Scheme scheme() {
    return parameters.scheme();
  }

  /** The prime p. Its size and that of q decide the security, which a reader must judge. */
  public BigInteger prime() {
    return parameters.curve().pairing().fieldPrime();
  }

  /** The order q. */
  public BigInteger order() {
    return parameters.curve().pairing().order();
  }

  /** The JCA name of the hash function. */
  public String hashAlgorithm() {
    return parameters.curve().hash().algorithm;
  }

  /** Whether the curve is the tuned one, on which no branch or address depends on a secret. */
  public boolean isTuned() {
    return parameters.curve().pairing().isConstantTime();
  }

  @Override
  public String toString() {
    return getAlgorithm() + " master public key " + fingerprint();
  }

  /** This key, if a private key may be on its curve. */
  Rfc5091MasterPublicKey forSecrets(Timing timing) throws InvalidKeyException {
    TypeOneCurve.requireAllowsSecrets(prime(), order(), timing);
    return this;
  }

  /** The master key whose integers are in these bytes, each as long as q. */
  Rfc5091MasterKey withSecret(byte[] fields) {
    ScalarField scalars = parameters.curve().pairing().scalars();
    List<Scalar> secret = KeyReader.split(fields, scheme().secrets, scalars::decode);
    if (!secret.stream()
        .map(parameters.generator()::multiply)
        .toList()
        .equals(parameters.multiples())) {
      throw KeyReader.notTheSecretOf(this);
    }
    return new Rfc5091MasterKey(this, secret);
  }
}

package dev.pairlock.ietf;

import java.math.BigInteger;
import java.security.spec.AlgorithmParameterSpec;

/** The curve y² = x³ + 1 and the hash function on which to generate a master key of RFC 5091. */
public final class Rfc5091ParameterSpec implements AlgorithmParameterSpec {
  /** The name of the tuned curve. */
  public static final String TUNED_CURVE = "RFC5091-1536";

  final TypeOneCurve curve;

  private Rfc5091ParameterSpec(TypeOneCurve curve) {
    this.curve = curve;
  }

  /** The default: the tuned curve with SHA-256, at the RFC's 128-bit level. */
  public static Rfc5091ParameterSpec tuned() {
    return new Rfc5091ParameterSpec(TypeOneCurve.tuned(Hash.SHA_256));
  }

  /**
   * Any valid parameters. That says nothing of their security.
   *
   * @param p a prime that is 11 modulo 12, of up to 16,384 bits
   * @param q a prime factor of p + 1, of 64 to 1,024 bits
   * @param hash SHA-1, SHA-224, SHA-256, SHA-384 or SHA-512
   * @throws IllegalArgumentException saying which check failed, or if the curve is not the tuned
   *     one and {@code timing} does not allow that
   */
  public static Rfc5091ParameterSpec of(BigInteger p, BigInteger q, String hash, Timing timing) {
    if (!TypeOneCurve.allowsSecrets(p, q, timing)) {
      throw new IllegalArgumentException(TypeOneCurve.NOT_TUNED);
    }
    return new Rfc5091ParameterSpec(TypeOneCurve.of(p, q, Hash.named(hash)));
  }
}

package dev.pairlock.ietf;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.scheme.Uncompressed;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import java.math.BigInteger;
import java.security.InvalidKeyException;

/** RFC 5091's curve y² = x³ + 1, with the hash function that goes with it. */
record TypeOneCurve(Pairing pairing, Hash hash) {
  static final String NOT_TUNED =
      "only the curve RFC5091-1536 is constant-time; for a private key on another, ask for"
          + " Timing.ALLOW_VARIABLE or the KeyFactory RFC5091-VariableTime";

  private static final int TUNED_PRIME_BITS = 1536;

  /** From here on, no hash or draw gives zero or the point at infinity by chance. */
  private static final int LEAST_ORDER_BITS = 64;

  /** HashToRange gives no more, and this bounds the work that a stranger's parameters cause. */
  private static final int MOST_ORDER_BITS = 1024;

  static TypeOneCurve tuned(Hash hash) {
    return new TypeOneCurve(Pairing.named(Rfc5091ParameterSpec.TUNED_CURVE), hash);
  }

  /** Throws {@link IllegalArgumentException} with the check that failed. */
  static TypeOneCurve of(BigInteger p, BigInteger q, Hash hash) {
    if (isTuned(p, q)) {
      return tuned(hash);
    }
    if (p.mod(BigInteger.valueOf(12)).intValue() != 11) {
      throw new IllegalArgumentException("p is not 11 modulo 12");
    }
    if (q.bitLength() < LEAST_ORDER_BITS || q.bitLength() > MOST_ORDER_BITS) {
      throw new IllegalArgumentException(
          "q has %s bits, and must have %s to %s"
              .formatted(q.bitLength(), LEAST_ORDER_BITS, MOST_ORDER_BITS));
    }
    // The pairing of any two points of order q would be one.
    if (p.add(ONE).mod(q.pow(2)).signum() == 0) {
      throw new IllegalArgumentException("q divides p + 1 more than once");
    }
    CurveParameters parameters =
        CurveParameters.builder()
            .prime(p)
            .coefficients(ZERO, ONE)
            .trace(ZERO)
            .order(q)
            .modulus("x^2 + 1")
            .build();
    return new TypeOneCurve(Pairing.of(parameters), hash);
  }

  /** Needs no valid curve, so that a refusal comes before the costly validation. */
  static boolean allowsSecrets(BigInteger p, BigInteger q, Timing timing) {
    return timing == Timing.ALLOW_VARIABLE || isTuned(p, q);
  }

  static void requireAllowsSecrets(BigInteger p, BigInteger q, Timing timing)
      throws InvalidKeyException {
    if (!allowsSecrets(p, q, timing)) {
      throw new InvalidKeyException(NOT_TUNED);
    }
  }

  private static boolean isTuned(BigInteger p, BigInteger q) {
    // Other sizes need not load the native library.
    if (p.bitLength() != TUNED_PRIME_BITS) {
      return false;
    }
    Pairing tuned = Pairing.named(Rfc5091ParameterSpec.TUNED_CURVE);
    return tuned.fieldPrime().equals(p) && tuned.order().equals(q);
  }

  /** The bytes of p. */
  int fieldLength() {
    return pairing.g1().encodedLength() - 1;
  }

  G1 decode(byte[] point) {
    return Uncompressed.decode(pairing.g1(), point);
  }

  /** HashToRange (4.1.1), modulo q. */
  Scalar hashToScalar(byte[]... parts) {
    byte[] input = Bytes.join(parts);
    Scalar k = Scalars.reduce(pairing, hash.wide(input));
    Bytes.wipe(input);
    return k;
  }

  /** HashToPoint (4.4.2). */
  G1 hashToPoint(byte[] identity) {
    BigInteger y = new BigInteger(1, hash.wide(identity)).mod(pairing.fieldPrime());
    return pairing.g1().mapToPoint(y);
  }
}

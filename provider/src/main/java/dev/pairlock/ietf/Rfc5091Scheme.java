package dev.pairlock.ietf;

/** The two cryptosystems of RFC 5091. */
public enum Rfc5091Scheme {
  /** Boneh-Franklin (section 5), with the shorter ciphertexts and the faster decryption. */
  BF(1, 1),

  /** Boneh-Boyen (section 6), which encrypts to a new identity without a pairing. */
  BB1(3, 2);

  /** The integers in a master secret. */
  final int secrets;

  /** The points in an identity's private key. */
  final int keyPoints;

  Rfc5091Scheme(int secrets, int keyPoints) {
    this.secrets = secrets;
    this.keyPoints = keyPoints;
  }

  /** The JCA name of its keys and services. */
  public String algorithm() {
    return "RFC5091-" + name();
  }
}

package dev.pairlock.ietf;

import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Scalar;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;

/** One scheme of RFC 5091, under one authority's public parameters. Thread-safe. */
sealed interface Cryptosystem permits BonehFranklin, BonehBoyen {
  /** The pairing values that the public parameters hold beside their points. */
  List<Gt> values();

  /** The points of an identity's private key. */
  List<G1> extract(List<Scalar> masterSecret, byte[] identity, SecureRandom random);

  boolean isKeyOf(List<G1> key, byte[] identity);

  /** The ciphertext block. */
  byte[] encrypt(byte[] identity, byte[] message, SecureRandom random);

  /**
   * The message, or nothing if the ciphertext fails its check.
   *
   * @throws IllegalArgumentException for a fault of form, which is found before the key is used
   */
  Optional<byte[]> decrypt(List<SecretPoint> key, Block ciphertext);
}

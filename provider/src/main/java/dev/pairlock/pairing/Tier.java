package dev.pairlock.pairing;

import dev.pairlock.internal.bytes.Sha2;
import dev.pairlock.internal.nativelib.Operation;
import java.math.BigInteger;

/** A curve's numbers and operations. The rest of this package is the same for both tiers. */
sealed interface Tier permits TunedTier, GeneralTier {
  String name();

  /** Equal for two tiers whose values have the same words. */
  Object key();

  BigInteger order();

  BigInteger characteristic();

  /** The size of the field that G1 is over. */
  BigInteger coefficientBound();

  int securityBits();

  String security();

  /** Whether there is an operation "distort". */
  boolean isSymmetric();

  /** For hashing to the groups. */
  Sha2 hash();

  Operation operation(String name);
}

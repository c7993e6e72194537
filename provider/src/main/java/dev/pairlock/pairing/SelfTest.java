package dev.pairlock.pairing;

import java.math.BigInteger;
import java.security.ProviderException;
import java.util.Collections;
import java.util.HexFormat;

/** A known-answer test that a curve passes before anyone can use it. */
final class SelfTest {
  /** Enough to reach the kernels that work on several pairings at a time. */
  private static final int BATCH = 8;

  private SelfTest() {}

  /** Checks that e(kP, Q/k), for the generators P and Q, begins as e(P, Q) is known to. */
  static void run(Pairing pairing, String expectedPrefix) {
    BigInteger k = pairing.order().divide(BigInteger.valueOf(7));
    G1 p = pairing.g1().generator().multiply(k);
    G2 q = pairing.g2().generator().multiply(k.modInverse(pairing.order()));
    Gt value = pairing.pair(p, q);
    // Supersingular curves have no such kernels.
    int batch = pairing.isSymmetric() ? 0 : BATCH;
    if (!HexFormat.of().formatHex(value.encode()).startsWith(expectedPrefix)
        || !pairing
            .pairEach(Collections.nCopies(batch, p), Collections.nCopies(batch, q))
            .equals(Collections.nCopies(batch, value))) {
      throw new ProviderException(
          "Pairlock's self-test failed for %s on the %s back end; try -Dpairlock.backend=portable"
              .formatted(pairing, Backend.current()));
    }
  }
}

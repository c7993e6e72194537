package dev.pairlock.generator.wide;

import dev.pairlock.generator.plan.Layout;
import java.math.BigInteger;

/** The cells of a wide field, which hold one number in words or in limbs as the back end likes. */
public record WideLayout(Layout words, Layout limbs) {
  /** A cell has room for a sum of about this many stored values. */
  private static final int TERMS = 16;

  public static WideLayout of(BigInteger p) {
    long multiples = TERMS * (p.bitLength() / Layout.IFMA_BITS + 4L);
    int spareBits = BigInteger.valueOf(multiples).bitLength();
    // Sums of products need as many again.
    int words = (p.bitLength() + 2 * spareBits) / Layout.WORD_BITS + 1;
    return new WideLayout(
        new Layout(p, Layout.WORD_BITS, words, 1, p), Layout.packed(p, spareBits, 1));
  }

  public BigInteger p() {
    return words.p();
  }

  /** Whole vectors, with room for either form. */
  public int cellWords() {
    int most = Math.max(words.limbs(), limbs.limbs());
    return (most + Layout.IFMA_LANES - 1) / Layout.IFMA_LANES * Layout.IFMA_LANES;
  }

  /** The contract between kernels: no reduction gives more than this many times p. */
  public int limit() {
    return limbs.limbs() + 2;
  }

  /** The most times p that a cell holds on every back end. */
  int capacity() {
    BigInteger most = words.radix().min(limbs.radix()).divide(p());
    return most.min(BigInteger.valueOf(Short.MAX_VALUE)).intValueExact();
  }
}

package dev.pairlock.generator.wide;

import static dev.pairlock.generator.plan.Layout.IFMA_BITS;
import static dev.pairlock.generator.plan.Layout.IFMA_LANES;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.generator.plan.OverflowException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Proves that no limb of {@code native/src/wide/lane_reductions.hpp} overflows, and that its
 * results are within the layout's limit. Signed limbs get a bias, so their size must stay below it.
 */
public record LaneBounds(WidePlan plan) {
  public static final int BIAS_BITS = 62;

  /** Longer products end with a round of carries. */
  public static final int MOST_SHORT_LIMBS = 40;

  /** The sums of a reduction then fit the registers. */
  private static final int MOST_LIMBS = 96;

  private static final BigInteger LIMB = ONE.shiftLeft(IFMA_BITS);

  /** 2^{@link #foldBits} is the sum of all coefficient·2^exponent, modulo p. */
  public record Term(int exponent, int coefficient) {}

  public LaneBounds {
    if (plan.layout().limbs().limbs() > MOST_LIMBS) {
      throw new OverflowException("a field in lanes has at most " + MOST_LIMBS + " limbs");
    }
    if (plan.mostWeight(WideStep.Kind.COMBINE) >= 1 << (BIAS_BITS - IFMA_BITS)) {
      throw new OverflowException("a limb could overflow in a sum");
    }
  }

  /** Each limb takes the halves of n + 1 more products, and a limb of the lift. */
  public void proveMontgomery() {
    requireLimb(productLimb().add(LIMB.multiply(BigInteger.valueOf(2L * limbs() + 4))));
    // The result is below (n + 1)p, plus the lifted sum over the radix.
    require(
        plan.lift().shiftLeft(1).shiftRight(IFMA_BITS * (limbs() + 1)).compareTo(p()) < 0,
        "Montgomery's radix is too small");
  }

  public void proveSolinas() {
    int n = limbs();
    int topBits = foldBits() - (n - 1) * IFMA_BITS;
    require(topBits >= 0 && foldLanes() > 0, "the modulus's terms do not suit the limbs");
    BigInteger[] most = new BigInteger[2 * n];
    Arrays.fill(most, productLimb());
    for (int limb = 2 * n - 1; limb >= n; limb--) {
      fold(most, most[limb], limb * IFMA_BITS - foldBits());
    }
    BigInteger carry = most[n - 2].shiftRight(IFMA_BITS).add(ONE);
    BigInteger top = most[n - 1].add(carry);
    requireLimb(top);
    BigInteger excess = top.shiftRight(topBits).add(ONE);
    most[n - 1] = LIMB.add(carry);
    fold(most, excess, 0);
    Arrays.stream(most).map(LIMB::add).forEach(this::requireLimb);

    // Beside a number below 2^foldBits, there are the carries of the lower limbs and the excess.
    BigInteger error = ONE.shiftLeft(BIAS_BITS + 1 + (n - 3) * IFMA_BITS);
    for (Term term : terms()) {
      error = error.add(size(term).multiply(excess).shiftLeft(term.exponent));
    }
    BigInteger result = ONE.shiftLeft(foldBits()).add(error).add(p());
    require(
        error.compareTo(p()) < 0
            && result.compareTo(p().multiply(BigInteger.valueOf(plan.layout().limit()))) <= 0,
        "the modulus is too far from a power of two");
  }

  public int foldBits() {
    Modulus.Form form = plan.modulus().requiredForm();
    return (form.f().size() - 1) * form.wordBits();
  }

  public List<Term> terms() {
    Modulus.Form form = plan.modulus().requiredForm();
    return IntStream.range(0, form.f().size() - 1)
        .filter(i -> form.f().get(i).signum() != 0)
        .mapToObj(i -> new Term(i * form.wordBits(), -form.f().get(i).intValueExact()))
        .toList();
  }

  /** How many limbs in a row send nothing to each other, up to a vector of them. */
  public int foldLanes() {
    int highest = terms().get(terms().size() - 1).exponent;
    return Math.min(IFMA_LANES, (foldBits() - highest) / IFMA_BITS);
  }

  /** Adds the bounds on a limb of this size, times each term, times 2^bits. */
  private void fold(BigInteger[] most, BigInteger size, int bits) {
    for (Term term : terms()) {
      int limb = (bits + term.exponent) / IFMA_BITS;
      int shift = (bits + term.exponent) % IFMA_BITS;
      most[limb] = most[limb].add(size(term).multiply(shift == 0 ? size : LIMB));
      BigInteger high = shift == 0 ? ZERO : size.shiftRight(IFMA_BITS - shift).add(ONE);
      most[limb + 1] = most[limb + 1].add(size(term).multiply(high));
    }
  }

  /** The size of a limb in a sum of products. */
  private BigInteger productLimb() {
    int halves = limbs() <= MOST_SHORT_LIMBS ? 2 * limbs() : 2;
    return LIMB.multiply(BigInteger.valueOf((long) halves * plan.mostWeight(WideStep.Kind.REDUCE)));
  }

  private static BigInteger size(Term term) {
    return BigInteger.valueOf(term.coefficient).abs();
  }

  private int limbs() {
    return plan.layout().limbs().limbs();
  }

  private BigInteger p() {
    return plan.layout().p();
  }

  private void requireLimb(BigInteger size) {
    require(size.bitLength() <= BIAS_BITS, "a limb could overflow in a reduction");
  }

  private void require(boolean holds, String fault) {
    if (!holds) {
      throw new OverflowException(fault + ", at " + p().bitLength() + " bits");
    }
  }
}

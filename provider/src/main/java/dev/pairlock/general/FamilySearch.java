package dev.pairlock.general;

import static dev.pairlock.general.Limits.require;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.internal.integers.RationalPolynomial;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds a seed at which a family has a curve with an order of some size. */
final class FamilySearch {
  private record Candidate(FamilyMember member, BigInteger r) {}

  /** Far from the polynomials' roots, so that their values there are typical. */
  private static final long FAR = 1L << 40;

  private static final int SAMPLED_SEEDS = 1 << 17;
  private static final int MOST_SEEDS = 1 << 23;

  private final CurveFamily family;
  private final FamilyPolynomials polynomials;
  private final int bits;

  /** What divides r(x) at every useful seed, such as 61250 for KSS16. */
  private final BigInteger fixedFactor;

  FamilySearch(CurveFamily family, int bits) {
    this.family = family;
    this.polynomials = family.polynomials();
    this.bits = bits;
    RationalPolynomial t = polynomials.t();
    RationalPolynomial gap = polynomials.p().times(RationalPolynomial.of(4)).minus(t.times(t));
    BigInteger typical = gap.numeratorAt(BigInteger.valueOf(FAR + 15)).multiply(gap.denominator());
    if (ComplexMultiplication.dividing(typical).isEmpty()) {
      throw FamilyMember.unsupportedDiscriminant();
    }
    List<FamilyMember> sample =
        members(LongStream.range(FAR, FAR + SAMPLED_SEEDS).mapToObj(BigInteger::valueOf))
            .filter(member -> member.p().gcd(BigInteger.valueOf(6)).equals(ONE))
            .limit(32)
            .toList();
    require(
        sample.size() >= 8 && commonFactor(sample, FamilyMember::p).equals(ONE),
        "the family's p is never or hardly ever a prime");
    fixedFactor = commonFactor(sample, FamilyMember::wholeOrder);
  }

  CurveParameters find() {
    LightIntegers positive = magnitudes(1);
    LightIntegers negative = magnitudes(-1);
    BigInteger largest = polynomials.p().numeratorAt(positive.high());
    int primeBits = largest.divide(polynomials.p().denominator()).bitLength();
    Limits.checkField(primeBits, polynomials.k());
    // About one in primeBits·bits/300 of the candidates without small factors is a pair of primes.
    long mostTests = 1000 + (long) primeBits * bits / 8;

    Stream<BigInteger> lightest =
        IntStream.rangeClosed(1, Math.max(positive.mostWeight(), negative.mostWeight()))
            .boxed()
            .flatMap(
                weight ->
                    Stream.concat(
                        positive.ofWeight(weight),
                        negative.ofWeight(weight).map(BigInteger::negate)));
    int slack = Math.max(8, bits / 8);
    Stream<BigInteger> ascending =
        Stream.iterate(positive.low().min(negative.low()), ONE::add)
            .takeWhile(x -> orderBitsAt(x) <= bits + 2 * slack)
            .flatMap(x -> Stream.of(x, x.negate()));
    return first(lightest, UnaryOperator.identity(), bits, mostTests)
        .or(() -> first(ascending, Primes::withoutSmallFactors, bits + slack, mostTests))
        .map(found -> found.member.curve(found.r))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "no curve of the family was found with an order of "
                        + bits
                        + " to "
                        + (bits + slack)
                        + " bits; try another size"));
  }

  private Optional<Candidate> first(
      Stream<BigInteger> seeds, UnaryOperator<BigInteger> trimmed, int mostBits, long mostTests) {
    return members(seeds.limit(MOST_SEEDS))
        .filter(member -> !Primes.hasSmallFactor(member.p()))
        .map(
            member -> new Candidate(member, trimmed.apply(member.wholeOrder().divide(fixedFactor))))
        .filter(c -> c.r.bitLength() >= bits && c.r.bitLength() <= mostBits)
        .filter(c -> !Primes.hasSmallFactor(c.r))
        .limit(mostTests)
        .filter(c -> Primes.isPrime(c.r) && Primes.isPrime(c.member.p()))
        .filter(c -> c.member.hasGroupOf(c.r))
        .findFirst();
  }

  private Stream<FamilyMember> members(Stream<BigInteger> seeds) {
    return seeds.flatMap(
        seed -> {
          Limits.stopIfInterrupted();
          return FamilyMember.at(family, seed).stream();
        });
  }

  /** Of the seeds with this sign whose order has just the size. */
  private LightIntegers magnitudes(int sign) {
    return new LightIntegers(largestBelow(bits, sign).add(ONE), largestBelow(bits + 1, sign));
  }

  /** The largest magnitude at which the order is shorter than this, by bisection. */
  private BigInteger largestBelow(int size, int sign) {
    int top = (size + fixedFactor.bitLength()) / polynomials.r().degree() + 2;
    require(
        (top - 4L) * polynomials.p().degree() <= 2 * Limits.PRIME_BITS,
        "at this size the family's p is past the limit of " + Limits.PRIME_BITS + " bits");
    BigInteger magnitude = ZERO;
    for (int bit = top; bit >= 0; bit--) {
      BigInteger larger = magnitude.setBit(bit);
      magnitude = orderBitsAt(sign < 0 ? larger.negate() : larger) < size ? larger : magnitude;
    }
    return magnitude;
  }

  private int orderBitsAt(BigInteger seed) {
    return polynomials.primitiveOrderAt(seed).divide(fixedFactor).bitLength();
  }

  private static BigInteger commonFactor(
      List<FamilyMember> members, Function<FamilyMember, BigInteger> value) {
    return members.stream().map(value).reduce(ZERO, BigInteger::gcd);
  }
}

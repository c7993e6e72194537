package dev.pairlock.general;

import static dev.pairlock.general.Limits.require;

import dev.pairlock.general.SolinasCandidate.Shape;
import dev.pairlock.internal.integers.RationalPolynomial;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Lists generalized Mersenne numbers by weight, lightest first: sections 4.6, 5.3 and 5.4 of
 * Zaverucha's thesis. Sizes are the polynomial's degree times the word's bits, so a number may have
 * one bit more. The methods throw {@link IllegalArgumentException} for a search that is too large.
 *
 * @param wordBits the polynomials are in 2 to this power
 * @param terms the most terms, each 1 or -1 times a power, in a polynomial that is searched over
 */
public record SolinasSearch(int wordBits, int terms) {
  /** In coefficients of all the candidates. */
  private static final double MOST_WORK = 3e7;

  private static final RationalPolynomial UNIT = RationalPolynomial.of(1);

  public SolinasSearch {
    require(wordBits >= 1, "a word needs at least 1 bit");
    require(terms >= 2 && terms <= 8, "the number of terms must be from 2 to 8");
  }

  /** Odd numbers of this size. */
  public List<SolinasCandidate> primes(int bits) {
    int degree = degree(bits);
    requireSmall(2 * count(degree, terms - 2) * degree);
    return sorted(odd(degree).map(p -> candidate(p, Optional.empty())));
  }

  /**
   * Numbers that give a pairing of embedding degree 1 or 2, with every prime order of that size.
   */
  public List<SolinasCandidate> curves(int k, int orderBits, int primeBits) {
    require(k == 1 || k == 2, "the embedding degree must be 1 or 2");
    require(
        wordBits >= 2, "a curve needs words of at least 2 bits, so that 4 divides the cofactor");
    int orderDegree = degree(orderBits);
    int primeDegree = degree(primeBits);
    require(k == 2 || primeDegree % 2 == 0, "for k = 1, p needs an even number of words");
    int cofactorDegree = primeDegree * k / 2 - orderDegree;
    require(cofactorDegree >= 1, "p is too small for that order");
    requireSmall(2 * count(orderDegree, terms - 2) * orderDegree * orderBits / Long.SIZE);
    List<SolinasPolynomial> orders =
        odd(orderDegree)
            .map(SolinasPolynomial::new)
            .filter(n -> Primes.isPrime(n.valueAt(wordBits)))
            .toList();
    requireSmall(orders.size() * count(cofactorDegree, terms - 1) * primeDegree);
    return sorted(
        orders.stream()
            .flatMap(
                n ->
                    even(cofactorDegree, terms - 1)
                        .map(h -> candidate(k, n, new SolinasPolynomial(h)))));
  }

  private SolinasCandidate candidate(int k, SolinasPolynomial n, SolinasPolynomial h) {
    RationalPolynomial product = n.f.times(h.f);
    return candidate(
        k == 2 ? product.minus(UNIT) : product.times(product).plus(UNIT),
        Optional.of(new Shape(k, n, h)));
  }

  private SolinasCandidate candidate(RationalPolynomial f, Optional<Shape> shape) {
    Limits.stopIfInterrupted();
    SolinasPolynomial p = new SolinasPolynomial(f);
    return new SolinasCandidate(p, wordBits, p.reductionWeight(), shape);
  }

  private Stream<RationalPolynomial> odd(int degree) {
    return even(degree, terms - 2).flatMap(f -> Stream.of(f.minus(UNIT), f.plus(UNIT)));
  }

  /** Monic, with no constant term and at most this many others. */
  private static Stream<RationalPolynomial> even(int degree, int others) {
    return extended(RationalPolynomial.monomial(degree), degree, others);
  }

  private static Stream<RationalPolynomial> extended(RationalPolynomial f, int below, int others) {
    Stream<RationalPolynomial> longer =
        IntStream.range(1, others == 0 ? 1 : below)
            .boxed()
            .flatMap(
                power ->
                    Stream.of(
                            f.minus(RationalPolynomial.monomial(power)),
                            f.plus(RationalPolynomial.monomial(power)))
                        .flatMap(next -> extended(next, power, others - 1)));
    return Stream.concat(Stream.of(f), longer);
  }

  /** How many {@link #even} gives. */
  private static double count(int degree, int others) {
    double total = 1;
    double ways = 1;
    for (int i = 1; i <= others; i++) {
      ways *= 2.0 * Math.max(0, degree - i) / i;
      total += ways;
    }
    return total;
  }

  private int degree(int bits) {
    require(
        bits >= 1 && bits % wordBits == 0,
        "each size must be a multiple of the word's " + wordBits + " bits");
    Limits.checkField(bits, 1);
    return bits / wordBits;
  }

  private static void requireSmall(double work) {
    require(
        work <= MOST_WORK, "the search has too many candidates; use larger words or fewer terms");
  }

  private static List<SolinasCandidate> sorted(Stream<SolinasCandidate> candidates) {
    return candidates.sorted(Comparator.comparing(SolinasCandidate::weight)).toList();
  }
}

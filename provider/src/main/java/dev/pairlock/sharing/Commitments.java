package dev.pairlock.sharing;

import dev.pairlock.pairing.Point;
import dev.pairlock.pairing.PointGroup;
import dev.pairlock.pairing.Scalar;
import dev.pairlock.pairing.ScalarField;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * The public side of a {@link Dealing}: each coefficient of its polynomial times the generator.
 * Checks and combines what the holders contribute, in constant time in their values, except for
 * which of them are wrong. Immutable and thread-safe.
 *
 * @param <P> the point type of the commitments
 */
public final class Commitments<P extends Point<P>> {
  private static final SecureRandom RANDOM = new SecureRandom();

  private final List<P> points;
  private final int shareCount;
  private final PointGroup<P> group;
  private final ScalarField field;

  private Commitments(List<P> points, int shareCount) {
    this.points = points;
    this.shareCount = shareCount;
    group = publicKey().group();
    field = publicKey().pairing().scalars();
  }

  /**
   * Commitments that were stored or received.
   *
   * @param points as {@link #points} gives them
   * @throws IllegalArgumentException if t or n is impossible, the first or last point is the
   *     identity, or the curve is not tuned
   */
  public static <P extends Point<P>> Commitments<P> of(List<P> points, int shareCount) {
    Indexes.requireThreshold(points.size(), shareCount);
    List<P> copy = List.copyOf(points);
    // On a small or composite order, a share can even be the secret.
    if (!copy.get(0).pairing().isConstantTime()) {
      throw new IllegalArgumentException(
          "secrets are shared only on the tuned curves, not on " + copy.get(0).pairing());
    }
    if (copy.get(0).isIdentity()) {
      throw new IllegalArgumentException("the shared secret is zero");
    }
    if (copy.get(copy.size() - 1).isIdentity()) {
      throw new IllegalArgumentException(
          "the last commitment is the identity, so fewer shares than stated would give the secret");
    }
    return new Commitments<>(copy, shareCount);
  }

  /** t: how many holders it takes. */
  public int threshold() {
    return points.size();
  }

  /** n: how many holders there are. */
  public int shareCount() {
    return shareCount;
  }

  /** The t commitments, from the constant term up. */
  public List<P> points() {
    return points;
  }

  /** The secret times the generator. */
  public P publicKey() {
    return points.get(0);
  }

  /**
   * One holder's share times the generator.
   *
   * @throws IllegalArgumentException unless the index is from 1 to n
   */
  public P publicShare(int index) {
    Indexes.requireIndex(index, shareCount);
    return sumOfPublicShares(List.of(index), List.of(field.one()));
  }

  /** Whether this is the share that was dealt for its index. */
  public boolean verify(Share share) {
    return share.index() <= shareCount
        && share.use(group::multiplyGenerator).equals(publicShare(share.index()));
  }

  /**
   * The secret times the base that t or more holders multiplied by their shares. The result is
   * checked, and so is every partial if there are more than t.
   *
   * @param sameScalar whether, for some k, its arguments are k times the generator and k times the
   *     base; usually a pairing equation
   * @throws IllegalArgumentException if there are fewer than t, or an index is repeated or above n
   * @throws WrongSharesException naming all wrong partials, in place of a wrong result
   */
  public <Q extends Point<Q>> Q combine(List<Partial<Q>> partials, BiPredicate<P, Q> sameScalar)
      throws WrongSharesException {
    List<Partial<Q>> all = List.copyOf(partials);
    Indexes.requireQuorum(indexes(all), threshold(), shareCount);
    List<Partial<Q>> quorum = all.subList(0, threshold());
    Q result = sum(quorum, Indexes.lagrangeAtZero(field, indexes(quorum)));
    if (all.size() == threshold() && sameScalar.test(publicKey(), result)) {
      return result;
    }
    List<Integer> wrong = findWrong(all, sameScalar);
    if (!wrong.isEmpty()) {
      throw new WrongSharesException(wrong);
    }
    return result;
  }

  /**
   * The secret itself, from t or more shares, all of which are checked.
   *
   * @throws IllegalArgumentException if there are fewer than t, or an index is repeated or above n
   * @throws WrongSharesException naming all wrong shares
   */
  public Scalar recover(List<Share> shares) throws WrongSharesException {
    List<Share> all = List.copyOf(shares);
    List<Integer> indexes = all.stream().map(Share::index).toList();
    Indexes.requireQuorum(indexes, threshold(), shareCount);
    List<Partial<P>> publicShares =
        all.stream().map(share -> share.multiply(group.generator())).toList();
    List<Integer> wrong = findWrong(publicShares, P::equals);
    if (!wrong.isEmpty()) {
      throw new WrongSharesException(wrong);
    }
    List<Scalar> weights = Indexes.lagrangeAtZero(field, indexes.subList(0, threshold()));
    Scalar secret = field.zero();
    for (int i = 0; i < threshold(); i++) {
      secret = secret.add(all.get(i).use(weights.get(i)::multiply));
    }
    return secret;
  }

  /**
   * Tests a random combination (Bellare, Garay and Rabin, "Fast Batch Verification for Modular
   * Exponentiation and Digital Signatures", 1998), and each half in turn if that fails.
   */
  private <Q extends Point<Q>> List<Integer> findWrong(
      List<Partial<Q>> partials, BiPredicate<P, Q> sameScalar) {
    int count = partials.size();
    List<Scalar> weights = Stream.generate(() -> field.random(RANDOM)).limit(count).toList();
    if (sameScalar.test(sumOfPublicShares(indexes(partials), weights), sum(partials, weights))) {
      return List.of();
    }
    if (count == 1) {
      return indexes(partials);
    }
    return Stream.of(partials.subList(0, count / 2), partials.subList(count / 2, count))
        .flatMap(half -> findWrong(half, sameScalar).stream())
        .toList();
  }

  /** Collects each commitment's factor first, so that any number of holders cost t points. */
  private P sumOfPublicShares(List<Integer> indexes, List<Scalar> weights) {
    List<Scalar> factors = new ArrayList<>(Collections.nCopies(threshold(), field.zero()));
    for (int i = 0; i < indexes.size(); i++) {
      Scalar x = field.of(indexes.get(i));
      Scalar term = weights.get(i);
      for (int k = 0; k < threshold(); k++) {
        factors.set(k, factors.get(k).add(term));
        term = term.multiply(x);
      }
    }
    return group.linearCombinationVartime(points, factors);
  }

  private static <Q extends Point<Q>> Q sum(List<Partial<Q>> partials, List<Scalar> weights) {
    List<Q> values = partials.stream().map(Partial::value).toList();
    return values.get(0).group().linearCombination(values, weights);
  }

  private static List<Integer> indexes(List<? extends Partial<?>> partials) {
    return partials.stream().map(Partial::index).toList();
  }
}

package dev.pairlock.sharing;

import dev.pairlock.pairing.Point;
import dev.pairlock.pairing.PointGroup;
import dev.pairlock.pairing.Scalar;
import dev.pairlock.pairing.ScalarField;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A secret, split so that any t of n holders can use it and fewer cannot: Shamir, "How to Share a
 * Secret" (1979), with the commitments of Feldman, "A Practical Scheme for Non-interactive
 * Verifiable Secret Sharing" (1987). The commitments reveal the secret times the generator, so the
 * secret must be a random key and never something that can be guessed.
 *
 * @param <P> the point type of the commitments
 */
public final class Dealing<P extends Point<P>> {
  /** The largest n. Dealing takes n times t multiplications of scalars. */
  public static final int MAX_SHARES = 1024;

  private final Commitments<P> commitments;
  private final List<Share> shares;

  private Dealing(Commitments<P> commitments, List<Share> shares) {
    this.commitments = commitments;
    this.shares = shares;
  }

  /**
   * Splits the secret, in time that depends only on t and n. With t = 1 each share is the secret.
   *
   * @param group where the secret's public key lies
   * @throws IllegalArgumentException unless 1 &le; threshold &le; shareCount &le; {@link
   *     #MAX_SHARES}, the secret is not zero, and the curve is tuned
   */
  public static <P extends Point<P>> Dealing<P> of(
      PointGroup<P> group, Scalar secret, int threshold, int shareCount, SecureRandom random) {
    Indexes.requireThreshold(threshold, shareCount);
    ScalarField field = secret.pairing().scalars();
    List<Scalar> polynomial = new ArrayList<>(List.of(secret));
    while (polynomial.size() < threshold) {
      polynomial.add(field.random(random));
    }
    return ofPolynomial(group, polynomial, shareCount);
  }

  /**
   * Like {@link #of}, for a protocol that derives the t coefficients itself. The first is the
   * secret, and the others must be as hard to guess.
   */
  public static <P extends Point<P>> Dealing<P> ofPolynomial(
      PointGroup<P> group, List<Scalar> polynomial, int shareCount) {
    ScalarField field = group.pairing().scalars();
    List<P> points = polynomial.stream().map(group::multiplyGenerator).toList();
    return new Dealing<>(
        Commitments.of(points, shareCount),
        IntStream.rangeClosed(1, shareCount)
            .mapToObj(index -> Share.of(index, evaluate(polynomial, field.of(index))))
            .toList());
  }

  /** What everyone may see. All parties must have the same. */
  public Commitments<P> commitments() {
    return commitments;
  }

  /** The n shares, in the order of their indexes 1 to n. */
  public List<Share> shares() {
    return shares;
  }

  private static Scalar evaluate(List<Scalar> polynomial, Scalar x) {
    Scalar value = polynomial.get(polynomial.size() - 1);
    for (int k = polynomial.size() - 2; k >= 0; k--) {
      value = value.multiply(x).add(polynomial.get(k));
    }
    return value;
  }
}

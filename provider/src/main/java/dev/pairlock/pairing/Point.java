package dev.pairlock.pairing;

import java.math.BigInteger;
import java.util.List;

/**
 * A point of prime order, or the identity, in {@link G1} or {@link G2}.
 *
 * @param <P> the group's point type
 */
public abstract sealed class Point<P extends Point<P>> extends Element<P> permits G1, G2 {
  Point(Pairing pairing, long[] words) {
    super(pairing, words);
  }

  /** The group that this point is in. */
  public abstract PointGroup<P> group();

  /** The sum of the two points. */
  public final P add(P other) {
    return with(group().law.add().apply(words(), pairing().wordsOf(other)));
  }

  /** This point minus the other. */
  public final P subtract(P other) {
    return add(other.negate());
  }

  /** The point that, added to this one, gives the identity. */
  public final P negate() {
    return with(group().law.negate().apply(words()));
  }

  /** This point times {@code k}, in constant time on a tuned curve. */
  public final P multiply(Scalar k) {
    return with(group().law.multiply().apply(words(), pairing().wordsOf(k)));
  }

  /** This point times any integer. {@code BigInteger} is not constant-time: keep it public. */
  public final P multiply(BigInteger k) {
    return multiply(pairing().scalars().of(k));
  }

  /** This point with a table, for multiplying it by many scalars. */
  public final FixedBase<P> tabulate() {
    return new FixedBase<>(with(words().clone()), group().law);
  }

  /**
   * The affine x, by its coefficients over the prime field, lowest first. Not constant-time.
   *
   * @throws ArithmeticException for the identity
   */
  public final List<BigInteger> x() {
    return coordinate(0);
  }

  /** The affine y, like {@link #x}. */
  public final List<BigInteger> y() {
    return coordinate(1);
  }

  /** Whether this is the point at infinity. */
  public final boolean isIdentity() {
    return equals(group().identity());
  }

  /** The compressed encoding: x and flags. On BLS12-381 it is that of Zcash, Ethereum and drand. */
  @Override
  public final byte[] encode() {
    return group().codec.compress.write(words());
  }

  /** The uncompressed encoding: x, then y. */
  public final byte[] encodeUncompressed() {
    return group().codec.serialize.write(words());
  }

  private List<BigInteger> coordinate(int index) {
    if (isIdentity()) {
      throw new ArithmeticException("the identity has no affine coordinates");
    }
    return group().codec.coordinate(words(), index);
  }

  @Override
  final P with(long[] words) {
    return group().wrap(words);
  }

  @Override
  final boolean hasValue(long[] otherWords) {
    return group().equal.test(words(), otherWords);
  }
}

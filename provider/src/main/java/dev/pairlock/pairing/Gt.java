package dev.pairlock.pairing;

import java.math.BigInteger;

/** A pairing value: a member of the target group, which is written multiplicatively. */
public final class Gt extends Element<Gt> {
  /** Libraries disagree on how to lay out the coefficients. */
  public enum Order {
    /** Lowest first at every level of the tower, each big-endian: the CFRG's draft and noble. */
    ASCENDING,
    /** Highest first, each big-endian: drand's timelock encryption, gnark-crypto and SM9. */
    DESCENDING,
    /** Lowest first, each little-endian: mcl and arkworks. */
    LITTLE_ENDIAN,
    /** Each big-endian, with the six pairs in the order 0, 3, 1, 4, 2, 5: blst. Degree 12 only. */
    BLST
  }

  Gt(Pairing pairing, long[] words) {
    super(pairing, words);
  }

  /** The product of the two values. */
  public Gt multiply(Gt other) {
    return with(pairing().gt().law.add().apply(words(), pairing().wordsOf(other)));
  }

  /** The value that, times this one, gives the identity. */
  public Gt inverse() {
    return with(pairing().gt().law.negate().apply(words()));
  }

  /** This value to the power {@code k}, in constant time on a tuned curve. */
  public Gt pow(Scalar k) {
    return with(pairing().gt().law.multiply().apply(words(), pairing().wordsOf(k)));
  }

  /** This value to any power. {@code BigInteger} is not constant-time: keep it public. */
  public Gt pow(BigInteger k) {
    return pow(pairing().scalars().of(k));
  }

  /** This value times the inverse of the other. */
  public Gt divide(Gt other) {
    return multiply(other.inverse());
  }

  /** This value with a table, for raising it to many powers. */
  public FixedBase<Gt> tabulate() {
    return new FixedBase<>(with(words().clone()), pairing().gt().law);
  }

  /** Whether this is one. */
  public boolean isIdentity() {
    return equals(pairing().gt().identity());
  }

  /** The coefficients in {@link Order#ASCENDING} order. */
  @Override
  public byte[] encode() {
    return pairing().gt().encode.write(words());
  }

  /** The coefficients in the given order. */
  public byte[] encode(Order order) {
    return pairing().gt().rearrange(encode(), order, true);
  }

  /**
   * The number b/a for which this value is (a + bi)^(p - 1), big-endian and as long as p: RFC
   * 6508's form of a pairing value. It takes constant time on a tuned curve.
   *
   * @throws UnsupportedOperationException unless the values are modulo x² + 1
   */
  public byte[] encodeRatio() {
    return pairing().gt().ratio.get().write(words());
  }

  @Override
  Gt with(long[] words) {
    return new Gt(pairing(), words);
  }
}

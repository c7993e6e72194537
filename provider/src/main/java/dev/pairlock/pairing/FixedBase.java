package dev.pairlock.pairing;

/**
 * A point or pairing value with a table of its multiples, for multiplying it by many scalars. The
 * table takes up to 17 KiB for a point and 33 KiB for a pairing value on BLS12-381, and making it
 * costs about one multiplication.
 *
 * @param <E> the type of the base
 * @see Point#tabulate
 * @see Gt#tabulate
 */
public final class FixedBase<E extends Element<E>> {
  private final E base;
  private final Law law;
  private final long[] table;

  FixedBase(E base, Law law) {
    this.base = base;
    this.law = law;
    this.table = law.tabulate().apply(base.words());
  }

  /** The value that was tabulated. */
  public E base() {
    return base;
  }

  /** The memory that the table takes, in bytes. */
  public int tableBytes() {
    return table.length * Long.BYTES;
  }

  /**
   * The point times {@code k}, or the pairing value to the power {@code k}, in constant time on a
   * tuned curve.
   */
  public E multiply(Scalar k) {
    return base.with(law.multiplyFixed().apply(table, base.pairing().wordsOf(k)));
  }
}

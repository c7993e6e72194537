package dev.pairlock.internal.scheme;

import dev.pairlock.internal.bytes.Lazy;
import dev.pairlock.pairing.Element;
import dev.pairlock.pairing.FixedBase;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Scalar;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A public point or pairing value that gets a table once it is used again. Thread-safe.
 *
 * @param <E> the type of the value
 */
public final class Base<E extends Element<E>> {
  /** A key that is read for one message never pays for a table. */
  private static final int USES_BEFORE_TABULATING = 2;

  private final E value;
  private final Function<Scalar, E> plain;
  private final Lazy<FixedBase<E>> table;

  /** Threads race on this, which at worst delays the table. */
  private int uses;

  private Base(E value, Function<Scalar, E> plain, Supplier<FixedBase<E>> tabulate) {
    this.value = value;
    this.plain = plain;
    this.table = new Lazy<>(tabulate);
  }

  /** For the multiples of a point. */
  public static Base<G1> of(G1 point) {
    return new Base<>(point, point::multiply, point::tabulate);
  }

  /** For the powers of a pairing value. */
  public static Base<Gt> of(Gt value) {
    return new Base<>(value, value::pow, value::tabulate);
  }

  /** The point or pairing value itself. */
  public E value() {
    return value;
  }

  /** Like {@link FixedBase#multiply}. */
  public E multiply(Scalar k) {
    if (uses < USES_BEFORE_TABULATING) {
      uses++;
      return plain.apply(k);
    }
    return table.get().multiply(k);
  }
}

package dev.pairlock.internal.bytes;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An immutable value that is made on first use. Threads that race may each make it. */
public final class Lazy<T> {
  private final Supplier<T> make;
  private volatile @Nullable T value;

  public Lazy(Supplier<T> make) {
    this.make = make;
  }

  public T get() {
    T made = value;
    if (made == null) {
      made = make.get();
      value = made;
    }
    return made;
  }
}

package dev.pairlock.internal.group;

/**
 * An abelian group, under the names of addition.
 *
 * @param <T> its elements
 */
public interface Law<T> {
  T identity();

  T add(T a, T b);

  T twice(T a);

  T negate(T a);

  /** If not, multiples are made without negative digits. */
  default boolean negatesCheaply() {
    return true;
  }
}

package dev.pairlock.internal.nativelib;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One function of one curve, by its name in {@code native/src/operations/table.hpp}. Values are
 * opaque arrays of words. A caller uses only the methods that fit the function.
 */
public interface Operation {
  /** The length of the byte strings that {@link #read} takes. */
  int inputLength();

  long[] apply(long[] a, long @Nullable [] b);

  /** Runs an operation from bytes to words. */
  long[] read(byte[] bytes);

  /** Runs an operation from words to bytes. */
  byte[] write(long[] a);

  /**
   * Runs an operation from many items to one. Long lists may go in parts, whose results {@code
   * combine} joins. {@code bs} is empty if the operation has one input.
   */
  long[] fold(List<long[]> as, List<long[]> bs, Operation combine);

  /** Runs an operation that takes nothing. */
  default long[] constant() {
    return apply(new long[0]);
  }

  default long[] apply(long[] a) {
    return apply(a, null);
  }

  /** Runs an operation whose result is true or false. */
  default boolean test(long[] a, long[] b) {
    return apply(a, b)[0] != 0;
  }

  /** Like {@link #apply(long[], long[])} on each pair, several at a time where the CPU can. */
  default List<long[]> applyEach(List<long[]> as, List<long[]> bs) {
    requireSameLength(as, bs);
    return IntStream.range(0, as.size()).mapToObj(i -> apply(as.get(i), bs.get(i))).toList();
  }

  /** Like {@link #read} on each string, all of {@link #inputLength} bytes. */
  default List<long[]> readEach(List<byte[]> strings) {
    return strings.stream().map(this::read).toList();
  }

  /** Like {@link #write} on each value. */
  default List<byte[]> writeEach(List<long[]> values) {
    return values.stream().map(this::write).toList();
  }

  /** Refuses two lists whose items cannot be paired off. */
  static void requireSameLength(List<?> as, List<?> bs) {
    if (as.size() != bs.size()) {
      throw new IllegalArgumentException(
          "the two lists must be equally long, but have " + as.size() + " and " + bs.size());
    }
  }
}

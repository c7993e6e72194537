package dev.pairlock.internal.scheme;

import dev.pairlock.pairing.Point;
import dev.pairlock.pairing.PointGroup;

/** Points as {@code 04 || x || y}, the only form that the outside standards take. */
public final class Uncompressed {
  /** The first byte. */
  public static final byte PREFIX = 4;

  private Uncompressed() {}

  /** The bytes of a point. */
  public static int length(PointGroup<?> group) {
    return 2 * group.encodedLength() - 1;
  }

  /**
   * The point, which is never the identity.
   *
   * @throws IllegalArgumentException with the check that failed
   */
  public static <P extends Point<P>> P decode(PointGroup<P> group, byte[] bytes) {
    int length = length(group);
    if (bytes.length != length || bytes[0] != PREFIX) {
      throw new IllegalArgumentException("its point is not " + length + " bytes that begin 04");
    }
    return group.decode(bytes);
  }
}

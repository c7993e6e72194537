package dev.pairlock.internal.group;

import dev.pairlock.internal.field.Field;
import dev.pairlock.internal.field.Value;
import java.util.List;

/**
 * The point (x/z², y/z³), or the identity if z is zero. A normal one has z = 1, or is (0, 1, 0).
 */
public record CurvePoint(Value x, Value y, Value z) {
  public static CurvePoint affine(Value x, Value y) {
    return new CurvePoint(x, y, x.field().one());
  }

  public static CurvePoint identity(Field field) {
    return new CurvePoint(field.zero(), field.one(), field.zero());
  }

  /** From three of the values. */
  public static CurvePoint of(List<Value> values, int from) {
    return new CurvePoint(values.get(from), values.get(from + 1), values.get(from + 2));
  }

  public List<Value> values() {
    return List.of(x, y, z);
  }

  public boolean isIdentity() {
    return z.isZero();
  }

  public CurvePoint normal() {
    if (isIdentity()) {
      return identity(z.field());
    }
    Value inverse = z.inverse();
    Value square = inverse.square();
    return affine(x.times(square), y.times(square.times(inverse)));
  }

  /** The image (xu², yu³) on an isomorphic curve. */
  public CurvePoint scaled(Value u) {
    Value square = u.square();
    return new CurvePoint(x.times(square), y.times(square.times(u)), z);
  }

  /** For two normal points. */
  public boolean isEqualTo(CurvePoint other) {
    return z.isEqualTo(other.z) && x.isEqualTo(other.x) && y.isEqualTo(other.y);
  }
}

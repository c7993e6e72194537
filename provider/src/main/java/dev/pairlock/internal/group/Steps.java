package dev.pairlock.internal.group;

import dev.pairlock.internal.field.Value;
import java.util.Optional;

/** A curve's group law with the lines that it draws, as Miller's loop needs it. */
public interface Steps {
  /** The function cy·y + cx·x + c0, where cy is not zero. */
  public record Line(Value cy, Value cx, Value c0) {}

  /** A sum, and the line through the two points unless that is vertical. */
  public record Step(CurvePoint sum, Optional<Line> line) {}

  CurvePoint identity();

  CurvePoint negate(CurvePoint p);

  Step tangent(CurvePoint p);

  Step chord(CurvePoint p, CurvePoint q);
}

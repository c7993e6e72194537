package dev.pairlock.internal.engine.prime;

import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Steps;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lets a second walk from the very same points reuse the lines of the first. Not thread-safe. */
final class RememberedSteps implements Steps {
  private final Steps curve;
  private final Map<CurvePoint, CurvePoint> negatives = new HashMap<>();
  private final Map<List<CurvePoint>, Step> steps = new HashMap<>();

  RememberedSteps(Steps curve) {
    this.curve = curve;
  }

  @Override
  public CurvePoint identity() {
    return curve.identity();
  }

  @Override
  public CurvePoint negate(CurvePoint p) {
    return negatives.computeIfAbsent(p, curve::negate);
  }

  @Override
  public Step tangent(CurvePoint p) {
    return steps.computeIfAbsent(List.of(p), key -> curve.tangent(p));
  }

  @Override
  public Step chord(CurvePoint p, CurvePoint q) {
    return steps.computeIfAbsent(List.of(p, q), key -> curve.chord(p, q));
  }
}

package dev.pairlock.internal.engine.prime;

import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Weierstrass.Line;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A point over the whole field, at which Miller's loop evaluates the lines of another.
 *
 * <p>For k = 1 the point may lie on such a line. The line then gives its leading coefficient in
 * powers of x - x₀, and the product of those is the value of the whole function.
 */
final class Site {
  private final UnaryOperator<Value> embed;
  private final boolean dropsScales;
  private final Value x;
  private final Value y;
  private final Value xTimesRoot;
  private final Value rootSquared;
  private final Value rootCubed;

  /**
   * @param embed from the field of the lines' coefficients
   * @param root the twist's w if the lines are on the twist, or else one
   * @param dropsScales whether a factor from the lines' field may be lost
   */
  Site(CurvePoint point, UnaryOperator<Value> embed, Value root, boolean dropsScales) {
    this.embed = embed;
    this.dropsScales = dropsScales;
    x = point.x();
    y = point.y();
    xTimesRoot = x.times(root);
    rootSquared = root.square();
    rootCubed = rootSquared.times(root);
  }

  /** Of the monic line that meets the curve where these three points' verticals do. */
  Fraction line(Line line, List<CurvePoint> points) {
    Value cy = embed.apply(line.cy());
    Value value =
        cy.times(y)
            .plus(embed.apply(line.cx()).times(xTimesRoot))
            .plus(embed.apply(line.c0()).times(rootCubed));
    if (vanishes(value)) {
      // The line times its mirror image, which is 2y here, is the product of those verticals.
      return points.stream()
          .map(this::vertical)
          .reduce(Fraction.of(y.times(2)).inverse(), Fraction::times);
    }
    return scaled(value, cy);
  }

  /** Through the identity, one. */
  Fraction vertical(CurvePoint point) {
    if (point.isIdentity()) {
      return one();
    }
    Value zz = embed.apply(point.z().square());
    Value value = zz.times(x).minus(embed.apply(point.x()).times(rootSquared));
    return vanishes(value) ? one() : scaled(value, zz);
  }

  Fraction one() {
    return Fraction.of(x.field().one());
  }

  private boolean vanishes(Value value) {
    return x.field().degree() == 1 && value.isZero();
  }

  private Fraction scaled(Value value, Value scale) {
    return dropsScales ? Fraction.of(value) : new Fraction(value, scale);
  }
}

package dev.pairlock.internal.engine.prime;

import static java.util.Objects.requireNonNull;

import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.Units;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The towers of the tuned curves, whose top root is the x of the curve's named parameters. */
public final class TunedTowers {
  /** A root of this degree of {@code constant + sign * (the root below)}. */
  private record Root(int degree, int constant, int sign) {}

  /**
   * The twist's w is this power of x, times that of the lowest root. Roots go from the top down.
   */
  private record Layout(int topPower, int lowestPower, List<Root> roots) {}

  private static final Root SQUARE = new Root(2, 0, 1);
  private static final Root CUBE = new Root(3, 0, 1);

  private static final Map<String, Layout> LAYOUTS =
      Map.of(
          "BLS12-381",
          layout(-1, 0, SQUARE, new Root(3, 1, 1)),
          "BLS12-461",
          layout(-1, 0, SQUARE, new Root(3, 1, 1)),
          "BN254",
          layout(1, 0, SQUARE, new Root(3, 9, 1)),
          "BN462",
          layout(1, 0, SQUARE, new Root(3, 2, 1)),
          "SM9",
          layout(-1, 0, CUBE, SQUARE),
          "KSS16-339",
          layout(-3, 0, SQUARE, SQUARE, SQUARE),
          "KSS18-508",
          layout(1, 0, SQUARE, CUBE),
          "BLS24-509",
          layout(-5, 0, SQUARE, CUBE, new Root(2, 1, 1)),
          "BLS48-581",
          layout(
              1,
              1,
              new Root(2, 0, -1),
              new Root(3, 0, -1),
              new Root(2, 0, -1),
              new Root(2, -1, -1)));

  private TunedTowers() {}

  /** Curves with k = 2 need no entry. */
  public static boolean has(String name) {
    return LAYOUTS.containsKey(name);
  }

  public static Tower of(String name, PrimeCurve curve) {
    return tower(curve.fk.degree() == 2 ? layout(1, 0) : requireNonNull(LAYOUTS.get(name)), curve);
  }

  private static Layout layout(int topPower, int lowestPower, Root... roots) {
    return new Layout(topPower, lowestPower, List.of(roots));
  }

  private static Tower tower(Layout layout, PrimeCurve curve) {
    Extension fk = curve.fk;
    List<Tower.Storey> storeys = new ArrayList<>();
    Value root = fk.monomial(1);
    int left = fk.degree();
    for (Root above : layout.roots) {
      storeys.add(0, new Tower.Storey(root, above.degree));
      root = power(root, above.degree).minus(fk.of(above.constant)).times(fk.of(above.sign));
      left /= above.degree;
    }
    storeys.add(0, new Tower.Storey(root, left));
    Value w = power(fk.monomial(1), layout.topPower).times(power(root, layout.lowestPower));
    return new Tower(curve, storeys, curve.twist.subfield.field().degree(), w);
  }

  private static Value power(Value base, int exponent) {
    return Units.all((Extension) base.field()).power(base, BigInteger.valueOf(exponent));
  }
}

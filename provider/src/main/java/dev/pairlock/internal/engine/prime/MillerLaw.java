package dev.pairlock.internal.engine.prime;

import dev.pairlock.general.Denominators;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.internal.engine.Recipe;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Law;
import dev.pairlock.internal.group.Multiples;
import dev.pairlock.internal.group.Steps;
import dev.pairlock.internal.group.Steps.Line;
import dev.pairlock.internal.group.Steps.Step;
import dev.pairlock.internal.group.Units;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The pairs (nP, f<sub>n,P</sub>) form a group, so Miller's algorithm is scalar multiplication in
 * it, by any method: Enge and Milan, section 3.
 *
 * <p>Boxall's variant also holds the function times the vertical at nP, which is
 * 1/f<sub>-n,P</sub>. A step from either form to the other takes one line and no vertical.
 */
record MillerLaw(Steps curve, Site site, Denominators denominators) implements Law<MillerLaw.Walk> {
  /** A point, and its function's value at the site. */
  record Walk(CurvePoint point, Fraction value, boolean hasVertical) {}

  Walk start(CurvePoint p) {
    return new Walk(p, site.one(), false);
  }

  /** The sum of the multiples of these walks, with the function in its plain form. */
  Walk walk(MillerLoop loop, List<Walk> bases, List<BigInteger> multipliers) {
    List<Multiples.Term<Walk>> terms =
        IntStream.range(0, bases.size())
            .mapToObj(
                i ->
                    new Multiples.Term<>(
                        multipliers.get(i).signum() < 0 ? negate(bases.get(i)) : bases.get(i),
                        Recipe.digits(loop, multipliers.get(i).abs())))
            .toList();
    return plain(Multiples.interleave(this, terms));
  }

  Walk plain(Walk walk) {
    return inForm(walk, false);
  }

  @Override
  public Walk identity() {
    return start(curve.identity());
  }

  @Override
  public Walk add(Walk a, Walk b) {
    Walk first = denominators == Denominators.BOXALL ? a : plain(a);
    return join(first, inForm(b, first.hasVertical), curve.chord(a.point, b.point));
  }

  @Override
  public Walk twice(Walk a) {
    Walk first = denominators == Denominators.BOXALL ? a : plain(a);
    return join(first, first, curve.tangent(a.point));
  }

  /** Without denominators, the conjugate serves as the inverse. */
  @Override
  public Walk negate(Walk a) {
    Fraction inverse =
        denominators == Denominators.ELIMINATED
            ? a.value.map(Units.cyclotomic(site.fk())::negate)
            : a.value.inverse();
    return new Walk(curve.negate(a.point), inverse, !a.hasVertical);
  }

  /** For two walks in the same form. */
  private Walk join(Walk a, Walk b, Step step) {
    Fraction product = a.value.times(b.value);
    if (step.line().isEmpty()) {
      // If the points cancel, their line is vertical. If one is the identity, there is none.
      Walk joined = new Walk(a.point, product, a.hasVertical);
      return step.sum().isIdentity()
          ? new Walk(step.sum(), inForm(joined, !a.hasVertical).value, false)
          : new Walk(step.sum(), product, a.hasVertical);
    }
    Line line = step.line().orElseThrow();
    List<CurvePoint> points = List.of(a.point, b.point, step.sum());
    if (!a.hasVertical) {
      return new Walk(step.sum(), product.times(site.line(line, points)), true);
    }
    Line mirrored = new Line(line.cy(), line.cx().negate(), line.c0().negate());
    return new Walk(step.sum(), product.over(site.line(mirrored, points)), false);
  }

  private Walk inForm(Walk walk, boolean hasVertical) {
    if (walk.hasVertical == hasVertical || denominators == Denominators.ELIMINATED) {
      return new Walk(walk.point, walk.value, hasVertical);
    }
    Fraction vertical = site.vertical(walk.point);
    return new Walk(
        walk.point,
        hasVertical ? walk.value.times(vertical) : walk.value.over(vertical),
        hasVertical);
  }
}

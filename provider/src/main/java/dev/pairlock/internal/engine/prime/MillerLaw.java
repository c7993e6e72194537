package dev.pairlock.internal.engine.prime;

import dev.pairlock.general.Denominators;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.internal.engine.Recipe;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Law;
import dev.pairlock.internal.group.Multiples;
import dev.pairlock.internal.group.Weierstrass;
import dev.pairlock.internal.group.Weierstrass.Line;
import dev.pairlock.internal.group.Weierstrass.Step;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The pairs (nP, f<sub>n,P</sub>) form a group, so Miller's algorithm is scalar multiplication in
 * it, by any method: Enge and Milan, section 3.
 *
 * <p>Boxall's variant also holds the function times the vertical at nP, which is
 * 1/f<sub>-n,P</sub>. A step from either form to the other takes one line and no vertical.
 */
record MillerLaw(Weierstrass curve, Extension fk, List<Site> sites, Denominators denominators)
    implements Law<MillerLaw.Walk> {
  /** A point, and its function's value at each site. */
  record Walk(CurvePoint point, List<Fraction> values, boolean hasVertical) {
    Walk map(UnaryOperator<CurvePoint> onPoint, UnaryOperator<Fraction> onValue) {
      return new Walk(onPoint.apply(point), values.stream().map(onValue).toList(), hasVertical);
    }
  }

  Walk start(CurvePoint p) {
    return new Walk(p, sites.stream().map(Site::one).toList(), false);
  }

  /** The sum of the multiples of these points, with the function in its plain form. */
  Walk walk(MillerLoop loop, List<CurvePoint> points, List<BigInteger> multipliers) {
    List<Multiples.Term<Walk>> terms =
        IntStream.range(0, points.size())
            .filter(i -> multipliers.get(i).signum() != 0)
            .mapToObj(
                i -> {
                  Walk base = start(points.get(i));
                  return new Multiples.Term<>(
                      multipliers.get(i).signum() < 0 ? negate(base) : base,
                      Recipe.digits(loop, multipliers.get(i).abs()));
                })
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
    UnaryOperator<Fraction> invert =
        denominators == Denominators.ELIMINATED
            ? f -> f.map(value -> fk.frobenius(value, fk.degree() / 2))
            : Fraction::inverse;
    Walk negated = a.map(curve::negate, invert);
    return new Walk(negated.point, negated.values, !a.hasVertical);
  }

  /** For two walks in the same form. */
  private Walk join(Walk a, Walk b, Step step) {
    List<Fraction> product =
        IntStream.range(0, sites.size())
            .mapToObj(i -> a.values.get(i).times(b.values.get(i)))
            .toList();
    if (step.line().isEmpty()) {
      // If the points cancel, their line is vertical. If one is the identity, there is none.
      Walk joined = new Walk(a.point, product, a.hasVertical);
      return step.sum().isIdentity()
          ? new Walk(step.sum(), inForm(joined, !a.hasVertical).values, false)
          : new Walk(step.sum(), product, a.hasVertical);
    }
    Line line = step.line().orElseThrow();
    Line mirrored = new Line(line.cy(), line.cx().negate(), line.c0().negate());
    List<CurvePoint> points = List.of(a.point, b.point, step.sum());
    List<Fraction> values =
        atEachSite(
            product,
            (f, site) ->
                a.hasVertical
                    ? f.over(site.line(mirrored, points))
                    : f.times(site.line(line, points)));
    return new Walk(step.sum(), values, !a.hasVertical);
  }

  private Walk inForm(Walk walk, boolean hasVertical) {
    if (walk.hasVertical == hasVertical || denominators == Denominators.ELIMINATED) {
      return new Walk(walk.point, walk.values, hasVertical);
    }
    List<Fraction> values =
        atEachSite(
            walk.values,
            (f, site) ->
                hasVertical
                    ? f.times(site.vertical(walk.point))
                    : f.over(site.vertical(walk.point)));
    return new Walk(walk.point, values, hasVertical);
  }

  private List<Fraction> atEachSite(
      List<Fraction> values, BiFunction<Fraction, Site, Fraction> step) {
    return IntStream.range(0, sites.size())
        .mapToObj(i -> step.apply(values.get(i), sites.get(i)))
        .toList();
  }
}

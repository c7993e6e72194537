package dev.pairlock.generator.formulas;

import dev.pairlock.generator.curve.Shapes;
import dev.pairlock.generator.curve.Twist;
import dev.pairlock.generator.language.Expr;
import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.language.Shape;
import dev.pairlock.generator.language.Tuning;
import dev.pairlock.generator.math.Equation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The kernels of Miller's loop, in projective or in affine coordinates. */
record MillerSteps(Equation twisted, Twist twist, Shapes shapes, Tuning tuning) {
  List<Kernel> kernels() {
    List<Kernel> all = new ArrayList<>(tuning.affineSteps() ? affine() : projective());
    all.add(
        define(
            "evaluate",
            k -> {
              Line terms =
                  Line.of(k.inputs("line", shapes.line())).at(Point.of(k.inputs("p", shapes.g1())));
              k.outputs("out", shapes.line(), terms.coefficients());
            }));
    all.add(
        define(
            "multiply_by_line",
            k -> {
              Expr f = k.input("f", shapes.fk());
              Line line = Line.of(k.inputs("line", shapes.line()));
              k.output(
                  "out",
                  shapes.fk(),
                  tuning.affineSteps()
                      ? line.pseudoSparseProduct(f, twist)
                      : f.times(line.value(twist)));
            }));
    return all;
  }

  private List<Kernel> projective() {
    Shape g2 = shapes.g2();
    return List.of(
        define(
            "doubling_step",
            k -> {
              var step = new GroupLaw(twisted).twice(Point.of(k.inputs("t", g2)));
              Line tangent = step.tangent().at(Point.of(k.inputs("p", shapes.g1())));
              k.outputs("twice", g2, step.twice().coordinates());
              k.outputs("tangent", shapes.line(), tangent.coefficients());
            }),
        define(
            "chord",
            k -> {
              Line chord = Line.through(Point.of(k.inputs("t", g2)), Point.of(k.inputs("q", g2)));
              k.outputs("out", shapes.line(), chord.coefficients());
            }));
  }

  /**
   * Points of G2 have Z = 1, and the point of G1 has Y = 1, so that one term of every line is 1:
   * Khandaker's thesis (2019), sections 3.3.1 and 8.3. Each quotient comes as a fraction over the
   * prime field, for the engine to invert.
   */
  private List<Kernel> affine() {
    Shape g2 = shapes.g2();
    return List.of(
        normalizing(shapes.g1(), Point::Y),
        normalizing(g2, Point::Z),
        scaling(shapes.g1()),
        scaling(g2),
        define(
            "tangent_slope",
            k -> {
              Point T = Point.of(k.inputs("t", g2));
              Expr a = T.Z().times(twisted.a());
              slope(k, T.X().square().times(3).plus(a).reduce(), T.Y().times(2));
            }),
        define(
            "chord_slope",
            k -> {
              Point T = Point.of(k.inputs("t", g2));
              Point Q = Point.of(k.inputs("q", g2));
              slope(k, Q.Y().minus(T.Y()), Q.X().minus(T.X()));
            }),
        define(
            "affine_step",
            k -> {
              Point T = Point.of(k.inputs("t", g2));
              Point Q = Point.of(k.inputs("q", g2));
              Expr slope =
                  k.input("numerator", shapes.fq()).times(k.input("factor", shapes.fp())).reduce();
              Expr x = slope.square().minus(T.X()).minus(Q.X()).reduce();
              Expr c = slope.times(T.X()).minus(T.Y()).reduce();
              k.outputs("sum", g2, List.of(x, c.minus(slope.times(x)), T.Z()));
              k.outputs("line", shapes.line(), List.of(slope.negate(), T.Z(), c));
            }));
  }

  private void slope(Kernel.Definition k, Expr rise, Expr run) {
    Expr.Fraction inverse = run.inverse();
    k.output("numerator", shapes.fq(), rise.times(inverse.numerator().narrow()));
    k.output("denominator", shapes.fp(), inverse.denominator());
  }

  private Kernel normalizing(Shape shape, Function<Point, Expr> divisor) {
    return define(
        "normalize_as_fraction",
        k -> {
          List<Expr> point = k.inputs("p", shape);
          Expr denominator = divisor.apply(Point.of(point));
          if (!shape.field().isPrime()) {
            Expr.Fraction inverse = denominator.inverse();
            point = point.stream().map(inverse.numerator().narrow()::times).toList();
            denominator = inverse.denominator();
          }
          k.outputs("numerators", shape, point);
          k.output("denominator", shapes.fp(), denominator);
        });
  }

  private Kernel scaling(Shape shape) {
    return define(
        "scale",
        k -> {
          List<Expr> point = k.inputs("p", shape);
          Expr factor = k.input("factor", shapes.fp());
          k.outputs("out", shape, point.stream().map(x -> x.times(factor)).toList());
        });
  }

  private Kernel define(String name, Consumer<Kernel.Definition> body) {
    return Kernel.define(name, tuning, body);
  }
}

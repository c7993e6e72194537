package dev.pairlock.generator.formulas;

import dev.pairlock.generator.curve.Endomorphism;
import dev.pairlock.generator.curve.Shapes;
import dev.pairlock.generator.language.Expr;
import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.language.Shape;
import dev.pairlock.generator.language.Tuning;
import dev.pairlock.generator.math.Equation;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The kernels that curves of every kind have, and ways to define more. */
public class CommonKernels {
  final Shapes shapes;
  final Tuning tuning;

  CommonKernels(Shapes shapes, Tuning tuning) {
    this.shapes = shapes;
    this.tuning = tuning;
  }

  /** Arithmetic modulo the group order. */
  public List<Kernel> scalars() {
    return ring(shapes.fr());
  }

  List<Kernel> ring(Shape field) {
    return List.of(
        binary("add", field, Expr::plus),
        binary("subtract", field, Expr::minus),
        unary("negate", field, Expr::negate),
        binary("multiply", field, Expr::times),
        unary("square", field, Expr::square));
  }

  List<Kernel> targetField(UnaryOperator<Expr> cyclotomicSquare) {
    Shape fk = shapes.fk();
    return List.of(
        binary("multiply", fk, Expr::times),
        unary("square", fk, Expr::square),
        unary("cyclotomic_square", fk, cyclotomicSquare),
        unary("conjugate", fk, f -> f.map(x -> x.frobenius(fk.size() / 2))),
        frobenius(fk),
        unary("frobenius_over_fq", fk, f -> f.map(x -> x.frobenius(shapes.fq().size()))));
  }

  Kernel frobenius(Shape field) {
    return unary("frobenius", field, f -> f.map(x -> x.frobenius(1)));
  }

  List<Kernel> group(Equation curve, Endomorphism map, Shape shape) {
    GroupLaw law = new GroupLaw(curve);
    return List.of(
        onPoints("add", shape, law::add),
        onPoint("twice", shape, p -> law.twice(p).twice()),
        onPoint("negate", shape, GroupLaw::negate),
        onPoint("endomorphism", shape, p -> GroupLaw.apply(map, p)));
  }

  Kernel unary(String name, Shape shape, UnaryOperator<Expr> formula) {
    return define(name, k -> k.output("out", shape, formula.apply(k.input("a", shape))));
  }

  Kernel binary(String name, Shape shape, BinaryOperator<Expr> formula) {
    return define(
        name, k -> k.output("out", shape, formula.apply(k.input("a", shape), k.input("b", shape))));
  }

  Kernel onPoints(String name, Shape shape, BinaryOperator<Point> formula) {
    return define(
        name,
        k -> {
          Point sum = formula.apply(Point.of(k.inputs("p", shape)), Point.of(k.inputs("q", shape)));
          k.outputs("out", shape, sum.coordinates());
        });
  }

  Kernel onPoint(String name, Shape shape, UnaryOperator<Point> formula) {
    return define(
        name,
        k -> k.outputs("out", shape, formula.apply(Point.of(k.inputs("p", shape))).coordinates()));
  }

  Kernel define(String name, Consumer<Kernel.Definition> body) {
    return Kernel.define(name, tuning, body);
  }

  @SafeVarargs
  static List<Kernel> join(List<Kernel>... lists) {
    Stream.Builder<Kernel> all = Stream.builder();
    for (List<Kernel> list : lists) {
      list.forEach(all);
    }
    return all.build().toList();
  }
}

package dev.pairlock.generator.formulas;

import dev.pairlock.generator.curve.Shapes;
import dev.pairlock.generator.curve.SupersingularCurve;
import dev.pairlock.generator.language.Expr;
import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.language.Shape;
import dev.pairlock.generator.language.Tuning;
import dev.pairlock.generator.math.Equation;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.wide.WideLayout;
import java.math.BigInteger;
import java.util.List;

/** Every kernel that the C++ templates expect of an engine for embedding degree two. */
public final class SupersingularKernels extends CommonKernels {
  /** In a wide field, a product always costs more than the sums that save it. */
  public static final Tuning KARATSUBA = new Tuning(0, 0, Tuning.Method.KARATSUBA, false, 0);

  private final SupersingularCurve curve;

  public SupersingularKernels(SupersingularCurve curve) {
    super(curve.shapes(), KARATSUBA);
    this.curve = curve;
  }

  /** What needs no curve: arithmetic modulo any odd p, and one long formula. */
  public static List<Kernel> ofField(BigInteger p) {
    Field fp = Field.modulo(p);
    CommonKernels common = new CommonKernels(Shapes.of(fp, fp, fp, fp), KARATSUBA);
    Shape point = common.shapes.g1();
    Kernel sum = common.onPoints("add", point, new GroupLaw(new Equation(fp.of(0), fp.of(1)))::add);
    return join(common.ring(common.shapes.fp()), List.of(sum));
  }

  public List<Kernel> all() {
    return join(
        ring(shapes.fp()),
        group(curve.equation(), curve.frobenius(1), shapes.g1()),
        group(curve.twisted(), curve.frobenius(-1), shapes.g2()),
        List.of(
            onPoints("add_affine", shapes.g1(), new GroupLaw(curve.equation())::addAffine),
            onPoints("add_affine", shapes.g2(), new GroupLaw(curve.twisted())::addAffine),
            define(
                "distort",
                k ->
                    k.outputs(
                        "out",
                        shapes.g2(),
                        distort(Point.of(k.inputs("p", shapes.g1()))).coordinates()))),
        targetField(Expr::square),
        new MillerSteps(curve.twisted(), curve.twist(), shapes, tuning).kernels(),
        lucas());
  }

  /**
   * On y² = x³ + ax, the map (-x, iy). On y² = x³ + 1, (ζx, y) is not in G2. Its part in G1 pairs
   * to one, and the rest is half of it less its conjugate. This is that difference, an isogeny of
   * degree three, and the engine halves it.
   */
  private Point distort(Point P) {
    if (!curve.equation().a().isZero()) {
      return GroupLaw.negate(P);
    }
    Expr YY = P.Y().square();
    Expr ZZ = P.Z().square();
    return new Point(
        P.X().times(YY.plus(ZZ.times(3)).reduce()),
        P.Y().times(ZZ.times(9).minus(YY).reduce()).reduce().times(curve.rootOfThree().inverse()),
        P.Z().times(YY.minus(ZZ).reduce()).times(3));
  }

  /**
   * The steps of {@code native/src/pairing/lucas.hpp}. With u and v for the real parts of the
   * powers k and k + 1 of a + bi, those of 2k and 2k + 1 are 2u² - 1 and 2uv - a, and v = au - b
   * Im.
   */
  private List<Kernel> lucas() {
    Shape fp = shapes.fp();
    BigInteger p = curve.fp().p();
    // A reduction and one more term, which need not be shrunk.
    Shape trace =
        new Shape(
            "Trace", curve.fp(), 1, p.multiply(BigInteger.valueOf(2L * WideLayout.of(p).limit())));
    return List.of(
        define(
            "unit_as_fraction",
            k -> {
              List<Expr> f = k.input("f", shapes.fk()).parts();
              Expr first = f.get(0).square();
              Expr second = f.get(1).square();
              k.output("a", fp, first.minus(second));
              k.output("b", fp, f.get(0).times(f.get(1)).times(-2));
              k.output("norm", fp, first.plus(second));
            }),
        define(
            "lucas_step",
            k -> {
              Expr u = k.input("u", trace);
              Expr v = k.input("v", trace);
              k.output("even", trace, u.square().times(2).plus(-1));
              k.output("odd", trace, u.times(v).times(2).minus(k.input("a", fp)));
            }),
        define(
            "unit_from_ladder",
            k -> {
              Expr u = k.input("u", trace);
              Expr v = k.input("v", trace);
              Expr rise = k.input("a", fp).times(u).minus(v).reduce();
              k.outputs("out", shapes.fk(), List.of(u, rise.times(k.input("inverse_of_b", fp))));
            }));
  }
}

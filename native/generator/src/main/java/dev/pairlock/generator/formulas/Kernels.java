package dev.pairlock.generator.formulas;

import dev.pairlock.generator.curve.Curve;
import dev.pairlock.generator.curve.Group;
import dev.pairlock.generator.curve.Shapes;
import dev.pairlock.generator.curve.SwuMap;
import dev.pairlock.generator.language.Expr;
import dev.pairlock.generator.language.Kernel;
import dev.pairlock.generator.language.Shape;
import dev.pairlock.generator.language.Tuning;
import dev.pairlock.generator.math.Value;
import java.math.BigInteger;
import java.util.List;

/** Every kernel that the C++ templates expect of an engine, with the formula behind it. */
public final class Kernels extends CommonKernels {
  private final Curve curve;

  public Kernels(Curve curve, Tuning tuning) {
    super(Shapes.of(curve), tuning);
    this.curve = curve;
  }

  /** For an engine whose stored coefficients are at most this limit. */
  public List<Kernel> all(BigInteger storedLimit) {
    return join(coordinateFields(), chains(storedLimit.shiftLeft(1)), groupsAndPairing());
  }

  /** Arithmetic on coordinates, which hashing and encoding need. */
  private List<Kernel> coordinateFields() {
    return join(
        ring(shapes.fp()),
        ring(shapes.fq()),
        extension(shapes.fq()),
        List.of(frobenius(shapes.fq())),
        besideCoordinates(curve.g1(), shapes.g1()),
        besideCoordinates(curve.g2(), shapes.g2()));
  }

  /** The kernels on points that are only used together with arithmetic on their coordinates. */
  private List<Kernel> besideCoordinates(Group group, Shape shape) {
    Kernel addAffine = onPoints("add_affine", shape, new GroupLaw(group.equation())::addAffine);
    return group.map() instanceof SwuMap map
        ? List.of(
            onPoint("isogeny", shape, p -> new Isogeny(map).apply(p.X(), p.Y(), p.Z())), addAffine)
        : List.of(addAffine);
  }

  public List<Kernel> groupsAndPairing() {
    return join(
        group(curve.g1().equation(), curve.g1().endomorphism(), shapes.g1()),
        group(curve.g2().equation(), curve.g2().endomorphism(), shapes.g2()),
        targetField(Cyclotomic.of(curve)::square),
        tuning.compressedRun() > 0 && curve.twist().degree() == 6 ? compression() : List.of(),
        extension(shapes.fk()),
        new MillerSteps(curve.g2().equation(), curve.twist(), shapes, tuning).kernels());
  }

  /** For long chains of products, whose links need not each be shrunk to the usual limit. */
  private List<Kernel> chains(BigInteger looseLimit) {
    Shape loose = shapes.loose().upTo(looseLimit);
    return List.of(
        binary("multiply", loose, Expr::times),
        unary("square", loose, Expr::square),
        define("tighten", k -> k.output("out", shapes.fp(), k.input("a", loose))));
  }

  /** Multiplies each element by a constant, which carries it to another Montgomery radix. */
  public Kernel rescale(String name, Shape from, Shape to, Value factor) {
    return define(
        name,
        k -> k.outputs("out", to, k.inputs("a", from).stream().map(a -> a.times(factor)).toList()));
  }

  /** What takes an inversion or a square root in an extension down to the prime field. */
  private List<Kernel> extension(Shape field) {
    return List.of(
        define(
            "invert_as_fraction",
            k -> {
              Expr.Fraction inverse = k.input("a", field).inverse();
              k.output("numerator", field, inverse.numerator());
              k.output("denominator", shapes.fp(), inverse.denominator());
            }),
        define(
            "scale",
            k -> k.output("out", field, k.input("a", field).times(k.input("b", shapes.fp())))));
  }

  private List<Kernel> compression() {
    Cyclotomic formulas = Cyclotomic.of(curve);
    Shape compressed = shapes.compressed();
    return List.of(
        define(
            "compress",
            k -> k.outputs("out", compressed, formulas.compress(k.input("f", shapes.fk())))),
        define(
            "compressed_square",
            k ->
                k.outputs("out", compressed, formulas.squareCompressed(k.inputs("c", compressed)))),
        define(
            "missing_as_fraction",
            k -> {
              Cyclotomic.Missing missing = formulas.missing(k.inputs("c", compressed));
              k.outputs("numerators", shapes.pair(), missing.numerators());
              k.output("denominator", shapes.fp(), missing.denominator());
            }),
        define(
            "decompress",
            k ->
                k.output(
                    "out",
                    shapes.fk(),
                    formulas.decompress(
                        k.inputs("c", compressed),
                        k.inputs("numerators", shapes.pair()),
                        k.input("factor", shapes.fp())))));
  }
}

package dev.pairlock.generator.emit;

import dev.pairlock.generator.chain.Chain;
import dev.pairlock.generator.curve.Curve;
import dev.pairlock.generator.curve.Group;
import dev.pairlock.generator.curve.MillerLoop;
import dev.pairlock.generator.curve.Roots;
import dev.pairlock.generator.curve.Shapes;
import dev.pairlock.generator.curve.SvdwMap;
import dev.pairlock.generator.curve.SwuMap;
import dev.pairlock.generator.language.Shape;
import dev.pairlock.generator.math.Value;
import dev.pairlock.generator.plan.Layout;
import dev.pairlock.internal.integers.Lattice;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a curve's shapes and constants, which all back ends share. */
public final class CurveEmitter {
  /** RFC 9380's k: a hashed field element is within 2^-k of uniform. */
  private static final int MIN_HASH_SECURITY = 128;

  private final Curve curve;
  private final Shapes shapes;
  private final Layout words;
  private final Roots roots;
  private final Source out = new Source();

  private CurveEmitter(Curve curve) {
    this.curve = curve;
    this.shapes = Shapes.of(curve);
    this.roots = new Roots(curve.fq());
    this.words = Layout.words(curve.fp().p());
  }

  public static String emit(Curve curve) {
    return Source.header(
        new CurveEmitter(curve).declarations(), "engine/value.hpp", "group/link.hpp");
  }

  private Source declarations() {
    out.open("struct Curve {");
    out.line("static constexpr char kName[] = \"%s\";", curve.record().name());
    out.line("static constexpr char kPrimeHex[] = \"%x\";", curve.fp().p());
    out.line("static constexpr char kOrderHex[] = \"%x\";", curve.fr().p());
    out.line("static constexpr char kSecurityHex[] = \"%x\";", curve.record().securityBits());
    millerLoop();
    out.blank();

    shape(shapes.fr(), "Fr");
    shape(shapes.fp(), "Fp");
    shape(shapes.fq(), "Fq");
    shape(shapes.fk(), "Fk");
    shape(shapes.g1(), "Fp");
    shape(shapes.g2(), "Fq");
    shape(shapes.line(), "Fq");
    shape(shapes.compressed(), "Fq");
    shape(shapes.pair(), "Fq");
    shape(shapes.lanes(), "Fp");
    shape(shapes.loose(), "Fp");

    splits();
    constantsOf(shapes.fr(), () -> prime(shapes.fr()));
    constantsOf(shapes.fp(), this::baseField);
    constantsOf(shapes.fq(), this::twistField);
    constantsOf(shapes.fk(), this::targetGroup);
    constantsOf(shapes.g1(), () -> group(curve.g1(), shapes.g1(), shapes.fp()));
    constantsOf(shapes.g2(), () -> group(curve.g2(), shapes.g2(), shapes.fq()));
    return out.close("};");
  }

  private void shape(Shape shape, String field) {
    out.line(
        "struct %s { static constexpr int kSize = %d, kWords = %d; using Field = %s; };",
        shape.name(), shape.size(), Layout.words(shape.field().p()).limbs(), field);
  }

  private void constantsOf(Shape shape, Runnable members) {
    out.blank().open("struct %sConstants {", shape.name());
    members.run();
    out.close("};");
    out.line("static constexpr %1$sConstants of(%1$s) { return {}; }", shape.name());
  }

  private void prime(Shape shape) {
    BigInteger p = shape.field().p();
    BigInteger radix = Layout.words(p).radix();
    int security = Math.max(MIN_HASH_SECURITY, curve.record().securityBits());
    int chunkBytes = (p.bitLength() - 1) / Byte.SIZE;
    out.line("static constexpr int kBits = %d;", p.bitLength());
    out.line("static constexpr int kBytes = %d;", (p.bitLength() + 7) / Byte.SIZE);
    out.line("static constexpr int kHashBytes = %d;", (p.bitLength() + security + 7) / Byte.SIZE);
    out.line("static constexpr int kChunkBytes = %d;", chunkBytes);
    out.line(
        "static constexpr Words<%s::kWords> kModulus = {%s};",
        shape.name(), Cpp.limbs(Layout.words(p), p));
    out.line("static constexpr Word kNegatedInverse = 0x%x;", Layout.words(p).negatedInverse());
    element("kRadix", shape, shape.field().of(List.of(radix)));
    element("kChunkWeight", shape, shape.field().of(2).pow((long) chunkBytes * Byte.SIZE));
  }

  private void baseField() {
    prime(shapes.fp());
    element("kOne", shapes.fp(), curve.fp().of(1));
    element("kRadixSquared", shapes.fp(), curve.fp().of(List.of(words.radix().pow(2))));

    integer("kHalf", words.p().shiftRight(1));
    integer("kRootExponent", roots.exponent());
    element("kMinusOne", shapes.fp(), curve.fp().of(-1));
    elements("kRootFactors", shapes.fp(), roots.rootFactors(curve.fp()).stream());
    elements("kErrorFactors", shapes.fp(), roots.errorFactors(curve.fp()).stream());
  }

  /** The arrays have an entry for each subfield of even degree. */
  private void twistField() {
    element("kOne", shapes.fq(), curve.fq().of(1));
    elements("kNonSquares", shapes.fq(), roots.evenDegrees().stream().map(roots::nonSquare));
    elements("kImaginaries", shapes.fq(), roots.evenDegrees().stream().map(roots::imaginary));
    elements("kNormFactors", shapes.fq(), roots.evenDegrees().stream().map(roots::normFactor));
  }

  private void millerLoop() {
    MillerLoop loop = MillerLoop.of(curve.record().family());
    out.line("static constexpr bool kLoopIsNegative = %b;", loop.isNegative());
    array("int", "kLoopDigits", loop.digits());
    array("int", "kLoopEnding", loop.ending());
  }

  private void targetGroup() {
    element("kIdentity", shapes.fk(), curve.fk().of(1));
    out.line("using Split = %s;", splitOf(curve.g2()));
    chain("kHardPart", curve.hardPart());
    chain("kMembership", curve.targetMembership());
  }

  private void group(Group group, Shape point, Shape field) {
    Value zero = group.field().of(0);
    Value one = group.field().of(1);
    element("kGenerator", point, group.generator().x(), group.generator().y(), one);
    element("kIdentity", point, zero, one, zero);
    if (group.equation().a().isZero()) {
      element("kB", field, group.equation().b());
    } else {
      element("kA", field, group.equation().a());
    }
    if (group.membership() != null) {
      chain("kMembership", group.membership());
    }
    out.line("static constexpr int kDoublingsToOddOrder = %d;", group.doublings());
    chain("kClearing", group.clearing());
    out.line("using Split = %s;", splitOf(group));

    if (group.map() instanceof SwuMap map) {
      element("kSwuZ", field, map.z());
      element(
          "kSwuRoot",
          field,
          map.z().times(roots.nonSquare(group.field().size()).in(group.field())).squareRoot());
      element("kSwuA", field, map.a());
      element("kSwuB", field, map.b());
    } else if (group.map() instanceof SvdwMap map) {
      element("kSvdwZ", field, map.z());
      element("kSvdwC1", field, map.c1());
      element("kSvdwC2", field, map.c2());
      element("kSvdwC3", field, map.c3());
      element("kSvdwC4", field, map.c4());
    }
  }

  private void array(String type, String name, List<?> entries) {
    out.line(
        "static constexpr std::array<%s, %d> %s = {%s};",
        type, entries.size(), name, Cpp.braces(entries.stream()));
  }

  private void chain(String name, Chain chain) {
    Stream<String> links =
        chain.links().stream()
            .map(
                l ->
                    "{Link::%s, %d, %d, %d}"
                        .formatted(Cpp.constantName(l.operation()), l.out(), l.a(), l.b()));
    out.line(
        "static constexpr Chain<%d, %d> %s = {{%s}};",
        chain.registers(), chain.links().size(), name, Cpp.braces(links));
  }

  /**
   * Frobenius splits scalars in as many ways as its lattice has dimensions, or in a divisor of
   * that.
   */
  private void splits() {
    split(splitOf(curve.g1()), curve.g1().lattice(), 1);
    Lattice full = curve.g2().lattice();
    List<Integer> choices =
        IntStream.rangeClosed(1, full.dimension())
            .filter(n -> full.dimension() % n == 0)
            .boxed()
            .toList();
    for (int ways : choices) {
      split("Split" + ways, full.coarser(ways), full.dimension() / ways);
    }
    out.open("static void for_each_split(auto visit) {");
    choices.forEach(ways -> out.line("visit(Split%d{});", ways));
    out.close("}");
  }

  private String splitOf(Group group) {
    int ways = curve.record().tunings().ways();
    return group.field().isPrime()
        ? "SplitInG1"
        : "Split" + (ways > 0 ? ways : group.lattice().dimension());
  }

  /** One part lies {@code stride} applications of the endomorphism after the last. */
  private void split(String name, Lattice lattice, int stride) {
    out.blank().open("struct %s {", name).line("static constexpr int kStride = %d;", stride);
    int partWords = (lattice.partBits() + Layout.WORD_BITS - 1) / Layout.WORD_BITS;
    int roundingWords = Layout.words(curve.fr().p()).limbs() + 1;
    out.line("static constexpr int kDimension = %d;", lattice.dimension());
    out.line("static constexpr int kPartBits = %d;", lattice.partBits());
    out.line(
        "static constexpr Words<%d> kRounding[] = %s;",
        roundingWords, integers(lattice.rounding(roundingWords * Layout.WORD_BITS), roundingWords));
    out.line(
        "static constexpr Words<%d> kBasis[][kDimension] = %s;",
        partWords, Cpp.braces(lattice.basis().stream().map(row -> integers(row, partWords))));
    out.close("};");
  }

  /** Negative integers come out in two's complement. */
  private String integers(List<BigInteger> values, int count) {
    return Cpp.braces(values.stream().map(x -> "{" + Cpp.limbs(words, x, count) + "}"));
  }

  private void integer(String name, BigInteger x) {
    out.line("static constexpr Words<Fp::kWords> %s = {%s};", name, Cpp.limbs(words, x));
  }

  private void element(String name, Shape shape, Value... elements) {
    out.line("static constexpr Stored<%s> %s = %s;", shape.name(), name, stored(elements));
  }

  private void elements(String name, Shape shape, Stream<Value> elements) {
    array(
        "Stored<" + shape.name() + ">",
        name,
        elements.map(x -> stored(shape.field().embed(x))).toList());
  }

  private static String stored(Value... elements) {
    Layout layout = Layout.words(elements[0].field().p());
    Stream<BigInteger> coefficients = Stream.of(elements).flatMap(e -> e.coefficients().stream());
    return "{"
        + Cpp.braces(coefficients.map(c -> "{" + Cpp.limbs(layout, layout.toMontgomery(c)) + "}"))
        + "}";
  }
}

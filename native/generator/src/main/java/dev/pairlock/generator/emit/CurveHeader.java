package dev.pairlock.generator.emit;

import dev.pairlock.generator.chain.Chain;
import dev.pairlock.generator.curve.MillerLoop;
import dev.pairlock.generator.curve.Roots;
import dev.pairlock.generator.curve.Shapes;
import dev.pairlock.generator.curve.SvdwMap;
import dev.pairlock.generator.language.Shape;
import dev.pairlock.generator.math.AffinePoint;
import dev.pairlock.generator.math.Field;
import dev.pairlock.generator.math.Value;
import dev.pairlock.generator.plan.Layout;
import dev.pairlock.internal.integers.Lattice;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/** The parts of {@code curve.hpp} that curves of every kind have. */
abstract class CurveHeader {
  /** RFC 9380's k: a hashed field element is within 2^-k of uniform. */
  private static final int MIN_HASH_SECURITY = 128;

  final Source out = new Source();
  final Shapes shapes;
  private final int securityBits;
  private final Layout words;

  CurveHeader(Shapes shapes, int securityBits) {
    this.shapes = shapes;
    this.securityBits = securityBits;
    words = Layout.words(shapes.fp().field().p());
  }

  /** An element x of this field is stored as x times this. */
  BigInteger radix(Field field) {
    return Layout.words(field.p()).radix();
  }

  int storedWords(Field field) {
    return Layout.words(field.p()).limbs();
  }

  void begin(String name, MillerLoop loop) {
    out.open("struct Curve {");
    out.line("static constexpr char kName[] = \"%s\";", name);
    out.line("static constexpr char kPrimeHex[] = \"%x\";", words.p());
    out.line("static constexpr char kOrderHex[] = \"%x\";", shapes.fr().field().p());
    out.line("static constexpr char kSecurityHex[] = \"%x\";", securityBits);
    out.line("static constexpr bool kLoopIsNegative = %b;", loop.isNegative());
    array("int", "kLoopDigits", loop.digits());
    array("int", "kLoopEnding", loop.ending());
    out.blank();
  }

  String end() {
    return Source.header(out.close("};"), "engine/value.hpp", "group/link.hpp");
  }

  void baseField(Roots roots) {
    Field fp = shapes.fp().field();
    prime(shapes.fp());
    element("kOne", shapes.fp(), fp.of(1));
    element("kRadixSquared", shapes.fp(), fp.of(List.of(radix(fp).pow(2))));

    integer("kHalf", words.p().shiftRight(1));
    integer("kRootExponent", roots.exponent());
    element("kMinusOne", shapes.fp(), fp.of(-1));
    elements("kRootFactors", shapes.fp(), roots.rootFactors(fp).stream());
    elements("kErrorFactors", shapes.fp(), roots.errorFactors(fp).stream());
  }

  void points(AffinePoint generator, Shape point, Shape field) {
    Value zero = field.field().of(0);
    Value one = field.field().of(1);
    element("kGenerator", point, generator.x(), generator.y(), one);
    element("kIdentity", point, zero, one, zero);
    if (generator.curve().a().isZero()) {
      element("kB", field, generator.curve().b());
    } else {
      element("kA", field, generator.curve().a());
    }
  }

  void clearing(int doublings, Chain rest) {
    out.line("static constexpr int kDoublingsToOddOrder = %d;", doublings);
    chain("kClearing", rest);
  }

  void map(SvdwMap map, Shape field) {
    element("kSvdwZ", field, map.z());
    element("kSvdwC1", field, map.c1());
    element("kSvdwC2", field, map.c2());
    element("kSvdwC3", field, map.c3());
    element("kSvdwC4", field, map.c4());
  }

  void shape(Shape shape, String field) {
    out.line(
        "struct %s { static constexpr int kSize = %d, kWords = %d; using Field = %s; };",
        shape.name(), shape.size(), storedWords(shape.field()), field);
  }

  void constantsOf(Shape shape, Runnable members) {
    out.blank().open("struct %sConstants {", shape.name());
    members.run();
    out.close("};");
    out.line("static constexpr %1$sConstants of(%1$s) { return {}; }", shape.name());
  }

  void prime(Shape shape) {
    BigInteger p = shape.field().p();
    BigInteger radix = radix(shape.field());
    int security = Math.max(MIN_HASH_SECURITY, securityBits);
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

  void array(String type, String name, List<?> entries) {
    out.line(
        "static constexpr std::array<%s, %d> %s = {%s};",
        type, entries.size(), name, Cpp.braces(entries.stream()));
  }

  void chain(String name, Chain chain) {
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

  /** One part lies {@code stride} applications of the endomorphism after the last. */
  void split(String name, Lattice lattice, int stride) {
    out.blank().open("struct %s {", name).line("static constexpr int kStride = %d;", stride);
    int partWords = (lattice.partBits() + Layout.WORD_BITS - 1) / Layout.WORD_BITS;
    int roundingWords = Layout.words(shapes.fr().field().p()).limbs() + 1;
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

  void integer(String name, BigInteger x) {
    out.line("static constexpr Words<Fp::kWords> %s = {%s};", name, Cpp.limbs(words, x));
  }

  void element(String name, Shape shape, Value... elements) {
    out.line("static constexpr Stored<%s> %s = %s;", shape.name(), name, stored(elements));
  }

  void elements(String name, Shape shape, Stream<Value> elements) {
    array(
        "Stored<" + shape.name() + ">",
        name,
        elements.map(x -> stored(shape.field().embed(x))).toList());
  }

  private String stored(Value... elements) {
    Field field = elements[0].field();
    Layout layout = Layout.words(field.p());
    Stream<BigInteger> coefficients =
        Stream.of(elements)
            .flatMap(e -> e.coefficients().stream())
            .map(c -> c.multiply(radix(field)).mod(field.p()));
    return "{" + Cpp.braces(coefficients.map(c -> "{" + Cpp.limbs(layout, c) + "}")) + "}";
  }
}

package dev.pairlock.pairing;

import static dev.pairlock.pairing.GeneralOperation.binary;
import static dev.pairlock.pairing.GeneralOperation.folding;
import static dev.pairlock.pairing.GeneralOperation.giving;
import static dev.pairlock.pairing.GeneralOperation.reading;
import static dev.pairlock.pairing.GeneralOperation.summing;
import static dev.pairlock.pairing.GeneralOperation.unary;
import static dev.pairlock.pairing.GeneralOperation.writing;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.engine.Points;
import dev.pairlock.internal.field.Field;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.CurvePoint;
import dev.pairlock.internal.group.Multiples;
import dev.pairlock.internal.nativelib.Operation;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The general tier's G1 or G2. A point's words are those of its normal form. Its bytes are as in
 * SEC 1, section 2.3.3, but the identity is padded with zeros to the usual length.
 *
 * @param spareBytes as in {@link GeneralScalars}
 */
record GeneralPoints(Points points, int spareBytes) {
  private static final byte EVEN = 2;
  private static final byte ODD = 3;
  private static final byte UNCOMPRESSED = 4;

  /** Bounds the tables that a linear combination holds at once. */
  private static final int TERMS_AT_ONCE = 64;

  Operation operation(String name) {
    int length = field().degree() * coefficients().length();
    int uniform = field().degree() * (coefficients().length() + spareBytes);
    return switch (name) {
      case "identity" -> giving(() -> words(points.law().identity()));
      case "generator" -> giving(() -> words(points.generator()));
      case "add" -> binary((a, b) -> sum(List.of(point(a), point(b))));
      case "negate" -> unary(a -> words(points.law().negate(point(a))));
      case "equal" -> binary((a, b) -> new long[] {Arrays.equals(a, b) ? 1 : 0});
      case "tabulate" -> unary(long[]::clone);
      case "multiply", "multiply_fixed" ->
          binary((a, k) -> words(points.multiply(point(a), GeneralScalars.value(k))));
      case "sum" -> summing(all -> sum(all.stream().map(this::point).toList()));
      case "linear_combination", "linear_combination_vartime" -> folding(this::combine);
      case "hash" -> reading(2 * uniform, bytes -> hash(bytes, 2));
      case "hash_non_uniform" -> reading(uniform, bytes -> hash(bytes, 1));
      case "from_y" -> reading(length, bytes -> fromY(new BigInteger(1, bytes)));
      case "compress" -> writing(a -> encode(point(a), true));
      case "serialize" -> writing(a -> encode(point(a), false));
      case "decompress" -> reading(1 + length, bytes -> decode(bytes, true));
      case "deserialize" -> reading(1 + 2 * length, bytes -> decode(bytes, false));
      default -> throw new IllegalArgumentException("no operation " + name + " on points");
    };
  }

  static long[] words(CurvePoint normal) {
    return Value.pack(normal.values());
  }

  CurvePoint point(long[] words) {
    return CurvePoint.of(Value.unpack(Collections.nCopies(3, field()), words), 0);
  }

  /** What {@link Decoded#of} takes, for a finite point that may be on the curve. */
  long[] admit(Optional<CurvePoint> candidate) {
    if (candidate.filter(p -> points.isOnCurve(p.x(), p.y())).isEmpty()) {
      return Decoded.refused(Decoded.NOT_ON_CURVE);
    }
    return points.contains(candidate.get())
        ? Decoded.valid(words(candidate.get()))
        : Decoded.refused(Decoded.NOT_IN_GROUP);
  }

  private long[] sum(List<CurvePoint> terms) {
    return words(terms.stream().reduce(points.law()::add).orElse(points.law().identity()).normal());
  }

  private long[] combine(List<long[]> bases, List<long[]> scalars) {
    return sum(
        IntStream.iterate(0, from -> from < bases.size(), from -> from + TERMS_AT_ONCE)
            .mapToObj(
                from -> {
                  int to = Math.min(bases.size(), from + TERMS_AT_ONCE);
                  return Multiples.combine(
                      points.law(),
                      bases.subList(from, to).stream().map(this::point).toList(),
                      scalars.subList(from, to).stream().map(GeneralScalars::value).toList());
                })
            .toList());
  }

  /** RFC 9380, sections 3 and 5.2. */
  private long[] hash(byte[] uniform, int count) {
    int degree = field().degree();
    int length = uniform.length / count / degree;
    CurvePoint sum = points.law().identity();
    for (int first = 0; first < count * degree; first += degree) {
      List<BigInteger> u =
          IntStream.range(first, first + degree)
              .mapToObj(
                  i ->
                      new BigInteger(1, uniform, i * length, length)
                          .mod(field().coefficientBound()))
              .toList();
      sum = points.law().add(sum, points.map(field().of(u)));
    }
    return words(points.clearCofactor(sum.normal()));
  }

  /** On y² = x³ + 1. Where p is 2 modulo 3, the power (2p - 1)/3 is the cube root. */
  private long[] fromY(BigInteger y) {
    BigInteger p = field().coefficientBound();
    BigInteger third = p.shiftLeft(1).divide(BigInteger.valueOf(3));
    BigInteger x = y.pow(2).subtract(BigInteger.ONE).modPow(third, p);
    return words(points.clearCofactor(CurvePoint.affine(value(List.of(x)), value(List.of(y)))));
  }

  private byte[] encode(CurvePoint p, boolean compressed) {
    if (p.isIdentity()) {
      return new byte[1 + (compressed ? 1 : 2) * field().degree() * coefficients().length()];
    }
    return compressed
        ? Bytes.join(new byte[] {points.sign(p) ? ODD : EVEN}, bytes(p.x()))
        : Bytes.join(new byte[] {UNCOMPRESSED}, bytes(p.x()), bytes(p.y()));
  }

  private long[] decode(byte[] bytes, boolean compressed) {
    if (Arrays.equals(bytes, new byte[bytes.length])) {
      return Decoded.valid(words(points.law().identity()));
    }
    if (compressed ? bytes[0] != EVEN && bytes[0] != ODD : bytes[0] != UNCOMPRESSED) {
      return Decoded.refused(Decoded.BAD_FLAGS);
    }
    int degree = field().degree();
    List<BigInteger> all = coefficients().read(bytes, 1, compressed ? degree : 2 * degree);
    if (!coefficients().areReduced(all)) {
      return Decoded.refused(Decoded.NOT_REDUCED);
    }
    Value x = value(all.subList(0, degree));
    return admit(
        compressed
            ? points.lift(x, bytes[0] == ODD)
            : Optional.of(CurvePoint.affine(x, value(all.subList(degree, 2 * degree)))));
  }

  private byte[] bytes(Value coordinate) {
    return coefficients().write(Coefficients.reversed(coordinate.coefficients()));
  }

  private Value value(List<BigInteger> highestFirst) {
    return field().of(Coefficients.reversed(highestFirst));
  }

  private Field field() {
    return points.field();
  }

  private Coefficients coefficients() {
    return new Coefficients(field().coefficientBound());
  }
}

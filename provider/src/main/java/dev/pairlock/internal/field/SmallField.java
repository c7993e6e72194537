package dev.pairlock.internal.field;

import dev.pairlock.internal.nativelib.NativeLibrary;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Polynomials over F₂ or F₃, modulo a sparse one that the caller knows to be irreducible. The one
 * coefficient of an element is the integer whose digits in that base are the polynomial's.
 */
public final class SmallField extends Field {
  /** A term of the modulus, at least 64 below its degree, with a coefficient of 1 or 2. */
  public record Term(int power, int coefficient) {}

  /** The kinds of {@code native/src/backends/general.cpp}. */
  static final int BINARY = 2;

  static final int PORTABLE_BINARY = 3;
  static final int TERNARY = 4;

  /** The digits that are 2 are marked in a second plane of bits, this many words on. */
  private static final int PLANE = Assembler.ALIGNMENT / 2;

  private final int characteristic;
  private final int digits;
  private final BigInteger order;

  SmallField(int kind, int digits, List<Term> terms) {
    super(table(kind, digits, terms), write("1"));
    this.characteristic = kind == TERNARY ? 3 : 2;
    this.digits = digits;
    this.order = BigInteger.valueOf(characteristic).pow(digits);
  }

  /** Modulo xᵐ plus up to four terms, for m below 320. */
  public static SmallField binary(int m, List<Term> terms) {
    boolean isPortable = NativeLibrary.get().backend().equals("portable");
    return new SmallField(isPortable ? PORTABLE_BINARY : BINARY, m, terms);
  }

  /** Modulo xᵐ plus up to four terms, for m below 192. */
  public static SmallField ternary(int m, List<Term> terms) {
    return new SmallField(TERNARY, m, terms);
  }

  public int characteristic() {
    return characteristic;
  }

  /** The degree m over the prime field. */
  public int digits() {
    return digits;
  }

  @Override
  public int degree() {
    return 1;
  }

  @Override
  public BigInteger coefficientBound() {
    return order;
  }

  /** Takes the integer modulo the field's order, which is not an operation of the field. */
  @Override
  public Value of(List<BigInteger> coefficients) {
    return coefficients.isEmpty()
        ? zero()
        : new Value(this, write(coefficients.get(0).mod(order).toString(characteristic)), null);
  }

  /** The square or the cube, as the characteristic is. It costs much less than a product. */
  public Value frobenius(Value value) {
    if (!equals(value.field())) {
      throw new IllegalArgumentException("the value is in another field");
    }
    return value.apply(Opcode.FROBENIUS, value);
  }

  /** The value to the power pⁱ. */
  public Value frobenius(Value value, int i) {
    Value power = value;
    for (int done = 0; done < i; done++) {
      power = frobenius(power);
    }
    return power;
  }

  @Override
  List<BigInteger> read(long[] words) {
    StringBuilder text = new StringBuilder(digits);
    for (int i = digits - 1; i >= 0; i--) {
      long twos = characteristic == 3 ? words[PLANE + i / Long.SIZE] : 0;
      text.append((words[i / Long.SIZE] >>> i & 1) + 2 * (twos >>> i & 1));
    }
    return List.of(new BigInteger(text.toString(), characteristic));
  }

  @Override
  Value invert(Value value) {
    return value.apply(Opcode.INVERT, value);
  }

  /** From digits, highest first. */
  private static long[] write(String text) {
    long[] words = new long[Assembler.ALIGNMENT];
    for (int i = 0; i < text.length(); i++) {
      char digit = text.charAt(text.length() - 1 - i);
      if (digit != '0') {
        words[(digit == '2' ? PLANE : 0) + i / Long.SIZE] |= 1L << i;
      }
    }
    return words;
  }

  /** A {@code SmallFieldTable} of {@code general/small_field.hpp}. */
  private static long[] table(int kind, int digits, List<Term> terms) {
    LongStream.Builder table = LongStream.builder().add(kind).add(digits).add(terms.size());
    terms.forEach(term -> table.add(term.power).add(term.coefficient));
    return table.build().toArray();
  }
}

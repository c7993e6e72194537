package dev.pairlock.internal.field;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable element of a {@link Field}. Adding a constant zero or multiplying by a constant zero
 * or one costs nothing, so a general formula serves for its special cases too.
 */
public final class Value {
  private final Field field;

  /** Equal elements have equal words, and zero is all zeros. */
  final long[] words;

  /** Set while a {@link Routine} takes notes, if this depends on its arguments. */
  final @Nullable Node node;

  Value(Field field, long[] words, @Nullable Node node) {
    this.field = field;
    this.words = words;
    this.node = node;
  }

  /** The words of the values, end to end. */
  public static long[] pack(List<Value> values) {
    int size = 0;
    for (Value value : values) {
      size += value.untraced().length;
    }
    long[] words = new long[size];
    int at = 0;
    for (Value value : values) {
      System.arraycopy(value.words, 0, words, at, value.words.length);
      at += value.words.length;
    }
    return words;
  }

  /** Undoes {@link #pack}. */
  public static List<Value> unpack(List<Field> fields, long[] words) {
    List<Value> values = new ArrayList<>(fields.size());
    int at = 0;
    for (Field field : fields) {
      values.add(new Value(field, Arrays.copyOfRange(words, at, at + field.size), null));
      at += field.size;
    }
    return values;
  }

  public Field field() {
    return field;
  }

  /** Lowest first. Not for use inside a {@link Routine}. */
  public List<BigInteger> coefficients() {
    return field.read(untraced());
  }

  public Value plus(Value other) {
    if (isConstant(field.zero())) {
      return other;
    }
    return other.isConstant(field.zero()) ? this : apply(Opcode.ADD, other);
  }

  public Value minus(Value other) {
    return other.isConstant(field.zero()) ? this : apply(Opcode.SUBTRACT, other);
  }

  public Value negate() {
    return field.zero().minus(this);
  }

  public Value times(Value other) {
    if (isConstant(field.zero()) || other.isConstant(field.one())) {
      return this;
    }
    if (isConstant(field.one()) || other.isConstant(field.zero())) {
      return other;
    }
    return apply(Opcode.MULTIPLY, other);
  }

  /** By additions, for a small positive factor. */
  public Value times(int factor) {
    if (factor == 1) {
      return this;
    }
    Value half = times(factor / 2);
    return factor % 2 == 0 ? half.plus(half) : half.plus(half).plus(this);
  }

  public Value square() {
    return times(this);
  }

  /** Of zero, zero. */
  public Value inverse() {
    return isConstant(field.one()) ? this : field.invert(this);
  }

  public Value over(Value divisor) {
    return times(divisor.inverse());
  }

  /** The only way in which the code of a {@link Routine} may branch on a value. */
  public boolean isZero() {
    boolean isZero = Arrays.equals(words, field.zero().words);
    if (node != null) {
      node.trace.step(isZero ? Opcode.EXPECT_ZERO : Opcode.EXPECT_NONZERO, field, node, node, null);
    }
    return isZero;
  }

  public boolean isEqualTo(Value other) {
    return (node == null && other.node == null)
        ? Arrays.equals(words, other.words)
        : minus(other).isZero();
  }

  Value at(@Nullable Node place) {
    return new Value(field, words, place);
  }

  /** A step with one operand takes it twice. */
  Value apply(Opcode opcode, Value other) {
    if (!field.equals(other.field)) {
      throw new IllegalArgumentException("the operands are in different fields");
    }
    long[] result = field.compute(opcode, words, equals(other) ? null : other.words);
    Node traced = node != null ? node : other.node;
    if (traced == null) {
      return new Value(field, result, null);
    }
    Trace trace = traced.trace;
    return new Value(
        field, result, trace.step(opcode, field, trace.nodeOf(this), trace.nodeOf(other), null));
  }

  boolean isConstant(Value constant) {
    return node == null && Arrays.equals(words, constant.words);
  }

  private long[] untraced() {
    if (node != null) {
      throw new IllegalStateException("a routine cannot read a value that depends on its inputs");
    }
    return words;
  }
}

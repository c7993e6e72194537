package dev.pairlock.internal.field;

import dev.pairlock.internal.nativelib.NativeLibrary;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A finite field whose arithmetic native code does. Immutable and thread-safe. */
public abstract class Field {
  /** What native code knows of the field. The first word is its kind. */
  final long[] table;

  /** Of an element, in words: a multiple of {@link Assembler#ALIGNMENT}. */
  final int size;

  private final Value zero;
  private final Value one;
  private final Map<Opcode, long[]> unaryPrograms = new ConcurrentHashMap<>();
  private final Map<Opcode, long[]> binaryPrograms = new ConcurrentHashMap<>();

  Field(long[] table, long[] one) {
    NativeLibrary.loadGeneralTier();
    this.table = table;
    this.size = one.length;
    this.zero = new Value(this, new long[size], null);
    this.one = new Value(this, one, null);
  }

  /** How many coefficients an element has. */
  public abstract int degree();

  /** Coefficients are integers below this. */
  public abstract BigInteger coefficientBound();

  /** The element with these coefficients, lowest first. Missing ones are zero. */
  public abstract Value of(List<BigInteger> coefficients);

  abstract List<BigInteger> read(long[] words);

  abstract Value invert(Value value);

  public final Value of(BigInteger constant) {
    return of(List.of(constant));
  }

  public final Value zero() {
    return zero;
  }

  public final Value one() {
    return one;
  }

  /** The number of elements. */
  public final BigInteger order() {
    return coefficientBound().pow(degree());
  }

  /** One step, on one operand if b is null. */
  final long[] compute(Opcode opcode, long[] a, long @Nullable [] b) {
    long[] program =
        b == null
            ? unaryPrograms.computeIfAbsent(opcode, key -> program(key, 1))
            : binaryPrograms.computeIfAbsent(opcode, key -> program(key, 2));
    long[] result = new long[size];
    NativeLibrary.get().execute(program, a, b, result);
    return result;
  }

  private long[] program(Opcode opcode, int operands) {
    Trace trace = new Trace();
    Node a = trace.input(this);
    Node b = operands == 1 ? a : trace.input(this);
    return Assembler.assemble(trace, List.of(trace.step(opcode, this, a, b, null)));
  }
}

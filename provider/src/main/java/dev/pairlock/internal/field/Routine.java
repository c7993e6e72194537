package dev.pairlock.internal.field;

import dev.pairlock.internal.nativelib.NativeLibrary;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;

/**
 * A function on field elements that runs as one native call. Thread-safe.
 *
 * <p>The first call runs the Java code step by step, and notes each step that depends on the
 * arguments. Later calls hand that program to native code. Where the Java code branched on {@link
 * Value#isZero}, the program expects the same answer; if it gets the other, the Java code runs
 * again. What does not depend on the arguments is computed only once.
 *
 * <p>So the function must be pure, and must always get arguments of the same fields.
 */
public final class Routine {
  /** Paths beyond these many always run step by step. */
  private static final int MOST_PATHS = 4;

  private static final class Path {
    final long[] program;
    final List<Field> results;
    final int resultSize;

    Path(long[] program, List<Field> results) {
      this.program = program;
      this.results = results;
      this.resultSize = results.stream().mapToInt(field -> field.size).sum();
    }
  }

  private final UnaryOperator<List<Value>> function;
  private final List<Path> paths = new CopyOnWriteArrayList<>();

  public Routine(UnaryOperator<List<Value>> function) {
    this.function = function;
  }

  public List<Value> apply(Value... arguments) {
    return apply(List.of(arguments));
  }

  public List<Value> apply(List<Value> arguments) {
    for (Value argument : arguments) {
      if (argument.node != null) {
        return function.apply(arguments); // Another routine is taking notes.
      }
    }
    long[] input = Value.pack(arguments);
    for (Path path : paths) {
      long[] result = new long[path.resultSize];
      if (NativeLibrary.get().execute(path.program, input, null, result)) {
        return Value.unpack(path.results, result);
      }
    }
    return paths.size() < MOST_PATHS ? learn(arguments) : function.apply(arguments);
  }

  private List<Value> learn(List<Value> arguments) {
    Trace trace = new Trace();
    List<Value> results =
        function.apply(arguments.stream().map(a -> a.at(trace.input(a.field()))).toList());
    long[] program = Assembler.assemble(trace, results.stream().map(trace::nodeOf).toList());
    paths.add(new Path(program, results.stream().map(Value::field).toList()));
    return results.stream().map(result -> result.at(null)).toList();
  }
}

package dev.pairlock.internal.field;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.pairlock.internal.nativelib.NativeLibrary;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A linear map between two extensions of one prime field, such as a power of Frobenius or the
 * embedding of a subfield. Its cost grows with the most entries in a row of its matrix.
 */
public final class LinearMap implements UnaryOperator<Value> {
  final long[] table;
  private final Extension from;
  private final Extension to;
  private final long[] program;

  /** The map that sends xⁱ to the element with the coefficients {@code columns.get(i)}. */
  public LinearMap(Extension from, Extension to, List<List<BigInteger>> columns) {
    this.from = from;
    this.to = to;
    table = table(from.limbs, to.limbs, columns);
    Trace trace = new Trace();
    Node argument = trace.input(from);
    program = Assembler.assemble(trace, List.of(step(argument)));
  }

  /** The map that sends xⁱ to {@code images.get(i)}. */
  public static LinearMap of(Extension from, Extension to, List<Value> images) {
    return new LinearMap(from, to, images.stream().map(Value::coefficients).toList());
  }

  @Override
  public Value apply(Value value) {
    if (!value.field().equals(from)) {
      throw new IllegalArgumentException("the value is not in the map's domain");
    }
    long[] result = new long[to.size];
    NativeLibrary.get().execute(program, value.words, null, result);
    return new Value(to, result, value.node == null ? null : step(value.node));
  }

  private Node step(Node argument) {
    return argument.trace.step(Opcode.MAP, to, argument, argument, this);
  }

  /** A {@code MapTable} of {@code general/extension.hpp}. */
  static long[] table(Limbs from, Limbs to, List<List<BigInteger>> columns) {
    List<List<Integer>> sources = new ArrayList<>();
    for (int row = 0; row < to.degree; row++) {
      int at = row;
      sources.add(
          IntStream.range(0, columns.size())
              .filter(i -> columns.get(i).get(at).signum() != 0)
              .boxed()
              .toList());
    }
    int layers = Math.max(1, sources.stream().mapToInt(List::size).max().orElseThrow());
    boolean onlyMoves =
        layers == 1 && columns.stream().flatMap(List::stream).allMatch(c -> c.max(ONE).equals(ONE));
    LongStream.Builder table = LongStream.builder();
    table.add(from.size()).add(from.limbStride()).add(layers).add(onlyMoves ? 1 : 0);
    for (int layer = 0; layer < layers; layer++) {
      List<BigInteger> factors = new ArrayList<>();
      for (int row = 0; row < Assembler.aligned(to.degree); row++) {
        boolean has = row < to.degree && layer < sources.get(row).size();
        table.add(has ? from.position(sources.get(row).get(layer)) : -1);
        factors.add(has ? columns.get(sources.get(row).get(layer)).get(row) : ZERO);
      }
      if (!onlyMoves) {
        LongStream.of(to.write(factors)).forEach(table);
      }
    }
    return table.build().toArray();
  }
}

package dev.pairlock.pairing;

import dev.pairlock.internal.nativelib.Operation;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An operation of the general tier, which is a Java function of one of the four forms. */
record GeneralOperation(
    int inputLength,
    @Nullable BinaryOperator<long[]> computer,
    @Nullable Function<byte[], long[]> reader,
    @Nullable Function<long[], byte[]> writer,
    @Nullable BiFunction<List<long[]>, List<long[]>, long[]> folder)
    implements Operation {

  static Operation giving(Supplier<long[]> constant) {
    return binary((a, b) -> constant.get());
  }

  static Operation unary(UnaryOperator<long[]> function) {
    return binary((a, b) -> function.apply(a));
  }

  static Operation binary(BinaryOperator<long[]> function) {
    return new GeneralOperation(0, function, null, null, null);
  }

  static Operation reading(int length, Function<byte[], long[]> function) {
    return new GeneralOperation(length, null, function, null, null);
  }

  static Operation writing(Function<long[], byte[]> function) {
    return new GeneralOperation(0, null, null, function, null);
  }

  static Operation folding(BiFunction<List<long[]>, List<long[]>, long[]> function) {
    return new GeneralOperation(
        0,
        null,
        null,
        null,
        (as, bs) -> {
          Operation.requireSameLength(as, bs);
          return function.apply(as, bs);
        });
  }

  static Operation summing(Function<List<long[]>, long[]> function) {
    return new GeneralOperation(0, null, null, null, (as, none) -> function.apply(as));
  }

  @Override
  public long[] apply(long[] a, long @Nullable [] b) {
    return Objects.requireNonNull(computer).apply(a, b == null ? a : b);
  }

  @Override
  public long[] read(byte[] bytes) {
    return Objects.requireNonNull(reader).apply(bytes);
  }

  @Override
  public byte[] write(long[] a) {
    return Objects.requireNonNull(writer).apply(a);
  }

  @Override
  public long[] fold(List<long[]> as, List<long[]> bs, Operation combine) {
    return Objects.requireNonNull(folder).apply(as, bs);
  }
}

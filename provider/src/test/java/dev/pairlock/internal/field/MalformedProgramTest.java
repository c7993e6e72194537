package dev.pairlock.internal.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.internal.integers.Vectors;
import dev.pairlock.internal.nativelib.NativeLibrary;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No word of a program can crash the JVM. */
class MalformedProgramTest {
  private static final long[] WORDS = {
    0, 1, 7, 64, 65, 317, 1 << 20, 1L << 31, 1L << 52, -1, Long.MIN_VALUE
  };

  @Test
  void everyDamagedProgramRunsOrIsRefused() {
    Extension prime = Extension.primeField(BigInteger.ONE.shiftLeft(61).subtract(BigInteger.ONE));
    int refused = 0;
    for (List<BigInteger> modulus : List.of(Vectors.of(1, 0, 1), Vectors.of(5000, 7000, 0, 1))) {
      Extension field = prime.extendedBy(modulus);
      Trace trace = new Trace();
      Value argument = field.monomial(1).plus(field.one());
      Value result = argument.at(trace.input(field)).square().inverse();
      long[] program = Assembler.assemble(trace, List.of(trace.nodeOf(result)));
      for (int i = 1; i < program.length; i++) {
        for (long word : WORDS) {
          long[] damaged = program.clone();
          damaged[i] = word;
          try {
            NativeLibrary.get().execute(damaged, argument.words, null, new long[field.size]);
          } catch (IllegalArgumentException e) {
            refused++;
          }
        }
      }
    }
    assertThat(refused).isGreaterThan(1000);
  }
}

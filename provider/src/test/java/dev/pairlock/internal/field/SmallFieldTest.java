package dev.pairlock.internal.field;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.pairlock.internal.field.SmallField.Term;
import dev.pairlock.internal.nativelib.NativeLibrary;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Native arithmetic against arrays of digits. The kinds are 2 for the CPU's best binary routine, 3
 * for the portable one and 4 for ternary, and a term is written as power:coefficient.
 */
class SmallFieldTest {
  private final Random random = new Random(7);

  /** The ring operations need no irreducible modulus, so these reach every bound of the table. */
  @ParameterizedTest
  @CsvSource({
    "2,241,70:1 0:1",
    "2,283,194:1 129:1 65:1 0:1",
    "2,64,0:1",
    "2,256,192:1 0:1",
    "2,319,255:1 64:1 63:1 0:1",
    "3,241,70:1 0:1",
    "3,283,194:1 129:1 65:1 0:1",
    "3,319,255:1 64:1 63:1 0:1",
    "4,97,16:1 0:2",
    "4,163,80:1 0:2",
    "4,64,0:1",
    "4,128,64:2 0:1",
    "4,191,127:2 64:1 63:2 0:2"
  })
  void ringOperationsAgreeWithSchoolbookArithmetic(int kind, int m, String modulus) {
    List<Term> terms = terms(modulus);
    SmallField ring = new SmallField(kind, m, terms);
    int p = ring.characteristic();
    Reference reference = new Reference(p, m, terms);
    List<BigInteger> samples = samples(ring);
    for (BigInteger a : samples) {
      Value x = ring.of(a);
      BigInteger square = reference.product(a, a);
      assertThat(x.coefficients()).containsExactly(a);
      assertThat(x.square().words).isEqualTo(ring.of(square).words);
      assertThat(ring.frobenius(x).words)
          .isEqualTo(ring.of(p == 2 ? square : reference.product(square, a)).words);
      for (BigInteger b : samples) {
        Value y = ring.of(b);
        assertThat(x.plus(y).words).isEqualTo(ring.of(reference.sum(a, 1, b)).words);
        assertThat(x.minus(y).words).isEqualTo(ring.of(reference.sum(a, -1, b)).words);
        assertThat(x.times(y).words).isEqualTo(ring.of(reference.product(a, b)).words);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2,271,58:1 0:1",
    "3,283,194:1 129:1 65:1 0:1",
    "4,97,16:1 0:2",
    "4,163,80:1 0:2",
  })
  void everyElementButZeroHasAnInverse(int kind, int m, String modulus) {
    SmallField field = new SmallField(kind, m, terms(modulus));
    for (BigInteger a : samples(field)) {
      Value x = field.of(a);
      assertThat(x.times(x.inverse()).coefficients()).containsExactly(a.min(ONE));
    }
    assertThat(field.zero().inverse().coefficients()).containsExactly(ZERO);
  }

  @ParameterizedTest
  @CsvSource({
    "2,63,0:1",
    "2,0,0:1",
    "2,320,0:1",
    "3,320,0:1",
    "4,192,0:1",
    "2,241,''",
    "2,241,4:1 3:1 2:1 1:1 0:1",
    "2,241,178:1 0:1",
    "2,241,70:1 -1:1",
    "2,241,70:1 0:2",
    "4,97,34:1 0:2",
    "4,97,16:0 0:2",
    "4,97,16:1 0:3",
    "4,97,16:1 0:-1",
    "5,97,16:1 0:1"
  })
  void nativeCodeRefusesAMalformedTable(int kind, int m, String modulus) {
    Value one = new SmallField(kind, m, terms(modulus)).one();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> one.plus(one))
        .withMessageContaining("malformed");
  }

  @Test
  void nativeCodeRefusesATableThatRunsPastTheProgram() {
    long[] table = SmallField.ternary(97, terms("16:1 0:2")).table;
    run(table, Opcode.FROBENIUS.ordinal());
    for (int length = 1; length < table.length; length++) {
      assertRefused(Arrays.copyOf(table, length), Opcode.FROBENIUS.ordinal());
    }
  }

  @Test
  void nativeCodeRefusesAnOperationThatAFieldLacks() {
    long[] small = SmallField.binary(241, terms("70:1 0:1")).table;
    long[] prime = Extension.primeField(BigInteger.valueOf(101)).table;
    run(small, Opcode.ADD.ordinal());
    run(prime, Opcode.ADD.ordinal());
    assertRefused(small, Opcode.MAP.ordinal());
    assertRefused(small, Opcode.values().length);
    assertRefused(prime, Opcode.FROBENIUS.ordinal());
  }

  @Test
  void frobeniusRefusesAValueOfAnotherField() {
    SmallField field = SmallField.ternary(97, terms("16:1 0:2"));
    Value other = SmallField.ternary(163, terms("80:1 0:2")).one();
    assertThatIllegalArgumentException().isThrownBy(() -> field.frobenius(other));
  }

  private static void assertRefused(long[] table, int opcode) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> run(table, opcode))
        .withMessageContaining("malformed");
  }

  /** A header, one instruction on one register, and last the table. */
  private static void run(long[] table, int opcode) {
    int size = 6 + table.length;
    long register = Assembler.aligned(size);
    long[] head = {register + 8, 3, 1, opcode, 6 | register << 32, register | register << 32};
    long[] program = Arrays.copyOf(head, size);
    System.arraycopy(table, 0, program, head.length, table.length);
    NativeLibrary.get().execute(program, new long[0], null, new long[8]);
  }

  /** With the elements whose digits are all the same, and the highest monomial. */
  private List<BigInteger> samples(SmallField field) {
    BigInteger q = field.order();
    BigInteger p = BigInteger.valueOf(field.characteristic());
    List<BigInteger> samples =
        new ArrayList<>(List.of(ZERO, ONE, q.subtract(ONE), q.shiftRight(1), q.divide(p)));
    for (int i = 0; i < 5; i++) {
      samples.add(new BigInteger(q.bitLength() + 8, random).mod(q));
    }
    return samples;
  }

  private static List<Term> terms(String text) {
    return Stream.of(text.split(" ", -1))
        .filter(term -> !term.isEmpty())
        .map(term -> term.split(":", -1))
        .map(parts -> new Term(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])))
        .toList();
  }

  private record Reference(int p, int m, List<Term> terms) {
    BigInteger sum(BigInteger a, int sign, BigInteger b) {
      int[] x = digits(a);
      int[] y = digits(b);
      Arrays.setAll(x, i -> x[i] + sign * y[i]);
      return integer(x);
    }

    BigInteger product(BigInteger a, BigInteger b) {
      int[] x = digits(a);
      int[] y = digits(b);
      int[] wide = new int[2 * m];
      for (int i = 0; i < m; i++) {
        for (int j = 0; j < m; j++) {
          wide[i + j] += x[i] * y[j];
        }
      }
      for (int i = m - 1; i >= 0; i--) {
        for (Term term : terms) {
          wide[i + term.power()] -= wide[m + i] % p * term.coefficient();
        }
      }
      return integer(wide);
    }

    private int[] digits(BigInteger a) {
      int[] digits = new int[m];
      String text = a.toString(p);
      Arrays.setAll(digits, i -> i < text.length() ? text.charAt(text.length() - 1 - i) - '0' : 0);
      return digits;
    }

    private BigInteger integer(int[] digits) {
      StringBuilder text = new StringBuilder();
      for (int i = m - 1; i >= 0; i--) {
        text.append(Math.floorMod(digits[i], p));
      }
      return new BigInteger(text.toString(), p);
    }
  }
}

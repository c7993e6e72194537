package dev.pairlock.pairing;

import static dev.pairlock.general.PairingType.OPTIMAL_ATE;
import static dev.pairlock.general.PairingType.OPTIMAL_TWISTED_ATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.PairingType;
import dev.pairlock.internal.integers.PolynomialText;
import dev.pairlock.internal.integers.RationalPolynomial;
import dev.pairlock.internal.integers.Vectors;
import dev.pairlock.testing.OnOneBackend;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lattice reduction against Table 11 of Enge and Milan. */
@OnOneBackend
class OptimalVectorsTest {
  /** On these, a vector with one large entry takes fewer steps than the paper's. */
  private static final List<String> SHORTER_LOOPS =
      List.of("EM-E9", "EM-E11", "EM-E16", "EM-E18", "EM-E19", "EM-E25");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          EM-E9    | (x-2)/3, (x+1)/3, (x+1)/3, -(x+1)/3, -(x-2)/3, -(x-2)/3
          EM-E11   | x^2, -x, 1
          EM-E12-1 | 6x+2, 1, -1, 1
          EM-E12-2 | 6x+2, 1, -1, 1
          EM-E12-3 | 6x+2, 1, -1, 1
          EM-E15   | 1, 0, 0, 0, x
          EM-E16   | (2x-15)/35, -(11x-30)/35, -(2x-1)/7, (x+10)/35, (2x+5)/5, (8x+10)/35, (2x+6)/7, (17x+30)/35
          EM-E17   | x^2, 1
          EM-E18   | 1, 3x/7, 3x/7+1, 0, -2x/7, -2x/7-1
          EM-E19   | x^2, -x, 1
          EM-E24   | x, -1
          EM-E25   | x^2, -x, 1
          EM-E26   | x^2, x, 1
          EM-E27   | x, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1
          """)
  void optimalAte(String name, String theirs) {
    compare(name, OPTIMAL_ATE, 1, theirs);
  }

  /** For E18 the paper prints 18 in place of 19, which gives no multiple of r. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          EM-E9    | 3 | (x^3+1)/3, (2-x^3)/3
          EM-E12-1 | 2 | 2x+1, 6x^2+2x
          EM-E12-2 | 2 | 2x+1, 6x^2+2x
          EM-E12-3 | 2 | 2x+1, 6x^2+2x
          EM-E15   | 5 | x^3+x^2-1, x^4+x^3-x-1
          EM-E16   | 4 | 49x^4/625, 7+168x^4/625
          EM-E18   | 3 | 19(x/7)^3+1, -(x/7)^3
          EM-E27   | 9 | x^9, 1
          """)
  void optimalTwistedAte(String name, int e, String theirs) {
    compare(name, OPTIMAL_TWISTED_ATE, e, theirs);
  }

  private static void compare(String name, PairingType type, int e, String printed) {
    Textbook textbook = Pairing.named(name).textbook();
    CurveParameters curve = textbook.parameters().orElseThrow();
    BigInteger base = curve.prime().modPow(BigInteger.valueOf(e), curve.order());
    List<BigInteger> theirs =
        Arrays.stream(printed.split(","))
            .map(PolynomialText::parse)
            .map(entry -> whole(entry, curve.seed().orElseThrow()))
            .toList();
    List<BigInteger> ours = textbook.pairing(type).multipliers();
    assertThat(Vectors.valueAt(base, theirs).mod(curve.order())).isZero();
    assertThat(Vectors.valueAt(base, ours).mod(curve.order())).isZero();
    assertThat(loopBits(ours)).isLessThanOrEqualTo(loopBits(theirs));
    if (type == OPTIMAL_ATE && !SHORTER_LOOPS.contains(name)) {
      assertThat(ours).isEqualTo(theirs);
    }
  }

  private static BigInteger whole(RationalPolynomial entry, BigInteger seed) {
    BigInteger[] value = entry.numeratorAt(seed).divideAndRemainder(entry.denominator());
    assertThat(value[1]).isZero();
    return value[0];
  }

  private static int loopBits(List<BigInteger> vector) {
    return vector.stream().map(BigInteger::abs).distinct().mapToInt(BigInteger::bitLength).sum();
  }
}

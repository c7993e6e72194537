package dev.pairlock.internal.integers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.pairlock.testing.OnOneBackend;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@OnOneBackend
class PolynomialTextTest {
  @Test
  void theConstantTermComesFirst() {
    assertThat(PolynomialText.parse("1/3*x^3 - 2*x + 1/2"))
        .isEqualTo(RationalPolynomial.of(3, -12, 0, 2).over(BigInteger.valueOf(6)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          X**2+1            | x^2 + 1
          2 x ^ 3 − x       | 2*x^3 - x
          x¹² – 2·x⁶ + 2    | x^12 - 2*x^6 + 2
          (x^2+1)/3         | 1/3*x^2 + 1/3
          2/6x^6            | 1/3*x^6
          -x^2              | -x^2
          (x - 1)^2(x + 1)  | x^3 - x^2 - x + 1
          +1 + -2*x - -x    | -x + 1
          x/-2              | -1/2*x
          2^65 - 1          | 36893488147419103231
          x - x             | 0
          """)
  void readsWhatPeopleTypeAndPrintsAsPariDoes(String typed, String printed) {
    assertThat(PolynomialText.print(PolynomialText.parse(typed))).isEqualTo(printed);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ""                | ends where it needs a number
          x^2 +             | ends where it needs a number
          (x + 1            | ends where it needs ')'
          x + 1)            | has ')' at character 6
          y^2               | has 'y' at character 1
          x2                | has '2' at character 2, where it needs an operator
          1.5*x             | has '.' at character 2
          x + π             | has U+03C0 at character 5
          x^-1              | needs a whole exponent
          1/x               | divides by a term in x
          x/0               | divides by zero
          x^257             | degree above 256
          x^200 * x^57      | degree above 256
          x^99999999999     | exponent that is too large
          (9^9999)^9999     | too large to expand
          (x + 9^999)^256   | too large to expand
          """)
  void namesTheFault(String typed, String fault) {
    refuses(typed, fault);
  }

  @Test
  void refusesTextsThatWouldTakeLong() {
    refuses("x+".repeat(40_000) + "x", "longer than 65536 characters");
    refuses("(".repeat(30_000) + "x", "nests more than 32");
    refuses("9".repeat(10_001), "more than 10000 digits");
    refuses("(x+1)^256+".repeat(6_000) + "x", "too large to expand");
  }

  private static void refuses(String typed, String fault) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PolynomialText.parse(typed))
        .withMessageContaining(fault);
  }
}

package dev.pairlock.generator.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.internal.integers.SignedDigits;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class SignedDigitsTest {
  @Test
  void digitsAddUpAndKeepToTheirWidth() {
    for (int width = 2; width <= 4; width++) {
      int bound = 1 << (width - 1);
      for (int k = 1; k < 5_000; k++) {
        SignedDigits recoded = SignedDigits.cheapest(BigInteger.valueOf(k), width);

        assertThat(recoded.digits().stream().reduce(0, (sum, d) -> 2 * sum + d)).isEqualTo(k);
        assertThat(recoded.digits().get(0)).isPositive();
        assertThat(recoded.digits()).allMatch(d -> d == 0 || (d % 2 != 0 && Math.abs(d) < bound));
      }
    }
  }

  @Test
  void aRunOfOnesTakesOneAddition() {
    assertThat(SignedDigits.cheapest(BigInteger.valueOf(63), 2).digits())
        .containsExactly(1, 0, 0, 0, 0, 0, -1);
  }
}

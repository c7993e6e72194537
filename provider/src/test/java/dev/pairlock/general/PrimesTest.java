package dev.pairlock.general;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.testing.OnOneBackend;
import java.math.BigInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@OnOneBackend
class PrimesTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 16, 20, 52, 64, 256})
  void agreesWithTheJdkAroundPowersOfTwo(int bits) {
    assertThat(LongStream.range(-1500, 1500).mapToObj(BigInteger::valueOf))
        .map(ONE.shiftLeft(bits)::add)
        .allMatch(n -> Primes.isPrime(n) == (n.signum() > 0 && n.isProbablePrime(64)));
  }

  /** The first two are squares, of Wieferich's primes. */
  @ParameterizedTest
  @ValueSource(strings = {"1194649", "12327121", "3825123056546413051", "18446744073709551617"})
  void strongPseudoprimesToBaseTwoAreComposite(String number) {
    assertThat(Primes.isPrime(new BigInteger(number))).isFalse();
  }

  @Test
  void theSearchForLightIntegersMissesNoneAndRepeatsNone() {
    assertThat(new LightIntegers(BigInteger.valueOf(90), BigInteger.valueOf(700)).stream())
        .map(BigInteger::longValue)
        .startsWith(128L, 256L, 512L)
        .containsExactlyInAnyOrderElementsOf(LongStream.rangeClosed(90, 700).boxed().toList());
    assertThat(LightIntegers.oddOfBits(4).stream())
        .map(BigInteger::intValue)
        .containsExactlyInAnyOrder(9, 11, 13, 15);
  }
}

package dev.pairlock.internal.field;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.internal.group.Squares;
import dev.pairlock.internal.group.Units;
import dev.pairlock.internal.integers.Vectors;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Native arithmetic against {@code BigInteger}. Its ring operations need only an odd modulus. */
class ExtensionTest {
  private final Random random = new Random(7);

  @ParameterizedTest
  @CsvSource({
    "3,1", "52,1", "53,2", "104,3", "156,1", "255,2", "260,12", "381,9", "520,1", "520,2", "521,1",
    "572,2", "624,3", "1196,1", "2132,2", "2288,9", "2289,1", "640,17", "780,1", "832,1", "833,2",
    "1281,6", "1024,64", "4096,16", "16384,1", "16384,4", "61,64", "200,25"
  })
  void sumsAndProductsAgreeWithBigIntegerForEveryKindOfModulus(int bits, int n) {
    BigInteger full = ONE.shiftLeft(bits).subtract(ONE);
    BigInteger some = new BigInteger(bits, random).setBit(bits - 1).setBit(0);
    for (BigInteger p : List.of(full, some)) {
      for (List<BigInteger> modulus : moduli(p, n)) {
        Extension ring = Extension.primeField(p).extendedBy(modulus);
        List<BigInteger> largest = Collections.nCopies(n, p.subtract(ONE));
        // Its words are the largest, whatever the radix.
        List<BigInteger> heaviest =
            Collections.nCopies(n, ring.limbs.radix().modInverse(p).negate().mod(p));
        List<BigInteger> dense = element(p, n, 1);
        List<BigInteger> sparse = element(p, n, 5);
        check(ring, heaviest, heaviest);
        check(ring, largest, dense);
        check(ring, dense, sparse);
        check(ring, sparse, element(p, n, 3));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 52, 64, 255, 256, 257, 521, 1279, 4423, 11213})
  void inversesAgreeWithBigInteger(int bits) {
    BigInteger p =
        bits > 500 ? ONE.shiftLeft(bits).subtract(ONE) : BigInteger.probablePrime(bits, random);
    Extension field = Extension.primeField(p);
    for (BigInteger a :
        List.of(BigInteger.TWO, p.subtract(ONE), element(p, 1, 1).get(0).max(ONE))) {
      assertThat(field.of(a).inverse().coefficients()).containsExactly(a.modInverse(p));
    }
  }

  /** Gauss's formula gives 3, 8, 18 and 116 of degree 2, 3, 4 and 6 over the field of 3. */
  @ParameterizedTest
  @CsvSource({"2,3", "3,8", "4,18", "6,116"})
  void findsEveryIrreduciblePolynomial(int n, long count) {
    Extension three = Extension.primeField(BigInteger.valueOf(3));
    int lead = (int) Math.pow(3, n);
    assertThat(
            IntStream.range(lead, 2 * lead)
                .mapToObj(i -> Vectors.digits(BigInteger.valueOf(i), three.order()))
                .filter(modulus -> three.extendedBy(modulus).isField())
                .count())
        .isEqualTo(count);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 6, 11, 12})
  void frobeniusInversesRootsAndSubfieldsKeepTheirLaws(int n) {
    BigInteger p = BigInteger.probablePrime(110, random);
    Extension field;
    do {
      field = Extension.primeField(p).extendedBy(moduli(p, n).get(3));
    } while (!field.isField());
    Value a = field.of(element(p, n, 1));
    assertThat(field.frobenius(a, n - 1).coefficients())
        .isEqualTo(Units.all(field).power(a, p.pow(n - 1)).coefficients());
    assertThat(a.times(a.inverse()).coefficients()).isEqualTo(field.one().coefficients());
    assertThat(new Squares(field).root(a.square(), Squares.sign(a)).orElseThrow().coefficients())
        .isEqualTo(a.coefficients());
    Subfield sub = Subfield.of(field, n % 2 == 0 ? n / 2 : 1);
    Value trace = Subfield.trace(field, a, sub.field().degree());
    assertThat(sub.embed().apply(sub.project().apply(trace).square()).coefficients())
        .isEqualTo(trace.square().coefficients());
  }

  @Test
  void aRoutineTakesEachBranchThatItsArgumentsCallFor() {
    Extension field = Extension.primeField(BigInteger.valueOf(101));
    Routine firstZero =
        new Routine(
            v -> {
              int count = 0;
              for (Value left = v.get(0); !left.isZero(); left = left.minus(field.one())) {
                count++;
              }
              return List.of(v.get(0).square().plus(field.of(count)), v.get(0), field.one());
            });
    for (int round = 0; round < 2; round++) {
      for (int i = 0; i < 8; i++) {
        assertThat(firstZero.apply(field.of(i)).stream().map(v -> v.coefficients().get(0)))
            .isEqualTo(Vectors.of(i * i + i, i, 1));
      }
    }
  }

  private void check(Extension ring, List<BigInteger> a, List<BigInteger> b) {
    BigInteger p = ring.coefficientBound();
    Value x = ring.of(a);
    Value y = ring.of(b);
    assertThat(x.plus(y).words).isEqualTo(ring.of(Vectors.plus(a, ONE, b)).words);
    assertThat(x.minus(y).words).isEqualTo(ring.of(Vectors.plus(a, ONE.negate(), b)).words);
    assertThat(x.times(y).words).isEqualTo(ring.of(product(a, b, ring.modulus(), p)).words);
    assertThat(y.square().words).isEqualTo(ring.of(product(b, b, ring.modulus(), p)).words);
    assertThat(x.coefficients()).isEqualTo(a);
  }

  private static List<BigInteger> product(
      List<BigInteger> a, List<BigInteger> b, List<BigInteger> modulus, BigInteger p) {
    int n = a.size();
    List<BigInteger> sum = Collections.nCopies(n, ZERO);
    for (int i = n - 1; i >= 0; i--) {
      sum = Vectors.plus(Vectors.shifted(sum, 1), sum.get(n - 1).mod(p).negate(), modulus);
      sum = Vectors.plus(sum.subList(0, n), a.get(i), b);
    }
    return Vectors.mod(sum, p);
  }

  /** A binomial, a trinomial, one with a term just below the top, and a dense one. */
  private List<List<BigInteger>> moduli(BigInteger p, int n) {
    List<BigInteger> top = Vectors.shifted(List.of(ONE), n);
    if (n == 1) {
      return List.of(top);
    }
    List<BigInteger> constant = Vectors.plus(top, ONE, Vectors.of(200));
    return List.of(
        Vectors.plus(top, ONE, Vectors.of(-256)),
        Vectors.plus(constant, ONE, Vectors.shifted(Vectors.of(-18), n / 2)),
        Vectors.plus(constant, ONE, Vectors.shifted(Vectors.of(1), n - 1)),
        Vectors.plus(top, ONE, element(p, n, 1)));
  }

  private List<BigInteger> element(BigInteger p, int n, int spacing) {
    List<BigInteger> coefficients = new ArrayList<>();
    for (int i = n - 1; i >= 0; i--) {
      coefficients.add(i % spacing == 0 ? new BigInteger(p.bitLength() + 8, random).mod(p) : ZERO);
    }
    return coefficients;
  }
}

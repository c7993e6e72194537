package dev.pairlock.generator.curve;

import static dev.pairlock.generator.wide.Reduction.MONTGOMERY;
import static dev.pairlock.generator.wide.Reduction.SOLINAS;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.pairlock.generator.wide.Modulus;
import dev.pairlock.generator.wide.Reduction;
import dev.pairlock.internal.integers.PolynomialText;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The tuned curves of embedding degree two. Each reduction is the one that measured faster. */
public final class SupersingularCurves {
  /** The first counter for which {@link #seeded} gives a prime. */
  public static final int RFC5091_COUNTER = 125;

  private static final BigInteger RFC5091_ORDER = number("2^255 + 2^41 + 1");

  private static final BigInteger SAKKE_ORDER =
      new BigInteger(
          "265eaec7c2958ff69971846636b4195e905b0338672d20986fa6b8d62cf8068b"
              + "bd02aac9f8bf03c6c8a1cc354c69672c39e46ce7fdf222864d5b49fd2999a9b4"
              + "389b1921cc9ad335144ab173595a07386dabfd2a0c614aa0a9f3cf14870f026a"
              + "a7e535abd5a5c7c7ff38fa08e2615f6c203177c42b1eb3a1d99b601ebfaa17fb",
          16);

  private static final BigInteger TYPE_A_PRIME =
      new BigInteger(
          "a7a73868e95fba886edef8ce96e7217e364bb946f5ed839628d1f80010940622"
              + "a7afdaf9b049744a459e54dab7ba5be92539e8ff9b4f30a3cf6230c28e284d97",
          16);

  /** Smallest first: PBC's a.param, RFC 6509's set 1, ours, and those of Zaverucha's thesis. */
  public static final List<SupersingularRecord> ALL =
      List.of(
          new SupersingularRecord(
              "PBC-A", Modulus.of(TYPE_A_PRIME), number("2^159 + 2^107 + 1"), 1, 80),
          new SupersingularRecord(
              "SS512-GM",
              Modulus.of("x^8 - 2*x^5 - x^4 + x^2 - 1", 64, SOLINAS, MONTGOMERY),
              number("2^192 - 2^64 - 1"),
              -3,
              80),
          new SupersingularRecord(
              "SS704-GM",
              Modulus.of("x^11 - x^7 - 2*x^6 - x^5 - 1", 64, SOLINAS, MONTGOMERY),
              number("2^192 - 2^64 - 1"),
              0,
              80),
          new SupersingularRecord(
              "SAKKE-1024",
              Modulus.of(SAKKE_ORDER.shiftLeft(2).subtract(ONE)),
              SAKKE_ORDER,
              -3,
              112),
          new SupersingularRecord(
              "RFC5091-1536", Modulus.of(seeded(RFC5091_COUNTER)), RFC5091_ORDER, 0, 128),
          new SupersingularRecord(
              "SS1600-GM",
              Modulus.of("x^50 - x^35 + x^34 - x^17 + x^2 - x - 1", 32, SOLINAS, SOLINAS),
              number("2^512 - 2^32 + 1"),
              0,
              112),
          new SupersingularRecord(
              "SS3072-GM",
              Modulus.of("x^96 - x^75 - x^72 - x^25 + x^4 + x - 1", 32, SOLINAS, SOLINAS),
              number("2^768 - 2^96 - 1"),
              0,
              128),
          new SupersingularRecord(
              "SS4544-GM",
              Modulus.of("x^71 - x^58 - x^56 - x^32 + x^19 + x^17 - 1", 64, SOLINAS, SOLINAS),
              number("2^960 - 2^128 - 1"),
              0,
              128));

  private SupersingularCurves() {}

  /** One of {@link #ALL}, or one of their variants with a single reduction. */
  public static Optional<SupersingularRecord> named(String name) {
    return ALL.stream()
        .flatMap(
            record ->
                Stream.concat(Stream.of(record), Stream.of(Reduction.values()).map(record::with)))
        .filter(record -> record.name().equals(name))
        .findFirst();
  }

  /** A candidate for the prime of RFC5091-1536, as docs/supersingular.md defines it. */
  public static BigInteger seeded(int counter) {
    BigInteger x = ZERO;
    for (int block = 0; block < 3; block++) {
      x = x.shiftLeft(512).add(sha512("Pairlock RFC5091-1536 " + counter + " " + block));
    }
    BigInteger step = RFC5091_ORDER.multiply(BigInteger.valueOf(12));
    return x.setBit(1535).divide(step).multiply(step).subtract(ONE);
  }

  private static BigInteger sha512(String text) {
    try {
      return new BigInteger(
          1, MessageDigest.getInstance("SHA-512").digest(text.getBytes(US_ASCII)));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static BigInteger number(String text) {
    return PolynomialText.parse(text).numeratorAt(ZERO);
  }
}

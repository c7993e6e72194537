package dev.pairlock.general;

import static java.util.Objects.requireNonNull;

import dev.pairlock.internal.integers.PolynomialText;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/** The named curves of {@code curves.properties}. Each is validated when it is first asked for. */
final class Catalogue {
  private static final Properties ENTRIES = load();
  static final List<String> NAMES = List.of(ENTRIES.getProperty("names", "").split(" +"));
  private static final Map<String, CurveParameters> VALIDATED = new ConcurrentHashMap<>();

  private final String name;
  private final Optional<CurveFamily> family;

  private Catalogue(String name) {
    this.name = name;
    this.family = text("family").map(CurveFamily::named);
  }

  static CurveParameters named(String name) {
    for (String known : NAMES) {
      if (known.equalsIgnoreCase(name)) {
        return VALIDATED.computeIfAbsent(known, key -> new Catalogue(key).parameters());
      }
    }
    throw new IllegalArgumentException(
        "no curve is named " + Limits.shortened(name) + "; there are " + String.join(", ", NAMES));
  }

  static List<CurveSummary> summaries() {
    return NAMES.stream().map(name -> new Catalogue(name).summary()).toList();
  }

  private CurveParameters parameters() {
    CurveParameters.Builder builder =
        CurveParameters.builder()
            .name(name)
            .prime(prime())
            .coefficients(number("a"), number("b"))
            .trace(polynomials().flatMap(f -> f.traceAt(number("seed"))).orElse(number("t")))
            .order(order())
            .modulus(text("modulus").orElseThrow());
    family.ifPresent(present -> builder.family(present, number("seed")));
    return builder.build();
  }

  private CurveSummary summary() {
    return new CurveSummary(
        name,
        PolynomialText.parse(text("modulus").orElseThrow()).degree(),
        prime().bitLength(),
        order().bitLength(),
        text("security").orElse("not estimated"));
  }

  private BigInteger prime() {
    return polynomials().flatMap(f -> f.primeAt(number("seed"))).orElse(number("p"));
  }

  private BigInteger order() {
    BigInteger cofactor = number("cofactor").max(BigInteger.ONE);
    return polynomials()
        .map(f -> f.primitiveOrderAt(number("seed")).divide(cofactor))
        .orElse(number("r"));
  }

  private Optional<FamilyPolynomials> polynomials() {
    return family.map(CurveFamily::polynomials);
  }

  private BigInteger number(String key) {
    return PolynomialText.parse(text(key).orElse("0")).numeratorAt(BigInteger.ZERO);
  }

  private Optional<String> text(String key) {
    return Optional.ofNullable(ENTRIES.getProperty(name + "." + key));
  }

  private static Properties load() {
    try (InputStream in = Catalogue.class.getResourceAsStream("curves.properties")) {
      Properties entries = new Properties();
      entries.load(requireNonNull(in, "the jar lacks curves.properties"));
      return entries;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.pairlock.cli.parse;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import dev.pairlock.cli.io.Failure;
import dev.pairlock.general.CurveFamily;
import dev.pairlock.general.CurveParameters;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import dev.pairlock.pairing.Pairing;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A curve and two points as JSON, in the form that docs/any-curve.md describes. */
public final class CurveFile {
  /** A curve, and the points to pair. */
  public record Case(Pairing pairing, G1 p, G2 q) {}

  private static final String HINT = "pairlock curves generate prints an example of such a file";
  private static final String WHAT = "the curve";

  /** Enough for the largest prime, with leading zeros to spare. */
  private static final int MOST_DIGITS = 5000;

  private final JsonFields fields;

  private CurveFile(JsonFields fields) {
    this.fields = fields;
  }

  public static Case readCase(Path file) {
    return JsonFields.read(file, TextFile.read(file), WHAT, HINT, f -> new CurveFile(f).toCase());
  }

  /** The general tier's curve with this name, or else in this file: JSON, or PBC's parameters. */
  public static Pairing find(String nameOrFile) {
    if (CurveParameters.names().stream().anyMatch(nameOrFile::equalsIgnoreCase)) {
      return Pairing.of(CurveParameters.named(nameOrFile));
    }
    if (Pairing.generalNames().stream().anyMatch(nameOrFile::equalsIgnoreCase)) {
      return Pairing.named(nameOrFile);
    }
    Path file = Path.of(nameOrFile);
    if (nameOrFile.isEmpty() || Files.notExists(file)) {
      throw new Failure(
          "there is no curve or file \"" + nameOrFile + "\"", "see pairlock curves list");
    }
    String text = TextFile.read(file);
    if (text.stripLeading().startsWith("{")) {
      return JsonFields.read(
          file,
          text,
          WHAT,
          HINT,
          f -> f.has("P") ? new CurveFile(f).toCase().pairing() : new CurveFile(f).toPairing());
    }
    try {
      return Pairing.fromPbc(text);
    } catch (IllegalArgumentException e) {
      throw new Failure(file + ": " + e.getMessage(), "give PBC's parameters, or a JSON object");
    }
  }

  /** With the generators as the points. */
  public static String write(CurveParameters curve) {
    Pairing e = Pairing.of(curve);
    G1 p = e.g1().generator();
    G2 q = e.g2().generator();
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("k", curve.embeddingDegree());
    entry.put("p", curve.prime().toString(16));
    entry.put("r", curve.order().toString(16));
    entry.put("t", curve.trace().toString());
    entry.put("a", curve.a().toString());
    entry.put("b", curve.b().toString());
    entry.put("modulus", curve.modulusText());
    if (!curve.hasPrimeOrder()) {
      entry.put("compositeOrder", true);
    }
    curve.seed().ifPresent(seed -> entry.put("u", seed.toString()));
    curve.family().ifPresent(family -> entry.put("family", polynomials(family)));
    entry.put("P", List.of(hex(p.x()), hex(p.y())));
    entry.put("Q", List.of(hex(e.textbook().x(q)), hex(e.textbook().y(q))));
    return new GsonBuilder().setPrettyPrinting().create().toJson(entry);
  }

  /** As a JSON array on one line. */
  public static String write(List<BigInteger> coefficients) {
    return new GsonBuilder().create().toJson(hex(coefficients));
  }

  private static Map<String, String> polynomials(CurveFamily family) {
    return new TreeMap<>(Map.of("p", family.prime(), "r", family.order(), "t", family.trace()));
  }

  private static List<String> hex(List<BigInteger> coefficients) {
    return coefficients.stream().map(c -> c.toString(16)).toList();
  }

  private Case toCase() {
    Pairing e = toPairing();
    G1 p = e.g1().ofAffine(coordinate("P", 0), coordinate("P", 1));
    return new Case(
        e,
        p,
        fields.has("characteristic")
            ? e.g2().ofAffine(coordinate("R", 0), coordinate("R", 1))
            : e.textbook().g2(coordinate("Q", 0), coordinate("Q", 1)));
  }

  private Pairing toPairing() {
    if (fields.has("characteristic")) {
      Pairing named = Pairing.named(fields.text("name"));
      if (!named.fieldPrime().equals(decimal("characteristic"))) {
        throw new IllegalArgumentException(named + " has another characteristic");
      }
      return named;
    }
    BigInteger degree = decimal("k");
    int k = degree.bitLength() < Integer.SIZE ? degree.intValue() : Integer.MAX_VALUE;
    CurveParameters.Builder builder =
        CurveParameters.builder()
            .prime(number(fields.text("p"), 16, "p"))
            .order(number(fields.text("r"), 16, "r"))
            .trace(decimal("t"))
            .coefficients(decimal("a"), decimal("b"))
            .embeddingDegree(k)
            .modulus(fields.text("modulus"));
    if (fields.has("family") && fields.object("family").isEmpty()) {
      throw new IllegalArgumentException("\"family\" must hold the polynomials p, r and t");
    }
    if (fields.has("compositeOrder") && Boolean.parseBoolean(fields.text("compositeOrder"))) {
      builder.compositeOrder();
    }
    fields
        .object("family")
        .map(family -> CurveFamily.of(k, family.text("p"), family.text("r"), family.text("t")))
        .ifPresent(family -> builder.family(family, decimal("u")));
    return Pairing.of(builder.build());
  }

  private BigInteger decimal(String name) {
    return number(fields.text(name).replaceFirst("\\.0+$", ""), 10, name);
  }

  /** A single coefficient may stand without its brackets. */
  private List<BigInteger> coordinate(String name, int index) {
    if (!(fields.find(name).orElse(null) instanceof JsonArray point) || point.size() != 2) {
      throw new IllegalArgumentException("\"" + name + "\" must be a point, as [x, y]");
    }
    List<JsonElement> coefficients =
        point.get(index) instanceof JsonArray all ? all.asList() : List.of(point.get(index));
    return coefficients.stream()
        .map(c -> number(c.isJsonPrimitive() ? c.getAsString().strip() : "", 16, name))
        .toList();
  }

  private static BigInteger number(String text, int radix, String name) {
    if (text.length() > MOST_DIGITS) {
      throw new IllegalArgumentException("\"" + name + "\" is past the limit of 16,384 bits");
    }
    try {
      return new BigInteger(radix == 16 ? text.replaceFirst("(?i)^0x", "") : text, radix);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          "\"" + name + "\" must be a whole number in " + (radix == 16 ? "hexadecimal" : "decimal"),
          e);
    }
  }
}

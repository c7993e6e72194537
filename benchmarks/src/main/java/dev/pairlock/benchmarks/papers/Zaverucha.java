package dev.pairlock.benchmarks.papers;

import static dev.pairlock.benchmarks.papers.WideFields.GMP;
import static dev.pairlock.benchmarks.papers.WideFields.LANES;
import static dev.pairlock.benchmarks.papers.WideFields.WORDS;
import static dev.pairlock.generator.wide.Reduction.MONTGOMERY;
import static dev.pairlock.generator.wide.Reduction.SOLINAS;

import dev.pairlock.general.PairingType;
import dev.pairlock.general.SolinasPolynomial;
import dev.pairlock.generator.curve.SupersingularCurves;
import dev.pairlock.generator.curve.SupersingularRecord;
import dev.pairlock.generator.wide.Modulus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The experiments of Zaverucha's thesis (2006), on Pairlock's wide fields. */
public final class Zaverucha {
  /** A row of the thesis's Table 4.2. As there, its values need not be prime. */
  private record Family(String polynomial, int degree) {
    Modulus at(int bits) {
      return Modulus.of(polynomial, (bits + degree - 1) / degree, SOLINAS, SOLINAS);
    }

    String title() {
      return "MRW " + SolinasPolynomial.of(polynomial).reductionWeight();
    }
  }

  /** A row of Table 6.4: the bits of an ordinary prime, and of a special one that is as strong. */
  private record Enlarged(int example, int bits, int enlargedBits) {}

  private static final Family WEIGHT_15 = new Family("x^8 - x^7 + 1", 8);

  private static final List<Family> FAMILIES =
      List.of(
          new Family("x - 1", 1),
          new Family("x^4 - x - 1", 4),
          WEIGHT_15,
          new Family("x^32 - x^31 + 1", 32));

  private static final List<Integer> SIZES = List.of(512, 1024, 1536, 3072, 4608, 7680);

  private static final List<Enlarged> ENLARGED =
      List.of(
          new Enlarged(4, 1581, 2037),
          new Enlarged(6, 7746, 10607),
          new Enlarged(1, 8376, 9282),
          new Enlarged(2, 15474, 17768));

  private static final List<SupersingularRecord> CURVES =
      SupersingularCurves.ALL.stream().filter(curve -> curve.modulus().form() != null).toList();

  private final WideFields fields;

  private Zaverucha() throws IOException, InterruptedException {
    List<Modulus> moduli = new ArrayList<>();
    for (int bits : SIZES) {
      moduli.add(ordinary(bits));
      FAMILIES.forEach(family -> moduli.add(family.at(bits)));
    }
    ENLARGED.forEach(
        row ->
            moduli.addAll(
                List.of(
                    ordinary(row.bits), WEIGHT_15.at(row.bits), WEIGHT_15.at(row.enlargedBits))));
    fields =
        new WideFields(
            moduli,
            CURVES.stream()
                .flatMap(curve -> Stream.of(curve.with(MONTGOMERY), curve.with(SOLINAS)))
                .toList());
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Zaverucha thesis = new Zaverucha();
    Map<String, Map<String, List<Double>>> panels = new LinkedHashMap<>();
    for (String backend : List.of(WORDS, LANES)) {
      panels.put(backend, thesis.products(backend));
    }
    Files.writeString(
        Path.of("benchmarks", "target", "solinas.svg"),
        Plot.draw("A product with Solinas's reduction, over one with Montgomery's", SIZES, panels));
    thesis.pairings();
    thesis.enlargedFields();
    tateAndWeil();
  }

  /** The time of Montgomery's reduction does not depend on the modulus's form. */
  private static Modulus ordinary(int bits) {
    return WEIGHT_15.at(bits).with(MONTGOMERY);
  }

  /** Gives each family's ratios, by size. */
  private Map<String, List<Double>> products(String backend) {
    List<String> titles = FAMILIES.stream().map(Family::title).toList();
    Table.begin(
        "A modular product on " + backend + ": nanoseconds, then Solinas over Montgomery",
        "Bits",
        Stream.concat(Stream.of("GMP", "Montgomery"), titles.stream()).toList());
    Map<String, List<Double>> ratios = new LinkedHashMap<>();
    for (int bits : SIZES) {
      double montgomery = fields.product(ordinary(bits), backend);
      List<Double> row =
          new ArrayList<>(List.of(fields.product(WEIGHT_15.at(bits), GMP), montgomery));
      for (Family family : FAMILIES) {
        double ratio = fields.product(family.at(bits), backend) / montgomery;
        ratios.computeIfAbsent(family.title(), title -> new ArrayList<>()).add(ratio);
        row.add(ratio);
      }
      Table.row(String.valueOf(bits), row);
    }
    return ratios;
  }

  private void pairings() {
    List<String> backends = List.of("portable", WORDS, LANES);
    Table.begin(
        "The Tate pairing: milliseconds with GMP or Montgomery, then Solinas over Montgomery",
        Stream.concat(
                Stream.of("GMP"), backends.stream().flatMap(name -> Stream.of(name, "Solinas")))
            .toList());
    for (SupersingularRecord curve : CURVES) {
      List<Double> row = new ArrayList<>(List.of(fields.pairing(curve.with(SOLINAS), GMP)));
      for (String backend : backends) {
        double montgomery = fields.pairing(curve.with(MONTGOMERY), backend);
        row.addAll(List.of(montgomery, fields.pairing(curve.with(SOLINAS), backend) / montgomery));
      }
      Table.row(curve.name(), row);
    }
  }

  private void enlargedFields() {
    for (String backend : List.of(WORDS, LANES)) {
      Table.begin(
          "Fields enlarged for security, on " + backend + ": nanoseconds",
          "Example",
          List.of(
              "Bits",
              "Enlarged",
              "GMP",
              "Montgomery",
              "MRW 15",
              "MRW 15, enlarged",
              "Enlarged over Montgomery"));
      for (Enlarged row : ENLARGED) {
        double montgomery = fields.product(ordinary(row.bits), backend);
        double enlarged = fields.product(WEIGHT_15.at(row.enlargedBits), backend);
        if (!Double.isNaN(montgomery)) {
          Table.row(
              String.valueOf(row.example),
              List.of(
                  row.bits,
                  row.enlargedBits,
                  fields.product(WEIGHT_15.at(row.bits), GMP),
                  montgomery,
                  fields.product(WEIGHT_15.at(row.bits), backend),
                  enlarged,
                  enlarged / montgomery));
        }
      }
    }
  }

  private static void tateAndWeil() {
    Table.begin(
        "Tate and Weil in the general tier, in milliseconds",
        List.of("Tate", "Weil", "Weil over Tate"));
    for (SupersingularRecord curve : CURVES) {
      Subject subject = Subject.named(curve.name());
      List<Double> times =
          Timers.least(List.of(subject.timer(PairingType.TATE), subject.timer(PairingType.WEIL)));
      Table.row(curve.name(), List.of(times.get(0), times.get(1), times.get(1) / times.get(0)));
    }
  }
}

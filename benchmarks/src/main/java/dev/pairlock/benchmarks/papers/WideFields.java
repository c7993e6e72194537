package dev.pairlock.benchmarks.papers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pairlock.generator.Generator;
import dev.pairlock.generator.curve.SupersingularRecord;
import dev.pairlock.generator.formulas.SupersingularKernels;
import dev.pairlock.generator.wide.Modulus;
import dev.pairlock.generator.wide.Reduction;
import dev.pairlock.generator.wide.WidePlan;
import dev.pairlock.pairing.Backend;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Generates and compiles wide fields and curves, and times them with native/benchmarks/solinas.cpp.
 */
final class WideFields {
  static final String GMP = "gmp";
  static final String WORDS = "adx";
  static final String LANES = "ifma";

  private static final Path BUILD = Path.of("benchmarks", "target", "solinas").toAbsolutePath();

  private final Map<Modulus, String> names = new LinkedHashMap<>();
  private final Map<String, Double> nanoseconds = new HashMap<>();

  /** GMP runs on the fields with Solinas's reduction, whose cells hold plain integers. */
  WideFields(List<Modulus> moduli, List<SupersingularRecord> curves)
      throws IOException, InterruptedException {
    Path generated = BUILD.resolve("generated");
    Generator.main(
        Stream.concat(
                Stream.of(generated.toString()), curves.stream().map(SupersingularRecord::name))
            .toArray(String[]::new));
    Map<String, WidePlan> plans = new LinkedHashMap<>();
    for (Modulus modulus : moduli) {
      String name = names.computeIfAbsent(modulus, unnamed -> "field" + names.size());
      plans.put(name, WidePlan.of(modulus, SupersingularKernels.ofField(modulus.p())));
    }
    Set<String> inLanes = Generator.writeFields(generated, plans);

    List<String> units = new ArrayList<>();
    names.forEach(
        (modulus, name) ->
            units.addAll(
                units(
                    name,
                    modulus,
                    inLanes.contains(name) ? List.of(WORDS, LANES) : List.of(WORDS))));
    curves.forEach(
        curve -> units.addAll(units(curve.identifier(), curve.modulus(), Backend.available())));
    Path program = BUILD.resolve("solinas");
    run(
        "make",
        "--silent",
        "--jobs=2",
        "-C",
        "native",
        "BUILD=" + BUILD,
        "FIELD_UNITS=" + String.join(" ", units),
        program.toString());
    for (String line : run(program.toString())) {
      int last = line.lastIndexOf(' ');
      nanoseconds.put(line.substring(0, last), Double.valueOf(line.substring(last + 1)));
    }
  }

  /** In nanoseconds, or NaN where that back end has no such field. */
  double product(Modulus modulus, String backend) {
    return nanoseconds.getOrDefault("product " + names.get(modulus) + " " + backend, Double.NaN);
  }

  /** In milliseconds. */
  double pairing(SupersingularRecord curve, String backend) {
    return nanoseconds.getOrDefault("pairing " + curve.identifier() + " " + backend, Double.NaN)
        / 1e6;
  }

  private static List<String> units(String name, Modulus modulus, List<String> backends) {
    return Stream.concat(Stream.of(GMP), backends.stream())
        .filter(
            backend ->
                backend.equals(GMP)
                    ? modulus.inWords() == Reduction.SOLINAS
                    : Backend.available().contains(backend))
        .map(backend -> name + "," + backend)
        .toList();
  }

  private static List<String> run(String... command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(command[0] + " failed");
    }
    return output.lines().toList();
  }
}

package dev.pairlock.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.pairlock.pairing.Backend;
import dev.pairlock.pairing.Pairing;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** Measures rows, prints them as a Markdown table, and draws them. */
public final class Compare {
  private static final List<Class<?>> SUITES =
      List.of(
          RawBenchmarks.class,
          ElementBenchmarks.class,
          ListBenchmarks.class,
          IbeBenchmarks.class,
          IbeServiceBenchmarks.class,
          IbeBatchBenchmarks.class,
          OperatorBenchmarks.class,
          RecordBenchmarks.class,
          StreamBenchmarks.class,
          BlsBenchmarks.class,
          BlsAggregateBenchmarks.class,
          Sm9Benchmarks.class,
          SakkeBenchmarks.class);
  private static final String BACKEND = "-Dpairlock.backend=";
  private static final Path CHART = Path.of("benchmarks", "target", "chart.svg");

  private Compare() {}

  /**
   * Takes back ends, separated by commas, and then {@code main} (the default), {@code rest}, {@code
   * curves}, {@code supersingular}, {@code sm9}, {@code sakke}, or a pattern for the titles of the
   * rows.
   */
  public static void main(String[] arguments)
      throws IOException, NoSuchMethodException, RunnerException {
    List<String> backends =
        List.of((arguments.length > 0 ? arguments[0] : Backend.current()).split(",", -1));
    if (!Backend.available().containsAll(backends)) {
      System.err.println("this machine can only run: " + String.join(", ", Backend.available()));
      System.exit(2);
    }

    if (arguments.length > 1 && List.of("curves", "supersingular").contains(arguments[1])) {
      boolean isSymmetric = arguments[1].equals("supersingular");
      List<String> curves =
          Pairing.names().stream()
              .filter(name -> Pairing.named(name).isSymmetric() == isSymmetric)
              .toList();
      for (String backend : backends) {
        printCurves(backend, curves);
      }
      return;
    }

    System.out.println(
        "| Operation | Peer, us | " + String.join(", us | Ratio | ", backends) + ", us | Ratio |");
    System.out.println("| --- | ---: |" + " ---: | ---: |".repeat(backends.size()));
    Map<String, List<Measurement>> table = new LinkedHashMap<>();
    for (Method benchmark : rows(arguments.length > 1 ? arguments[1] : "main")) {
      List<Measurement> measurements = new ArrayList<>();
      for (String backend : backends) {
        measurements.add(Measurement.of(benchmark, BACKEND + backend));
      }
      table.put(row(benchmark).title(), measurements);
      System.out.println(line(row(benchmark).title(), measurements));
    }
    Files.writeString(CHART, Chart.draw(backends, table));
  }

  /** Microseconds, and in brackets that time in pairings of blst's. */
  private static void printCurves(String backend, List<String> curves)
      throws NoSuchMethodException, RunnerException {
    System.out.println("| On " + backend + " | " + String.join(" | ", curves) + " |");
    System.out.println("| --- |" + " ---: |".repeat(curves.size()));
    for (Method benchmark :
        Stream.of(CurveBenchmarks.class.getMethods())
            .filter(method -> method.isAnnotationPresent(Row.class))
            .sorted(Comparator.comparingInt(method -> row(method).order()))
            .toList()) {
      System.out.print("| " + row(benchmark).title() + " |");
      for (String curve : curves) {
        Measurement m =
            Measurement.of(
                benchmark, BACKEND + backend, "-D" + CurveBenchmarks.PROPERTY + "=" + curve);
        System.out.printf(Locale.ROOT, " %,.0f (%.2f) |", m.ours(), 1 / m.ratio());
      }
      System.out.println();
    }
  }

  private static List<Method> rows(String choice) {
    Predicate<Row> wanted =
        switch (choice) {
          case "main" -> Row::main;
          // The peer of SM9 and SAKKE is Bouncy Castle, so they have tables of their own.
          case "rest" -> row -> !row.main() && !row.title().matches("(SM9|SAKKE) .*");
          default ->
              row -> Pattern.compile(choice, Pattern.CASE_INSENSITIVE).matcher(row.title()).find();
        };
    return SUITES.stream()
        .flatMap(suite -> Stream.of(suite.getMethods()))
        .filter(method -> method.isAnnotationPresent(Row.class) && wanted.test(row(method)))
        .sorted(Comparator.comparingInt(method -> row(method).order()))
        .toList();
  }

  /** The peer is timed beside each back end. The line shows its first time. */
  private static String line(String title, List<Measurement> measurements) {
    return measurements.stream()
        .map(m -> String.format(Locale.ROOT, " %s | %.2f |", shown(m.ours()), m.ratio()))
        .collect(joining("", "| " + title + " | " + shown(measurements.get(0).peer()) + " |", ""));
  }

  private static String shown(double microseconds) {
    return String.format(
        Locale.ROOT,
        microseconds < 1 ? "%.3f" : microseconds < 10 ? "%.2f" : "%,.1f",
        microseconds);
  }

  private static Row row(Method benchmark) {
    return benchmark.getAnnotation(Row.class);
  }
}

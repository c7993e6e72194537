package dev.pairlock.benchmarks.papers;

import static dev.pairlock.general.PairingType.ATE;
import static dev.pairlock.general.PairingType.ETA_T;
import static dev.pairlock.general.PairingType.OPTIMAL_ATE;
import static dev.pairlock.general.PairingType.OPTIMAL_TWISTED_ATE;
import static dev.pairlock.general.PairingType.TATE;
import static dev.pairlock.general.PairingType.TWISTED_ATE;
import static dev.pairlock.general.PairingType.WEIL;

import dev.pairlock.general.CurveSummary;
import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.NewCurves;
import dev.pairlock.general.PairingType;
import dev.pairlock.pairing.Backend;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.TextbookPairing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/** The comparisons of Enge and Milan, of Galbraith, Harrison and Soldera, and of Scott. */
public final class Papers {
  /** Enge and Milan's Table 7, in milliseconds, in the catalogue's order. */
  private static final List<Integer> THEIR_BEST =
      List.of(19, 40, 11, 78, 340, 87, 78, 157, 84, 120, 150, 440, 260, 180);

  private static final List<PairingType> SIX =
      List.of(TATE, TWISTED_ATE, OPTIMAL_TWISTED_ATE, ATE, OPTIMAL_ATE, WEIL);

  private final Map<String, Subject> subjects = new LinkedHashMap<>();
  private final List<String> engeMilan = new ArrayList<>();

  private Papers() {
    for (CurveSummary curve : Pairing.summaries()) {
      subjects.put(curve.name(), Subject.named(curve.name()));
      if (curve.name().startsWith("EM-")) {
        engeMilan.add(curve.name());
      }
    }
  }

  /** Prints every table, with times in milliseconds. */
  public static void main(String[] args) {
    System.out.println("On " + Backend.current());
    Papers papers = new Papers();
    papers.besidePari();
    papers.bestPairings();
    papers.functions();
    papers.loops();
    papers.finalExponentiations();
    papers.smallCharacteristic();
    papers.scott();
  }

  private Subject subject(String name) {
    return subjects.computeIfAbsent(name, Subject::named);
  }

  private void besidePari() {
    Table.begin("The reduced Tate pairing", List.of("PARI", "Pairlock", "Ratio"));
    subjects.forEach(
        (name, subject) -> {
          if (!engeMilan.contains(name)) {
            List<Double> times =
                Timers.least(List.of(() -> Pari.tate(subject), subject.timer(TATE)));
            Table.row(name, List.of(times.get(0), times.get(1), times.get(0) / times.get(1)));
          }
        });
  }

  private void bestPairings() {
    Table.begin(
        "Enge and Milan's curves",
        List.of("PARI's Tate", "Tate", "Ratio", "Optimal ate", "Ratio", "Paper's best", "Ratio"));
    for (String name : engeMilan) {
      Subject subject = subject(name);
      List<Double> times =
          Timers.least(
              List.of(() -> Pari.tate(subject), subject.timer(TATE), subject.timer(OPTIMAL_ATE)));
      double pari = times.get(0);
      double best = times.get(2);
      int paper = THEIR_BEST.get(engeMilan.indexOf(name));
      Table.row(
          name,
          List.of(pari, times.get(1), pari / times.get(1), best, pari / best, paper, paper / best));
    }
  }

  private void functions() {
    Table.begin("Miller's loop for each pairing", SIX);
    for (String name : engeMilan) {
      Subject subject = subject(name);
      List<PairingType> types = subject.e().textbook().types();
      row(
          name,
          SIX.stream()
              .map(
                  type ->
                      types.contains(type)
                          ? subject.timer(subject.pairing(type)::miller)
                          : Timers.NONE));
    }
  }

  private void loops() {
    Table.begin(
        "Miller's loop for Tate's pairing",
        List.of("Binary", "NAF", "Window", "Boxall, binary", "Boxall, NAF", "Eliminated, NAF"));
    for (String name : engeMilan) {
      Subject subject = subject(name);
      TextbookPairing usual = subject.pairing(TATE);
      TextbookPairing kept = usual.with(Denominators.KEPT);
      TextbookPairing boxall = usual.with(Denominators.BOXALL);
      Stream<TextbookPairing> always =
          Stream.of(
              kept.with(MillerLoop.BINARY),
              kept,
              kept.with(MillerLoop.WINDOW),
              boxall.with(MillerLoop.BINARY),
              boxall);
      DoubleSupplier eliminated =
          usual.denominators() == Denominators.ELIMINATED
              ? subject.timer(usual::miller)
              : Timers.NONE;
      row(
          name,
          Stream.concat(
              always.map(pairing -> subject.timer(pairing::miller)), Stream.of(eliminated)));
    }
  }

  private void finalExponentiations() {
    Table.begin("Final exponentiation", List.of(FinalExponentiation.values()));
    for (String name : engeMilan) {
      Subject subject = subject(name);
      row(
          name,
          subject.pairing(OPTIMAL_ATE).everyFinalExponentiation().stream()
              .map(pairing -> pairing.miller(subject.ps().get(0), subject.qs().get(0)))
              .map(value -> subject.timer((p, q) -> value.reduce())));
    }
  }

  private void smallCharacteristic() {
    Table.begin(
        "Characteristic 2 and 3",
        List.of("Tate, group order", "Tate, binary", "Tate, ternary", "Weil", "eta-T"));
    subjects.forEach(
        (name, subject) -> {
          if (subject.e().textbook().parameters().isEmpty()) {
            TextbookPairing tate = subject.pairing(TATE);
            row(
                name,
                Stream.of(
                    subject.timer(TATE),
                    subject.timer(tate.with(MillerLoop.BINARY)::pair),
                    subject.e().fieldPrime().testBit(0)
                        ? subject.timer(tate.with(MillerLoop.TERNARY)::pair)
                        : Timers.NONE,
                    subject.timer(WEIL),
                    subject.timer(ETA_T)));
          }
        });
  }

  private static void row(String name, Stream<DoubleSupplier> timers) {
    Table.row(name, Timers.least(timers.toList()));
  }

  private void scott() {
    Table.begin("Scott's cases", List.of("Pairing", "With precomputation", "Multiply in G1"));
    Subject special =
        Subject.of(Pairing.of(NewCurves.cocksPinchForHalfLoop(160, 512, new Random(1))));
    scottRow("CP512-K2", subject("CP512-K2"), subject("CP512-K2").pairing(TATE));
    scottRow("k = 2, r = λ² + λ + 1", special, special.pairing(TATE));
    scottRow("The same, half length", special, special.pairing(TATE).with(MillerLoop.HALF_LENGTH));
    scottRow("FST256-K4", subject("FST256-K4"), subject("FST256-K4").pairing(ATE));
    scottRow("MNT6-159", subject("MNT6-159"), subject("MNT6-159").pairing(TATE));
    scottRow("EM-E12-1", subject("EM-E12-1"), subject("EM-E12-1").pairing(TATE));
    scottRow("EM-E12-1", subject("EM-E12-1"), subject("EM-E12-1").pairing(ATE));
  }

  private static void scottRow(String name, Subject subject, TextbookPairing pairing) {
    Function<G2, Gt> withP = pairing.fixing(subject.ps().get(0));
    Function<G1, Gt> withQ = pairing.fixing(subject.qs().get(0));
    row(
        name + ", " + Table.text(pairing.type()),
        Stream.of(
            subject.timer(pairing::pair),
            subject.timer((p, q) -> pairing.type() == TATE ? withP.apply(q) : withQ.apply(p)),
            subject.timer((p, q) -> p.multiply(subject.k()))));
  }
}

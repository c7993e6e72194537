package dev.pairlock.cli.command;

import dev.pairlock.cli.io.Session;
import dev.pairlock.cli.parse.Choices;
import dev.pairlock.cli.parse.CurveFile;
import dev.pairlock.general.PairingType;
import dev.pairlock.pairing.Backend;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.TextbookPairing;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "time", description = "Time every pairing and method on a curve.")
@SuppressWarnings("NullAway.Init")
final class CurvesTime implements Action {
  private static final String ROW = "%-20s %-30s %10s";
  private static final long NANOS_FOR_EACH = 30_000_000;
  private static final int FEWEST_RUNS = 3;

  @Parameters(paramLabel = "CURVE", description = CurvesCheck.CURVE)
  String curve;

  @Override
  public void run(Session session) {
    Pairing e = CurveFile.find(curve);
    G1 p = e.g1().generator();
    G2 q = e.g2().generator();
    session.print(e + " on " + Backend.current() + ": the least of several runs, in milliseconds");
    heading(session, "Whole pairing", "Fixed argument");
    for (PairingType type : e.textbook().types()) {
      TextbookPairing pairing = e.textbook().pairing(type);
      Function<G2, Gt> withP = pairing.fixing(p);
      Function<G1, Gt> withQ = pairing.fixing(q);
      row(session, type, "none", () -> pairing.pair(p, q));
      row(session, type, "P", () -> withP.apply(q));
      row(session, type, "Q", () -> withQ.apply(p));
    }
    heading(session, "Miller's loop", "Loop, denominators");
    for (PairingType type : e.textbook().types()) {
      for (TextbookPairing pairing : e.textbook().pairing(type).everyLoop()) {
        String method = Choices.name(pairing.loop()) + ", " + Choices.name(pairing.denominators());
        row(session, type, method, () -> pairing.miller(p, q));
      }
    }
    heading(session, "Final exponentiation", "Method");
    for (TextbookPairing pairing :
        e.textbook().pairing(e.textbook().defaultType()).everyFinalExponentiation()) {
      row(
          session,
          pairing.type(),
          Choices.name(pairing.finalExponentiation()),
          pairing.miller(p, q)::reduce);
    }
  }

  private static void heading(Session session, String what, String how) {
    session.print("");
    session.print(ROW.formatted(what, how, "ms"));
  }

  private static void row(Session session, PairingType type, String how, Supplier<?> work) {
    long start = System.nanoTime();
    long least = Long.MAX_VALUE;
    for (int runs = 0; runs < FEWEST_RUNS || System.nanoTime() - start < NANOS_FOR_EACH; runs++) {
      long before = System.nanoTime();
      Objects.requireNonNull(work.get());
      least = Math.min(least, System.nanoTime() - before);
    }
    session.print(
        ROW.formatted(Choices.name(type), how, String.format(Locale.ROOT, "%.3f", least / 1e6)));
  }
}

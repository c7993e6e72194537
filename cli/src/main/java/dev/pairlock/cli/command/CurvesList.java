package dev.pairlock.cli.command;

import dev.pairlock.cli.io.Session;
import dev.pairlock.general.CurveSummary;
import dev.pairlock.pairing.Pairing;
import picocli.CommandLine.Command;

@Command(name = "list", description = "List the named curves.")
final class CurvesList implements Action {
  private static final String ROW = "%-14s %3s %11s %11s  %-8s %s";

  @Override
  public void run(Session session) {
    session.print(ROW.formatted("Curve", "k", "Field bits", "Order bits", "Tier", "Security"));
    for (CurveSummary curve : Pairing.summaries()) {
      String tier = Pairing.names().contains(curve.name()) ? "tuned" : "general";
      session.print(
          ROW.formatted(
              curve.name(),
              curve.embeddingDegree(),
              curve.fieldBits(),
              curve.orderBits(),
              tier,
              curve.security()));
    }
  }
}

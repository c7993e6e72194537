package dev.pairlock.cli.command;

import dev.pairlock.cli.io.Session;
import dev.pairlock.cli.parse.Choices;
import dev.pairlock.cli.parse.CurveFile;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Textbook;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "Validate a curve, and say which pairings it has.")
@SuppressWarnings("NullAway.Init")
final class CurvesCheck implements Action {
  static final String CURVE = "A curve's name, a JSON file, or a parameter file of PBC or JPBC.";

  @Parameters(paramLabel = "CURVE", description = CURVE)
  String curve;

  @Override
  public void run(Session session) {
    Pairing e = CurveFile.find(curve);
    Textbook textbook = e.textbook();
    session.print("Curve", e.name() + ", valid");
    session.print("Degree", textbook.embeddingDegree());
    session.print("Order", e.order().bitLength() + " bits");
    textbook
        .parameters()
        .ifPresent(
            parameters -> {
              session.print("Prime", parameters.prime().bitLength() + " bits");
              session.print("Modulus", parameters.modulusText());
            });
    session.print("Symmetric", e.isSymmetric() ? "yes" : "no");
    session.print(
        "Pairings", textbook.types().stream().map(Choices::name).collect(Collectors.joining(", ")));
    session.print("Security", e.security());
  }
}

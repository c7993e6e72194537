package dev.pairlock.cli.command;

import dev.pairlock.cli.io.Session;
import dev.pairlock.cli.parse.CurveFile;
import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.PairingType;
import dev.pairlock.pairing.Textbook;
import dev.pairlock.pairing.TextbookPairing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "pair", description = "Print a textbook pairing of two points on any curve.")
@SuppressWarnings("NullAway.Init")
final class Pair implements Action {
  @Option(
      names = "--type",
      paramLabel = "TYPE",
      description =
          "tate (the default), weil, ate, twisted-ate, optimal-ate, optimal-twisted-ate or eta-t.")
  PairingType type = PairingType.TATE;

  @Option(
      names = "--loop",
      paramLabel = "LOOP",
      description = "binary, naf, window, half-length, ternary or group-order.")
  @Nullable MillerLoop loop;

  @Option(names = "--denominators", paramLabel = "HOW", description = "kept, boxall or eliminated.")
  @Nullable Denominators denominators;

  @Option(
      names = "--final-exponentiation",
      paramLabel = "HOW",
      description = "plain, plain-hard-part, base-p, avanzi-mihailescu, nogami or scott.")
  @Nullable FinalExponentiation exponentiation;

  @Option(names = "--unreduced", description = "Print the value before the final exponentiation.")
  boolean unreduced;

  @Parameters(paramLabel = "CASE.json", description = "The curve, and the points P and Q.")
  Path file;

  @Mixin TextResult result;

  @Override
  public void run(Session session) throws IOException {
    result.write(session, List.of(file), this::compute);
  }

  private String compute() {
    CurveFile.Case given = CurveFile.readCase(file);
    Textbook textbook = given.pairing().textbook();
    TextbookPairing pairing = textbook.pairing(type);
    pairing = loop == null ? pairing : pairing.with(loop);
    pairing = denominators == null ? pairing : pairing.with(denominators);
    pairing = exponentiation == null ? pairing : pairing.with(exponentiation);
    return CurveFile.write(
        unreduced
            ? pairing.unreduced(given.p(), given.q())
            : textbook.coefficients(pairing.pair(given.p(), given.q())));
  }
}

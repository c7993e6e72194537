package dev.pairlock.cli.command;

import dev.pairlock.cli.io.Session;
import dev.pairlock.general.SolinasPolynomial;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "generate", description = "Print constant-time C that reduces modulo f(2^W).")
@SuppressWarnings("NullAway.Init")
final class SolinasGenerate implements Action {
  @Option(names = "--word-bits", paramLabel = "W", description = "Default: 64.")
  int wordBits = Long.SIZE;

  @Option(names = "--name", paramLabel = "NAME", description = "The function's. Default: reduce.")
  String name = "reduce";

  @Parameters(paramLabel = "POLYNOMIAL", description = SolinasWeight.POLYNOMIAL)
  String polynomial;

  @Mixin TextResult result;

  @Override
  public void run(Session session) throws IOException {
    result.write(
        session, List.of(), () -> SolinasPolynomial.of(polynomial).reductionSource(wordBits, name));
  }
}

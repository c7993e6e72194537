package dev.pairlock.cli.command;

import dev.pairlock.cli.io.Session;
import dev.pairlock.general.SolinasPolynomial;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "weight", description = "Print a polynomial's reduction weight and limb weight.")
@SuppressWarnings("NullAway.Init")
final class SolinasWeight implements Action {
  static final String POLYNOMIAL = "A monic polynomial, such as 't^3 - t + 1'.";

  @Parameters(paramLabel = "POLYNOMIAL", description = POLYNOMIAL)
  String polynomial;

  @Override
  public void run(Session session) {
    SolinasPolynomial f = SolinasPolynomial.of(polynomial);
    session.print("MRW " + f.reductionWeight());
    session.print("LMRW " + f.limbWeight());
  }
}

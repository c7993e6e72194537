package dev.pairlock.cli.command;

import dev.pairlock.cli.io.Content;
import dev.pairlock.cli.io.Failure;
import dev.pairlock.cli.io.Progress;
import dev.pairlock.cli.io.Session;
import dev.pairlock.cli.parse.CurveFile;
import dev.pairlock.general.SolinasCandidate;
import dev.pairlock.general.SolinasSearch;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "search", description = "Find the lightest primes of a size, or curves over them.")
@SuppressWarnings("NullAway.Init")
final class SolinasFind implements Action {
  /** How many candidates each core tests between two reports. */
  private static final int BATCH = 16;

  static final class Curves extends OutputOptions {
    @Option(
        names = "-k",
        required = true,
        description = "Look for curves of embedding degree 1 or 2.")
    int k;

    @Option(
        names = "--order-bits",
        required = true,
        paramLabel = "N",
        description = "The size of their order.")
    int orderBits;
  }

  @Option(names = "--bits", required = true, paramLabel = "N", description = "The size of p.")
  int bits;

  @Option(names = "--word-bits", paramLabel = "W", description = "Default: 32.")
  int wordBits = Integer.SIZE;

  @Option(
      names = "--terms",
      paramLabel = "N",
      description = "The most in a polynomial. Default: 3.")
  int terms = 3;

  @Option(names = "--count", paramLabel = "N", description = "Stop after this many. Default: 10.")
  int count = 10;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Shuffles the candidates of equal weight.")
  @Nullable Long seed;

  @ArgGroup(exclusive = false, heading = "For curves, where OUT gets the lightest as JSON:%n")
  @Nullable Curves curves;

  @Override
  public void run(Session session) throws IOException {
    if (count < 1) {
      throw new IllegalArgumentException("--count must be 1 or more");
    }
    if (curves == null || curves.output == null) {
      search(session);
      return;
    }
    curves
        .destination()
        .write(
            session,
            Content.TEXT,
            List.of(),
            out ->
                out.write(
                    (CurveFile.write(search(session).parameters()) + "\n")
                        .getBytes(StandardCharsets.UTF_8)));
  }

  /** Prints what it finds, and returns the first. */
  private SolinasCandidate search(Session session) {
    List<SolinasCandidate> candidates = candidates();
    List<SolinasCandidate> found = new ArrayList<>();
    Progress progress = new Progress(session, 0, true);
    int step = BATCH * Runtime.getRuntime().availableProcessors();
    for (int from = 0; from < candidates.size() && found.size() < count; from += step) {
      progress.show("tested " + from + " of " + candidates.size());
      List<SolinasCandidate> batch =
          candidates.subList(from, Math.min(candidates.size(), from + step));
      for (SolinasCandidate prime :
          batch.parallelStream()
              .filter(SolinasCandidate::isPrime)
              .limit(count - found.size())
              .toList()) {
        progress.erase();
        session.print(describe(prime));
        found.add(prime);
      }
    }
    progress.erase();
    if (found.isEmpty()) {
      throw new Failure(
          "none of the " + candidates.size() + " candidates is prime",
          "try more --terms, or another size");
    }
    session.tell(securityCost());
    return found.get(0);
  }

  private List<SolinasCandidate> candidates() {
    SolinasSearch search = new SolinasSearch(wordBits, terms);
    List<SolinasCandidate> all =
        new ArrayList<>(
            curves == null ? search.primes(bits) : search.curves(curves.k, curves.orderBits, bits));
    if (seed != null) {
      Collections.shuffle(all, new Random(seed));
      all.sort(Comparator.comparing(SolinasCandidate::weight));
    }
    return all;
  }

  private static String describe(SolinasCandidate found) {
    BigInteger p = found.prime().valueAt(found.wordBits());
    return "MRW %s: p = %s%s; t = 2^%d, %d bits"
        .formatted(
            found.weight(),
            found.prime(),
            found
                .curve()
                .map(shape -> "; n = " + shape.order() + "; h = " + shape.cofactor())
                .orElse(""),
            found.wordBits(),
            p.bitLength());
  }

  /** The range of Schirokauer's examples for that degree, from Table 6.3 of Zaverucha's thesis. */
  private String securityCost() {
    int k = curves == null ? 1 : curves.k;
    int least = k == 1 ? 11 : 16;
    int most = k == 1 ? 14 : 37;
    return "by Schirokauer's examples, this form makes discrete logarithms in %d bits as easy as in %d to %d"
        .formatted(k * bits, k * bits * (100 - most) / 100, k * bits * (100 - least) / 100);
  }
}

package dev.pairlock.cli.command;

import dev.pairlock.cli.io.Content;
import dev.pairlock.cli.io.Output;
import dev.pairlock.cli.io.Session;
import dev.pairlock.cli.parse.CurveFile;
import dev.pairlock.general.CompositeOrderCurve;
import dev.pairlock.general.CurveFamily;
import dev.pairlock.general.CurveParameters;
import dev.pairlock.general.NewCurves;
import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "generate", description = "Find a new curve, and print it with its generators.")
@SuppressWarnings("NullAway.Init")
final class CurvesGenerate implements Action {
  /** Beyond twice the order's bits, these make Cocks and Pinch's search quick. */
  private static final int SPARE_PRIME_BITS = 16;

  static final class Kind {
    @Option(
        names = "--family",
        paramLabel = "NAME",
        description = "BN, BLS12, BLS24, BLS48, KSS16, KSS18, FST-K4, or such as FST6.6-K11.")
    @Nullable String family;

    @Option(
        names = "--polynomials",
        arity = "4",
        paramLabel = "K P R T",
        hideParamSyntax = true,
        description = "A family of your own, by its embedding degree and its polynomials in x.")
    @Nullable List<String> polynomials;

    @ArgGroup(exclusive = false)
    @Nullable Search search;

    @ArgGroup(exclusive = false)
    @Nullable Composite composite;
  }

  static final class Search {
    @ArgGroup(multiplicity = "1")
    Method method;

    @Option(
        names = "--prime-bits",
        paramLabel = "N",
        description = "The size of p. Default: twice that of r, and 16 more.")
    @Nullable Integer primeBits;

    @Option(names = "--seed", paramLabel = "N", description = "Makes the search repeatable.")
    @Nullable Long seed;
  }

  static final class Method {
    @Option(names = "--supersingular", description = "y^2 = x^3 + x, like PBC's type A.")
    boolean supersingular;

    @Option(names = "--cocks-pinch", paramLabel = "K", description = "With this embedding degree.")
    int degree;
  }

  static final class Composite {
    @Option(
        names = "--composite",
        required = true,
        paramLabel = "COUNT",
        description = "Supersingular, with an order of this many secret primes.")
    int count;

    @Option(
        names = "--factors",
        required = true,
        paramLabel = "FILE",
        description = "Gets those primes, in decimal.")
    Path file;
  }

  @ArgGroup(multiplicity = "1")
  Kind kind;

  @Option(
      names = "--bits",
      required = true,
      paramLabel = "N",
      description = "The size of the order r.")
  int bits;

  @Mixin TextResult result;

  @Override
  public void run(Session session) throws IOException {
    if (session.errIsTerminal()) {
      session.tell("searching; a large curve can take minutes");
    }
    Composite composite = kind.composite;
    result.write(
        session,
        composite == null ? List.of() : List.of(composite.file),
        () ->
            CurveFile.write(
                composite == null ? ofPrimeOrder() : ofCompositeOrder(session, composite)));
  }

  private CurveParameters ofPrimeOrder() {
    Search search = kind.search;
    if (search == null) {
      return NewCurves.inFamily(family(), bits);
    }
    Random random = search.seed == null ? new Random() : new Random(search.seed);
    int primeBits = search.primeBits == null ? 2 * bits + SPARE_PRIME_BITS : search.primeBits;
    return search.method.supersingular
        ? NewCurves.supersingular(bits, primeBits, random)
        : NewCurves.cocksPinch(search.method.degree, bits, primeBits, random);
  }

  private CurveFamily family() {
    List<String> given = kind.polynomials;
    if (given == null) {
      return CurveFamily.named(String.valueOf(kind.family));
    }
    if (given.size() != 4 || !given.get(0).matches("[0-9]{1,9}")) {
      throw new IllegalArgumentException("--polynomials takes the number K, and then p, r and t");
    }
    return CurveFamily.of(Integer.parseInt(given.get(0)), given.get(1), given.get(2), given.get(3));
  }

  private CurveParameters ofCompositeOrder(Session session, Composite composite)
      throws IOException {
    if (composite.count < 2 || bits % composite.count != 0) {
      throw new IllegalArgumentException("--composite must be 2 or more, and divide --bits");
    }
    CompositeOrderCurve curve =
        NewCurves.compositeOrder(composite.count, bits / composite.count, new SecureRandom());
    String factors =
        curve.factors().stream().map(factor -> factor + "\n").collect(Collectors.joining());
    new Destination(composite.file, result.force)
        .write(session, Content.SECRET, List.of(), Output.text(factors));
    return curve.parameters();
  }
}

package dev.pairlock.cli.command;

import static java.util.Objects.requireNonNullElse;

import dev.pairlock.bls.BlsKeyPath;
import dev.pairlock.bls.BlsScheme;
import dev.pairlock.bls.BlsVariant;
import dev.pairlock.cli.parse.BlsValues;
import dev.pairlock.cli.parse.Choices;
import dev.pairlock.cli.parse.EpochRange;
import dev.pairlock.cli.parse.Hex;
import dev.pairlock.cli.parse.Names;
import dev.pairlock.cli.parse.Times;
import dev.pairlock.general.Denominators;
import dev.pairlock.general.FinalExponentiation;
import dev.pairlock.general.MillerLoop;
import dev.pairlock.general.PairingType;
import dev.pairlock.ibe.IbeIdentity;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The tree of commands, and how their arguments are read. */
@Command(
    name = "pairlock",
    description = "Encrypt to a name or to a time, make BLS signatures, and study pairings.")
public final class Commands {
  private static final List<Class<?>> ALL =
      List.of(
          DemoCommand.class,
          Info.class,
          Setup.class,
          Rotate.class,
          Protect.class,
          Split.class,
          DkgGroup.class,
          Extract.class,
          Encrypt.class,
          Decrypt.class,
          Inspect.class,
          Serve.class,
          Rewrap.class,
          Reencrypt.class,
          AgeRecipientCommand.class,
          AgeIdentityCommand.class,
          TimelockGroup.class,
          BlsGroup.class,
          Pair.class,
          CurvesGroup.class,
          SolinasGroup.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  @Command(
      name = "dkg",
      description =
          "Make or rotate a split master key without a dealer, so that it is never whole.",
      subcommands = {DkgStart.class, DkgDeal.class, DkgCheck.class, DkgFinish.class})
  static final class DkgGroup {}

  @Command(
      name = "timelock",
      description = "Encrypt to a future round of a drand chain, and decrypt.",
      subcommands = {TimelockEncrypt.class, TimelockDecrypt.class})
  static final class TimelockGroup {}

  @Command(
      name = "bls",
      description = "Make BLS keys, sign, verify and aggregate.",
      subcommands = {
        BlsKeygen.class,
        BlsPublic.class,
        BlsSign.class,
        BlsVerify.class,
        BlsAggregate.class
      })
  static final class BlsGroup {}

  @Command(
      name = "curves",
      description = "List, check, generate and time curves for the textbook pairings.",
      subcommands = {CurvesList.class, CurvesCheck.class, CurvesGenerate.class, CurvesTime.class})
  static final class CurvesGroup {}

  @Command(
      name = "solinas",
      description = "Weigh, find and reduce modulo generalized Mersenne numbers.",
      subcommands = {SolinasWeight.class, SolinasGenerate.class, SolinasFind.class})
  static final class SolinasGroup {}

  private Commands() {}

  /** Holds only the command that the arguments name, if any: picocli needs 5 ms for each. */
  public static CommandLine parser(String... args) {
    List<Class<?>> named =
        ALL.stream()
            .filter(
                each -> args.length > 0 && args[0].equals(each.getAnnotation(Command.class).name()))
            .toList();
    CommandLine parser = new CommandLine(new Commands());
    (named.isEmpty() ? ALL : named).forEach(parser::addSubcommand);
    registerChoices(parser, PairingType.class);
    registerChoices(parser, MillerLoop.class);
    registerChoices(parser, Denominators.class);
    registerChoices(parser, FinalExponentiation.class);
    return parser
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Path.class, explained(Commands::path))
        .registerConverter(IbeIdentity.class, explained(Names::parse))
        .registerConverter(EpochRange.class, explained(EpochRange::parse))
        .registerConverter(Hex.class, explained(Hex::parse))
        .registerConverter(BlsScheme.class, explained(BlsValues::scheme))
        .registerConverter(BlsVariant.class, explained(BlsValues::variant))
        .registerConverter(BlsKeyPath.class, explained(BlsKeyPath::parse))
        .registerConverter(Instant.class, explained(Times::parse));
  }

  public static String version() {
    return requireNonNullElse(Commands.class.getPackage().getImplementationVersion(), "unreleased");
  }

  private static <E extends Enum<E>> void registerChoices(CommandLine parser, Class<E> type) {
    parser.registerConverter(type, explained(text -> Choices.parse(type, text)));
  }

  /** An unset shell variable gives an empty name, which Java would take for the current folder. */
  private static Path path(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("the file name is empty");
    }
    return Path.of(name);
  }

  /** Picocli shows the plain message of its own exception only. */
  private static <T> CommandLine.ITypeConverter<T> explained(Function<String, T> parser) {
    return text -> {
      try {
        return parser.apply(text);
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException(e.getMessage());
      }
    };
  }
}

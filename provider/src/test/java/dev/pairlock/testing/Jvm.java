package dev.pairlock.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs a program in a JVM of its own. */
public final class Jvm {
  private static final Path RUNNING = Path.of(System.getProperty("java.home"));

  private final List<String> command = new ArrayList<>();

  /** Standard error is part of the output. */
  public record Result(int status, String output) {}

  private Jvm(Path home) {
    command.add(home.resolve("bin/java").toString());
  }

  public static Jvm current() {
    return new Jvm(RUNNING);
  }

  /** The JDK that {@code pairlock.jdkN} names, or this or one beside it. Skips without one. */
  public static Jvm ofRelease(int release) throws IOException {
    String named = System.getProperty("pairlock.jdk" + release);
    if (named != null) {
      return new Jvm(Path.of(named));
    }
    try (Stream<Path> beside = Files.list(RUNNING.getParent())) {
      for (Path home : Stream.concat(Stream.of(RUNNING), beside.sorted()).toList()) {
        Path file = home.resolve("release");
        if (Files.isReadable(file)
            && Files.readString(file).contains("JAVA_VERSION=\"" + release)) {
          return new Jvm(home);
        }
      }
    }
    return abort("no JDK %d; set -Dpairlock.jdk%d".formatted(release, release));
  }

  /** The jar or folder that a class came from. */
  public static Path locationOf(Class<?> type) {
    try {
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  public static String pathOf(Class<?>... types) {
    return Stream.of(types)
        .map(type -> locationOf(type).toString())
        .collect(joining(File.pathSeparator));
  }

  public Jvm with(String... options) {
    command.addAll(List.of(options));
    return this;
  }

  /** With the class path of these tests. */
  public Jvm onClassPath() {
    return with("-cp", System.getProperty("java.class.path"), "--enable-native-access=ALL-UNNAMED");
  }

  /** Through a command that runs its remaining arguments, such as {@code env}. */
  public Jvm through(String... wrapper) {
    command.addAll(0, List.of(wrapper));
    return this;
  }

  public Result run(Class<?> main, String... arguments) throws IOException, InterruptedException {
    return run(main.getName(), arguments);
  }

  public Result run(String main, String... arguments) throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(command);
    all.add(main);
    all.addAll(List.of(arguments));
    Process process = new ProcessBuilder(all).redirectErrorStream(true).start();
    try {
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Result(process.waitFor(), output);
    } finally {
      process.destroy();
    }
  }
}

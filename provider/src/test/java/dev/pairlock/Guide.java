package dev.pairlock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs the Java that the docs show. */
final class Guide {
  static final Path ROOT = Path.of(System.getProperty("pairlock.root"));
  static final String CLASS_PATH = System.getProperty("java.class.path");
  private static final Pattern BLOCK = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);

  private Guide() {}

  static List<String> blocks(String page) throws IOException {
    List<String> blocks =
        BLOCK
            .matcher(Files.readString(ROOT.resolve(page)))
            .results()
            .map(block -> block.group(1))
            .toList();
    assertThat(blocks).isNotEmpty();
    return blocks;
  }

  static String program(String statements) {
    String imports =
        Stream.of(
                "static java.nio.charset.StandardCharsets",
                "dev.pairlock.age",
                "dev.pairlock",
                "dev.pairlock.bls",
                "dev.pairlock.bls.pkix",
                "dev.pairlock.general",
                "dev.pairlock.ibe",
                "dev.pairlock.ietf",
                "dev.pairlock.pairing",
                "dev.pairlock.sharing",
                "dev.pairlock.sm9",
                "dev.pairlock.timelock",
                "java.io",
                "java.math",
                "java.nio",
                "java.nio.channels",
                "java.nio.file",
                "java.security",
                "java.security.spec",
                "java.util",
                "java.util.stream",
                "javax.crypto",
                "org.bouncycastle.asn1.x500",
                "org.bouncycastle.cert",
                "org.bouncycastle.cert.jcajce",
                "org.bouncycastle.jcajce.interfaces")
            .map("import %s.*;\n"::formatted)
            .collect(joining());
    return imports
        + "class Guide { public static void main(String[] args) throws Exception {\n"
        + statements
        + "}}";
  }

  static String run(Path folder, String source, String classPath) throws Exception {
    return execute(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-ea",
        "-XX:TieredStopAtLevel=1",
        "--enable-native-access=ALL-UNNAMED",
        "-Dpairlock.backend=" + System.getProperty("pairlock.backend", ""),
        "-cp",
        classPath,
        Files.writeString(folder.resolve("Example.java"), source).toString());
  }

  static String execute(String... command) throws Exception {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}

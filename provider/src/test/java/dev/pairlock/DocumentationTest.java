package dev.pairlock;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Java in the documentation compiles and runs, with assertions on. */
class DocumentationTest {

  @TempDir Path folder;

  @Test
  void theReadmesExampleDecrypts() throws Exception {
    assertThat(run(javaIn("README.md"))).isEqualToIgnoringNewLines("Meet at noon.");
  }

  /** A guide's blocks are the statements of one program. */
  @ParameterizedTest
  @CsvSource({
    "any-curve.md, ''",
    "jpbc.md, ''",
    "bls.md, ''",
    "ibe.md, Meet at noon.",
    "rotation.md, ''",
    "pairings.md, ''",
    "protocols.md, ''",
    "bls-keys.md, ''",
    "drand.md, ''",
    "sm9.md, ''",
    "sakke.md, ''",
    "rfc5091.md, ''",
    "supersingular.md, ''",
    "supersingular-examples.md, ''",
    "solinas.md, ''",
    "split-keys.md, ''",
    "threshold.md, ''"
  })
  @EnabledIf("runsGuides")
  void aGuideRunsFromTopToBottom(String page, String output) throws Exception {
    assertThat(run(Guide.program(javaIn("docs/" + page)))).isEqualTo(output);
  }

  /** The runs that force a back end have them only among the slow tests. */
  static boolean runsGuides() {
    return System.getProperty("pairlock.backend") == null || Boolean.getBoolean("pairlock.slow");
  }

  private static String javaIn(String page) throws IOException {
    return String.join("", Guide.blocks(page));
  }

  private String run(String source) throws Exception {
    return Guide.run(folder, source, Guide.CLASS_PATH);
  }
}

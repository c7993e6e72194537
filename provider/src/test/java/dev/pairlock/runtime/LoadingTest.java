package dev.pairlock.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pairlock.example.LoadingProgram;
import dev.pairlock.testing.Jvm;
import dev.pairlock.testing.OnOneBackend;
import dev.pairlock.testing.Slow;
import dev.pairlock.testing.Threads;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a fresh JVM loads the libraries from. */
@OnOneBackend
@EnabledOnOs(OS.LINUX)
class LoadingTest {
  @TempDir private Path temporary;
  @TempDir private Path personal;

  private Jvm jvm() {
    return Jvm.current()
        .onClassPath()
        .with("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + temporary)
        .through("env", "XDG_RUNTIME_DIR=" + personal);
  }

  /** Mounts over the temporary folder, for that JVM alone. Permissions would not stop root. */
  private Jvm jvmWithMount(String option) throws Exception {
    String script = "mount -t tmpfs -o " + option + " tmpfs \"$0\" && exec \"$@\"";
    Jvm jvm = jvm().through("env", "unshare", "-m", "sh", "-c", script, temporary.toString());
    assumeTrue(jvm.run("-version").status() == 0, "this user cannot mount");
    return jvm;
  }

  private void assertLoadedFrom(Path folder, Jvm.Result result) throws Exception {
    String prefix = folder.toRealPath() + "/pairlock";
    assertThat(result.status()).as(result.output()).isZero();
    assertThat(result.output().lines().filter(line -> line.startsWith("/")))
        .hasSize(2)
        .allMatch(line -> line.startsWith(prefix) && line.endsWith("(deleted)"));
    assertThat(temporary).isEmptyDirectory();
    assertThat(personal).isEmptyDirectory();
  }

  private void assertSaysWhatToSet(Jvm.Result result) {
    assertThat(result.output())
        .contains("ProviderException", "set -Dpairlock.tmpdir", temporary.toString())
        .doesNotContain(personal.toString(), "loaded BLS12-381");
  }

  @Test
  void aMissingTemporaryFolderIsPassedOver() throws Exception {
    Jvm jvm = jvm().with("-Djava.io.tmpdir=" + temporary.resolve("missing"));

    assertLoadedFrom(personal, jvm.run(LoadingProgram.class));
  }

  @Test
  void aFolderThatOthersCanChangeIsPassedOverOrRefused() throws Exception {
    Files.setAttribute(temporary, "unix:mode", Integer.parseInt("777", 8));

    assertLoadedFrom(personal, jvm().run(LoadingProgram.class));
    assertSaysWhatToSet(jvm().with("-Dpairlock.tmpdir=" + temporary).run(LoadingProgram.class));
  }

  @Slow
  @ParameterizedTest
  @ValueSource(strings = {"noexec", "ro", "size=4k"})
  void anUnfitMountIsPassedOverOrRefused(String option) throws Exception {
    Jvm jvm = jvmWithMount(option);

    assertLoadedFrom(personal, jvm.run(LoadingProgram.class));
    assertSaysWhatToSet(jvm.with("-Dpairlock.tmpdir=" + temporary).run(LoadingProgram.class));
  }

  @Slow
  @Test
  void theChosenFolderComesBeforeTheTemporaryOne() throws Exception {
    Jvm jvm = jvm().with("-Dpairlock.tmpdir=" + personal);

    assertLoadedFrom(personal, jvm.run(LoadingProgram.class));
  }

  @Slow
  @Test
  void aPlatformWithoutALibraryIsNamed() throws Exception {
    assertThat(jvm().with("-Dos.arch=abacus").run(LoadingProgram.class).output())
        .contains("ProviderException", "no native library libpairlock.so for linux-abacus");
  }

  @Slow
  @Test
  void manyJvmsShareOneFolder() throws Exception {
    for (Jvm.Result result :
        Threads.run(Executors.newCachedThreadPool(), 12, () -> jvm().run(LoadingProgram.class))) {
      assertLoadedFrom(temporary, result);
    }
  }
}

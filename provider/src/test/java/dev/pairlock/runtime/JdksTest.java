package dev.pairlock.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.PairlockProvider;
import dev.pairlock.example.ServicesProgram;
import dev.pairlock.example.VirtualThreadsProgram;
import dev.pairlock.testing.Jvm;
import dev.pairlock.testing.OnOneBackend;
import dev.pairlock.testing.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bouncycastle.asn1.ASN1Object;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Slow
@OnOneBackend
class JdksTest {
  private static final String UNNAMED = "ALL-UNNAMED";

  private static Jvm jvm(int release, String module) throws Exception {
    Jvm jvm = Jvm.ofRelease(release);
    if (module.equals(UNNAMED)) {
      return jvm.with(
          "-cp", Jvm.pathOf(PairlockProvider.class, ASN1Object.class, ServicesProgram.class));
    }
    return jvm.with("-p", Jvm.pathOf(PairlockProvider.class, ASN1Object.class))
        .with("--add-modules=" + module, "-cp", Jvm.pathOf(ServicesProgram.class));
  }

  @ParameterizedTest
  @CsvSource({
    "17, ALL-UNNAMED, Pairlock",
    "17, ALL-UNNAMED, dev.pairlock.PairlockProvider",
    "17, dev.pairlock, Pairlock",
    "25, ALL-UNNAMED, Pairlock",
    "25, dev.pairlock, Pairlock"
  })
  void registeredInJavaSecurityItServesWithoutAWarning(
      int release, String module, String entry, @TempDir Path folder) throws Exception {
    // The list ends at the first gap, and its length differs between systems.
    Path file = Files.writeString(folder.resolve("java.security"), "security.provider.9=" + entry);
    Jvm jvm =
        jvm(release, module)
            .with("--enable-native-access=" + module, "-Djava.security.properties=" + file);

    assertThat(jvm.run(ServicesProgram.class).output())
        .isEqualToIgnoringNewLines("served by dev.pairlock.PairlockProvider");
  }

  @ParameterizedTest
  @CsvSource({"ALL-UNNAMED", "dev.pairlock"})
  void withoutNativeAccessItWarnsOrSaysWhatToSet(String module) throws Exception {
    Jvm jvm = jvm(25, module);

    assertThat(jvm.run(ServicesProgram.class).output())
        .contains("WARNING", "it opens", "served by");
    assertThat(jvm.with("--illegal-native-access=deny").run(ServicesProgram.class).output())
        .contains("ProviderException", "set --enable-native-access=" + module);
  }

  @Test
  void virtualThreadsGetRightAnswers() throws Exception {
    assertThat(Jvm.ofRelease(25).onClassPath().run(VirtualThreadsProgram.class).output())
        .isEqualToIgnoringNewLines("1000 right");
  }
}

package dev.pairlock;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.example.ProviderProgram;
import dev.pairlock.internal.keys.KeyInfo;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.crypto.Cipher;
import org.bouncycastle.asn1.ASN1Object;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PairlockProviderTest {
  private static String locationOf(Class<?> type) throws Exception {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  private static String run(boolean asModule, String option) throws Exception {
    String library =
        locationOf(PairlockProvider.class) + File.pathSeparator + locationOf(ASN1Object.class);
    String program = locationOf(ProviderProgram.class);
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        asModule
            ? List.of("--module-path", library, "-cp", program)
            : List.of("-cp", library + File.pathSeparator + program));
    command.addAll(List.of(option, "-XX:TieredStopAtLevel=1", ProviderProgram.class.getName()));
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  /** For every name that the JDK's providers offer, the provider that a lookup finds first. */
  private static Map<String, String> choices() {
    Map<String, String> choices = new TreeMap<>();
    for (Provider provider : Security.getProviders()) {
      for (String entry : provider.stringPropertyNames()) {
        if (!entry.startsWith("Provider.")) {
          choices.putIfAbsent(
              entry.replace("Alg.Alias.", "").toUpperCase(Locale.ROOT), provider.getName());
        }
      }
    }
    return choices;
  }

  @Test
  void firstInTheListItChangesNoOtherLookup() throws Exception {
    Map<String, String> before = choices();
    String random = new SecureRandom().getAlgorithm();
    Security.insertProviderAt(new PairlockProvider(), 1);
    try {
      Map<String, String> after = choices();
      assertThat(after).containsAllEntriesOf(before);
      after.keySet().removeAll(before.keySet());
      after.keySet().removeIf(name -> name.contains(KeyInfo.PAIRLOCK_ARC));
      // Sm9ServicesTest holds these to Bouncy Castle's list.
      after.keySet().removeIf(name -> name.contains("SM9") || name.contains("1.2.156.10197.1.302"));
      // IetfServicesTest uses each of these.
      after.keySet().removeIf(name -> name.matches(".*(SAKKE|RFC5091|2.16.840.1.114334).*"));
      assertThat(after)
          .containsOnlyKeys(
              "CIPHER.BF-IBE",
              "KEM.BF-IBE",
              "KEYFACTORY.BF-IBE",
              "KEYPAIRGENERATOR.BF-IBE",
              "KEYFACTORY.BLS",
              "KEYFACTORY.BLS-MINSIG",
              "KEYPAIRGENERATOR.BLS",
              "KEYPAIRGENERATOR.BLS-MINSIG",
              "SIGNATURE.BLS",
              "SIGNATURE.BLS-AUG",
              "SIGNATURE.BLS-BASIC");
      assertThat(new SecureRandom().getAlgorithm()).isEqualTo(random);
      assertThat(Cipher.getInstance("AES/GCM/NoPadding").getProvider().getName())
          .isEqualTo("SunJCE");
      assertThat(Cipher.getInstance("BF-IBE").getProvider().getName()).isEqualTo("Pairlock");
    } finally {
      Security.removeProvider(PairlockProvider.NAME);
    }
  }

  @Test
  void itWorksAsAModule() throws Exception {
    assertThat(run(true, "--add-modules=dev.pairlock"))
        .contains("registered from module dev.pairlock", "it opens");
  }

  @Test
  void itRegistersWithoutTheNativeLibraryAndThenFailsWithTheReason() throws Exception {
    assertThat(run(false, "-Dpairlock.backend=abacus"))
        .contains(
            "registered from module null", "ProviderException: pairlock.backend is \"abacus\"");
  }

  @Test
  void aCryptoPolicyThatForbidsAes256RefusesTheKey(@TempDir Path folder) throws Exception {
    Path policy = Files.writeString(folder.resolve("java.security"), "crypto.policy=limited");

    assertThat(run(false, "-Djava.security.properties=" + policy))
        .contains("InvalidKeyException: Illegal key size");
  }
}

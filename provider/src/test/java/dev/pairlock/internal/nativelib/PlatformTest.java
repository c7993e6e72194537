package dev.pairlock.internal.nativelib;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
  @ParameterizedTest
  @CsvSource({
    "Linux, amd64, linux-x86_64",
    "Linux, aarch64, linux-aarch64",
    "Mac OS X, x86_64, darwin-x86_64",
    "Mac OS X, aarch64, darwin-aarch64",
    "Mac OS X, arm64, darwin-aarch64",
    "Windows 11, amd64, windows-x86_64",
    "Windows Server 2022, amd64, windows-x86_64",
    "FreeBSD, riscv64, freebsd-riscv64"
  })
  void itIsNamedAsTheBuildNamesIt(String osName, String osArch, String folder) {
    assertThat(Platform.of(osName, osArch).folder()).isEqualTo(folder);
  }

  @Test
  void windowsTakesPathsInUtf8() {
    assertThat(Platform.of("Windows 11", "amd64").pathEncoding()).isEqualTo(UTF_8);
  }
}

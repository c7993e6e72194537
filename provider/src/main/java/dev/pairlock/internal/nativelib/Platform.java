package dev.pairlock.internal.nativelib;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Locale;

/** A system and a CPU, named as the build names the folder of their libraries. */
record Platform(String system, String cpu) {
  static Platform current() {
    return of(System.getProperty("os.name"), System.getProperty("os.arch"));
  }

  static Platform of(String osName, String osArch) {
    String word = osName.toLowerCase(Locale.ROOT).split(" ", -1)[0];
    String cpu =
        switch (osArch) {
          case "amd64" -> "x86_64";
          case "arm64" -> "aarch64";
          default -> osArch;
        };
    return new Platform(word.equals("mac") ? "darwin" : word, cpu);
  }

  boolean isWindows() {
    return system.equals("windows");
  }

  /** The encoding in which {@link Jni#open} takes a path. */
  Charset pathEncoding() {
    return isWindows() ? UTF_8 : Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
  }

  String folder() {
    return system + "-" + cpu;
  }
}

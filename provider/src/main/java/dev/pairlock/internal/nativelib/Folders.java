package dev.pairlock.internal.nativelib;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The folders that a library may be copied to and loaded from. */
final class Folders {
  static final String PROPERTY = "pairlock.tmpdir";

  private final boolean windows;
  private final String chosen = System.getProperty(PROPERTY, "");
  private final String home = System.getProperty("user.home", "");

  Folders(Platform platform) {
    windows = platform.isWindows();
  }

  /** In the order in which to try them. */
  List<String> candidates() {
    if (!chosen.isEmpty()) {
      return List.of(chosen);
    }
    Set<String> folders = new LinkedHashSet<>();
    folders.add(System.getProperty("java.io.tmpdir", ""));
    String personal = System.getenv(windows ? "LOCALAPPDATA" : "XDG_RUNTIME_DIR");
    folders.add(personal == null ? "" : personal);
    if (!windows) {
      folders.addAll(List.of("/tmp", "/var/tmp", "/dev/shm"));
    }
    folders.add(home);
    folders.remove("");
    return new ArrayList<>(folders);
  }

  /** Makes a folder in a candidate, or throws if another user could tamper with it there. */
  Path createIn(String candidate) throws IOException {
    // Only the real path is used from here on, so a link that changes later leads nowhere.
    Path parent = Path.of(candidate).toRealPath();
    return windows ? createOnWindows(parent) : createOnUnix(parent);
  }

  private static Path createOnUnix(Path parent) throws IOException {
    Tampering.ruleOut(parent);
    Path folder = Files.createTempDirectory(parent, "pairlock");
    try {
      // Some file systems ignore the owner and mode that a new folder asks for.
      Tampering.ruleOut(folder);
    } catch (IOException e) {
      Files.delete(folder);
      throw e;
    }
    return folder;
  }

  /** A new folder inherits its parent's access list, and Windows keeps a profile private. */
  private Path createOnWindows(Path parent) throws IOException {
    if (chosen.isEmpty() && !parent.startsWith(Path.of(home).toRealPath())) {
      throw new IOException(parent + " is outside the user's profile");
    }
    Path folder = Files.createTempDirectory(parent, Leftovers.prefix());
    Leftovers.removeBeside(folder);
    return folder;
  }
}

package dev.pairlock.internal.nativelib;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Windows cannot delete a loaded DLL, so each process removes those of the ones that ended. */
final class Leftovers {
  private static final Pattern NAME = Pattern.compile("pairlock-(\\d{1,18})-\\d+");

  private Leftovers() {}

  /** Names the process, whose DLL is not yet locked between the copy and the load. */
  static String prefix() {
    return "pairlock-" + ProcessHandle.current().pid() + "-";
  }

  /** Removes what it can of the leftovers that have the same parent and owner as {@code own}. */
  static void removeBeside(Path own) {
    for (File folder : list(Objects.requireNonNull(own.getParent()).toFile())) {
      if (isLeftover(folder.toPath(), own)) {
        for (File file : list(folder)) {
          if (file.getName().endsWith(".dll")) {
            file.delete();
          }
        }
        folder.delete();
      }
    }
  }

  private static boolean isLeftover(Path folder, Path own) {
    Matcher name = NAME.matcher(String.valueOf(folder.getFileName()));
    if (!name.matches() || ProcessHandle.of(Long.parseLong(name.group(1))).isPresent()) {
      return false;
    }
    try {
      BasicFileAttributes found =
          Files.readAttributes(folder, BasicFileAttributes.class, NOFOLLOW_LINKS);
      // A junction is both a directory and "other".
      return found.isDirectory()
          && !found.isOther()
          && Files.getOwner(folder, NOFOLLOW_LINKS).equals(Files.getOwner(own));
    } catch (IOException goneOrForeign) {
      return false;
    }
  }

  private static File[] list(File folder) {
    return Objects.requireNonNullElse(folder.listFiles(), new File[0]);
  }
}

package dev.pairlock.internal.nativelib;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.util.Map;
import java.util.Objects;

/** Tells from Unix owners and modes whether another user could swap what a folder holds. */
final class Tampering {
  private static final int WRITABLE_BY_GROUP_OR_OTHERS = 0b000_010_010;
  private static final int STICKY = 1 << 9;

  private Tampering() {}

  /** Throws unless the folder, given by its real path, and all above it are safe. */
  static void ruleOut(Path folder) throws IOException {
    // Whoever owns "/" could swap the JVM too. In a user namespace, root may appear as nobody.
    ruleOut(folder, currentUser(), Files.getOwner(Objects.requireNonNull(folder.getRoot())));
  }

  private static void ruleOut(Path folder, UserPrincipal user, UserPrincipal rootOwner)
      throws IOException {
    // From the top down, so that what has passed can no longer be renamed by others.
    Path parent = folder.getParent();
    if (parent != null) {
      ruleOut(parent, user, rootOwner);
    }
    Map<String, Object> found =
        Files.readAttributes(folder, "unix:isDirectory,owner,uid,mode", NOFOLLOW_LINKS);
    if (!Objects.equals(found.get("isDirectory"), true)) {
      throw new IOException(folder + " is not a folder");
    }
    Object owner = found.get("owner");
    if (!user.equals(owner) && !rootOwner.equals(owner) && !Objects.equals(found.get("uid"), 0)) {
      throw new IOException(folder + " belongs to another user, " + owner);
    }
    int mode = (Integer) Objects.requireNonNull(found.get("mode"));
    if ((mode & WRITABLE_BY_GROUP_OR_OTHERS) != 0 && (mode & STICKY) == 0) {
      throw new IOException(folder + " is writable by others and lacks the sticky bit (chmod +t)");
    }
  }

  /** Not the owner of a new file, which could be swapped. A container's user may have no name. */
  private static UserPrincipal currentUser() throws IOException {
    Path process = Path.of("/proc/self");
    return Files.exists(process)
        ? Files.getOwner(process)
        : process
            .getFileSystem()
            .getUserPrincipalLookupService()
            .lookupPrincipalByName(System.getProperty("user.name"));
  }
}

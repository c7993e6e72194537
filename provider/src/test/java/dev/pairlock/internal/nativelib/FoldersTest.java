package dev.pairlock.internal.nativelib;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.pairlock.testing.OnOneBackend;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@OnOneBackend
@DisabledOnOs(OS.WINDOWS)
class FoldersTest {
  /** Above the limit of every system. */
  private static final String ENDED = "pairlock-2000000000-";

  private final Folders folders = new Folders(Platform.current());

  @TempDir private Path root;

  private Path folder(String name, String mode) throws IOException {
    Path folder = Files.createDirectory(root.resolve(name)).toRealPath();
    return Files.setAttribute(folder, "unix:mode", Integer.parseInt(mode, 8));
  }

  private Path giveAway(Path file) throws IOException {
    assumeTrue(Files.getAttribute(root, "unix:uid").equals(0), "only root can give a file away");
    return Files.setAttribute(file, "unix:uid", 4321, NOFOLLOW_LINKS);
  }

  private Path leftover(String name) throws IOException {
    Path folder = folder(name, "700");
    Files.createFile(folder.resolve("pairlock.dll"));
    return folder;
  }

  private void assertRefused(Path folder, String reason) {
    assertThatIOException()
        .isThrownBy(() -> folders.createIn(folder.toString()))
        .withMessageContaining(reason);
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"700", "755", "1777", "3770"})
  void aSafeFolderGetsOneThatOnlyItsOwnerCanEnter(String mode) throws IOException {
    Path parent = folder("safe", mode);
    Path made = folders.createIn(parent.toString());

    assertThat(made).hasParentRaw(parent);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(made)))
        .isEqualTo("rwx------");
  }

  @ParameterizedTest
  @ValueSource(strings = {"777", "770", "702", "2777"})
  void aFolderThatOthersCanChangeIsRefusedWithAllBelowIt(String mode) throws IOException {
    Path open = folder("open", mode);

    assertRefused(open, open + " is writable by others");
    assertRefused(folder("open/private", "700"), open + " is writable by others");
  }

  @Test
  void anotherUsersFolderIsRefusedEvenIfSticky() throws IOException {
    Path theirs = giveAway(folder("theirs", "1777"));

    assertRefused(theirs, theirs + " belongs to another user");
    assertRefused(folder("theirs/mine", "700"), theirs + " belongs to another user");
  }

  @Test
  void aLinkIsJudgedByItsTargetAndNotUsedAgain() throws IOException {
    Path open = folder("open", "777");
    Path safe = folder("safe", "700");
    Path toSafe = Files.createSymbolicLink(open.resolve("link"), safe);
    Path toOpen = Files.createSymbolicLink(safe.resolve("link"), folder("open/below", "700"));

    assertThat(folders.createIn(toSafe.toString())).hasParentRaw(safe);
    assertRefused(toOpen, open + " is writable by others");
    assertThatIOException()
        .isThrownBy(() -> Tampering.ruleOut(safe.resolve("link")))
        .withMessageContaining("not a folder");
  }

  @Test
  void onWindowsAFolderOutsideTheProfileIsRefused() {
    assertThatIOException()
        .isThrownBy(() -> new Folders(Platform.of("Windows 11", "amd64")).createIn("/dev"))
        .withMessageContaining("outside the user's profile");
  }

  @Test
  void onlyTheLibrariesOfEndedProcessesAreRemoved() throws IOException {
    Path ended = leftover(ENDED + 1);
    Path running = leftover(Leftovers.prefix() + 2);
    Path unrelated = leftover("pairlock-notes");
    Files.createSymbolicLink(root.resolve(ENDED + 3), unrelated);
    Path note = Files.createFile(leftover(ENDED + 4).resolve("note.txt"));

    Leftovers.removeBeside(running);

    assertThat(ended).doesNotExist();
    assertThat(running).isNotEmptyDirectory();
    assertThat(unrelated).isNotEmptyDirectory();
    assertThat(note).exists();
  }

  @Test
  void anotherUsersLeftoversStay() throws IOException {
    Path theirs = giveAway(leftover(ENDED + 1));

    Leftovers.removeBeside(folder("own", "700"));

    assertThat(theirs).isNotEmptyDirectory();
  }
}

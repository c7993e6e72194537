package dev.pairlock.internal.nativelib;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.ProviderException;
import java.util.Locale;
import java.util.function.Consumer;

/** Takes the native libraries for this platform out of the jar and loads them. */
final class LibraryLoader {
  private static final String FOLDER_PROPERTY = "pairlock.tmpdir";

  /** Tells the library whose methods to register, since a shaded jar moves the class. */
  private static final String LOADING_PROPERTY = "pairlock.loading";

  private LibraryLoader() {}

  @SuppressWarnings("restricted") // From JDK 24 on, users pass --enable-native-access.
  static void loadBridge() {
    // A literal is one object in the whole JVM, so this excludes other class loaders' copies too.
    synchronized (LOADING_PROPERTY) {
      System.setProperty(LOADING_PROPERTY, Jni.class.getName().replace('.', '/'));
      try {
        load("pairlock", path -> System.load(path));
      } finally {
        System.clearProperty(LOADING_PROPERTY);
      }
    }
  }

  static void loadCurve(String curve) {
    Charset fileNames = Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8"));
    load(
        curve.toLowerCase(Locale.ROOT).replace('-', '_'),
        path -> Jni.open(path.getBytes(fileNames)));
  }

  private static void load(String shortName, Consumer<String> loader) {
    String name = System.mapLibraryName(shortName);
    String parent = System.getProperty(FOLDER_PROPERTY, System.getProperty("java.io.tmpdir"));
    try (InputStream library = LibraryLoader.class.getResourceAsStream(platform() + "/" + name)) {
      if (library == null) {
        throw new ProviderException(
            "this Pairlock jar has no native library for " + platform() + "; build it there");
      }
      // Only its owner can enter a temporary directory, so nobody can swap the file.
      Path folder = Files.createTempDirectory(Path.of(parent), "pairlock");
      Path file = folder.resolve(name).toAbsolutePath();
      try {
        Files.copy(library, file);
        loader.accept(file.toString());
      } finally {
        // A file system that cannot delete a mapped file must not fail the load.
        if (!file.toFile().delete() || !folder.toFile().delete()) {
          folder.toFile().deleteOnExit();
          file.toFile().deleteOnExit();
        }
      }
    } catch (IOException | InvalidPathException | UnsatisfiedLinkError e) {
      throw new ProviderException(
          "cannot load Pairlock's native library from %s (%s); if that folder is read-only or forbids execution, set -D%s to another"
              .formatted(parent, e, FOLDER_PROPERTY),
          e);
    }
  }

  /** Named as {@code uname} names it, which is how the build files the library. */
  private static String platform() {
    String os = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String arch = System.getProperty("os.arch");
    return (os.startsWith("mac") ? "darwin" : os) + "-" + (arch.equals("amd64") ? "x86_64" : arch);
  }
}

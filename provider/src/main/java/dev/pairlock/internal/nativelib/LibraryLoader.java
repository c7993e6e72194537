package dev.pairlock.internal.nativelib;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.ProviderException;
import java.util.Locale;
import java.util.function.Consumer;

/** Takes the native libraries for this platform out of the jar and loads them. */
final class LibraryLoader {
  /** Tells the library whose methods to register, since a shaded jar moves the class. */
  private static final String LOADING_PROPERTY = "pairlock.loading";

  private static final Platform PLATFORM = Platform.current();

  private LibraryLoader() {}

  @SuppressWarnings("restricted") // From JDK 24 on, users pass --enable-native-access.
  static void loadBridge() {
    // A literal is one object in the whole JVM, so this excludes other class loaders' copies too.
    synchronized (LOADING_PROPERTY) {
      System.setProperty(LOADING_PROPERTY, Jni.class.getName().replace('.', '/'));
      try {
        load("pairlock", path -> System.load(path));
      } catch (IllegalCallerException e) {
        Module module = LibraryLoader.class.getModule();
        throw new ProviderException(
            "the JVM forbids Pairlock's native library; set --enable-native-access="
                + (module.isNamed() ? module.getName() : "ALL-UNNAMED"),
            e);
      } finally {
        System.clearProperty(LOADING_PROPERTY);
      }
    }
  }

  static void loadCurve(String curve) {
    load(
        curve.toLowerCase(Locale.ROOT).replace('-', '_'),
        path -> Jni.open(path.getBytes(PLATFORM.pathEncoding())));
  }

  private static void load(String shortName, Consumer<String> loader) {
    String name = System.mapLibraryName(shortName);
    Folders folders = new Folders(PLATFORM);
    StringBuilder reasons = new StringBuilder();
    for (String candidate : folders.candidates()) {
      try (InputStream library = open(name)) {
        loadCopy(library, folders.createIn(candidate), name, loader);
        return;
      } catch (IOException | InvalidPathException | UnsatisfiedLinkError e) {
        reasons.append("\n  ").append(candidate).append(": ").append(e);
      }
    }
    throw new ProviderException(
        ("cannot load Pairlock's native library; set -D%s to a folder that is writable, allows"
                + " execution and cannot be changed by other users. Tried:%s")
            .formatted(Folders.PROPERTY, reasons));
  }

  private static InputStream open(String name) {
    InputStream library = LibraryLoader.class.getResourceAsStream(PLATFORM.folder() + "/" + name);
    if (library == null) {
      throw new ProviderException(
          "this Pairlock jar has no native library %s for %s; build it there, or keep its resources when you repackage it"
              .formatted(name, PLATFORM.folder()));
    }
    return library;
  }

  /** A fresh path also gives each class loader a library of its own, as the JVM demands. */
  private static void loadCopy(
      InputStream library, Path folder, String name, Consumer<String> loader) throws IOException {
    Path file = folder.resolve(name);
    try {
      Files.copy(library, file);
      // On a noexec mount, glibc would give an obscure reason and keep the file mapped.
      if (!PLATFORM.isWindows() && file.toFile().setExecutable(true) && !Files.isExecutable(file)) {
        throw new IOException("its file system forbids execution");
      }
      loader.accept(file.toString());
    } finally {
      // A system that cannot delete a loaded file must not fail the load: see Leftovers.
      file.toFile().delete();
      folder.toFile().delete();
    }
  }
}

package dev.pairlock.internal.nativelib;

import java.math.BigInteger;
import java.security.ProviderException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The loaded native library, set to one back end. */
public final class NativeLibrary {
  private static final String BACKEND_PROPERTY = "pairlock.backend";

  private static final Set<String> CURVES = new HashSet<>();

  private static boolean loaded;
  private static volatile @Nullable NativeLibrary chosen;

  private final String backend;
  private final boolean hasLanes;

  private NativeLibrary(String backend) {
    this.backend = backend;
    this.hasLanes = backend.equals("ifma");
  }

  /**
   * The library on the back end that {@code pairlock.backend} names, or else the fastest.
   *
   * @throws ProviderException if it cannot be loaded, or this machine cannot run that back end
   */
  public static NativeLibrary get() {
    NativeLibrary library = chosen;
    if (library == null) {
      String forced = System.getProperty(BACKEND_PROPERTY, "").strip().toLowerCase(Locale.ROOT);
      library = on(forced.isEmpty() ? availableBackends().get(0) : forced);
      chosen = library;
    }
    return library;
  }

  /** The library on a given back end. */
  public static NativeLibrary on(String backend) {
    List<String> available = availableBackends();
    if (!available.contains(backend)) {
      throw new ProviderException(
          "%s is \"%s\", but this machine can only run: %s"
              .formatted(BACKEND_PROPERTY, backend, String.join(", ", available)));
    }
    return new NativeLibrary(backend);
  }

  /** The back ends that this CPU and operating system can run, fastest first. */
  public static List<String> availableBackends() {
    load();
    return List.of(Jni.backends().split(" ", -1));
  }

  private static synchronized void load() {
    if (!loaded) {
      LibraryLoader.loadBridge();
      loaded = true;
    }
  }

  private static synchronized void load(String curve) {
    if (!CURVES.contains(curve)) {
      LibraryLoader.loadCurve(curve);
      CURVES.add(curve);
    }
  }

  public String backend() {
    return backend;
  }

  /** Must come before {@link #execute}. */
  public static void loadGeneralTier() {
    load();
    load("general");
  }

  /** Whether programs may work on eight coefficients at once. */
  public boolean hasLanes() {
    return hasLanes;
  }

  /**
   * Runs a program of {@code native/src/runtime/program.hpp}, whose inputs lie end to end in a and
   * b. Gives false if one of its expectations fails.
   */
  public boolean execute(long[] program, long[] a, long @Nullable [] b, long[] result) {
    return Jni.execute(hasLanes, program, a, b, result);
  }

  public List<String> cpuFeatures() {
    String features = Jni.cpuFeatures();
    return features.isEmpty() ? List.of() : List.of(features.split(" ", -1));
  }

  /** One of a curve's numbers: {@code prime}, {@code order} or {@code security}. */
  public BigInteger property(String curve, String name) {
    load(curve);
    return new BigInteger(Jni.property(curve, name), 16);
  }

  /** An operation by its name in {@code native/src/operations/table.hpp}. */
  public NativeOperation operation(String curve, String name) {
    load(curve);
    return new NativeOperation(curve, backend, name);
  }
}

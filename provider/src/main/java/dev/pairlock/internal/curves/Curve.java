package dev.pairlock.internal.curves;

import dev.pairlock.internal.bytes.Sha2;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * All that Java knows of a curve without its native library. A row with a suite number gives the
 * curve BF-IBE and BLS keys. Its name, suite, map and hash are then part of stored formats.
 */
public enum Curve {
  BLS12_381("BLS12-381", 117, 1, "SSWU", "1250ebd871fc0a92"),
  BN462("BN462", 128, 2, "SVDW", "0cf7f0f2e0161080"),
  BLS12_461("BLS12-461", 128, 3, "SVDW", "0bc76139495b95fc"),
  KSS16_339("KSS16-339", 128, 4, "SVDW", "02cf028c8fb54765"),
  KSS18_508("KSS18-508", 128, 5, "SVDW", "0ab20e376d2f2733"),
  BLS24_509("BLS24-509", 192, 6, "SVDW", "08530b3f0f960561"),
  BLS48_581("BLS48-581", 256, 7, "SVDW", "0728370dfbe5b774"),
  BN254("BN254", 100, Curve.NO_KEYS, "SVDW", "262b253feda94cfe"),
  SM9("SM9", 100, Curve.NO_KEYS, "SVDW", "36a699de7c136f78");

  public static final Curve DEFAULT = BLS12_381;

  /** The suite number of a curve that gives less than 110 bits. */
  private static final int NO_KEYS = 0;

  private final String label;
  private final int securityBits;
  private final byte suite;
  private final String map;
  private final String knownAnswer;

  Curve(String label, int securityBits, int suite, String map, String knownAnswer) {
    this.label = label;
    this.securityBits = securityBits;
    this.suite = (byte) suite;
    this.map = map;
    this.knownAnswer = knownAnswer;
  }

  /** The curve with this name, in any letter case. */
  public static Optional<Curve> named(String name) {
    for (Curve curve : values()) {
      if (curve.label.equalsIgnoreCase(name)) {
        return Optional.of(curve);
      }
    }
    return Optional.empty();
  }

  /**
   * The curve with this name, for a key of this algorithm.
   *
   * @throws IllegalArgumentException if there is none, or it is too weak
   */
  public static Curve forKeys(String algorithm, String name) {
    Optional<Curve> curve = named(name);
    if (curve.isPresent() && curve.get().hasKeys()) {
      return curve.get();
    }
    String fault =
        curve.isPresent() ? curve.get() + " is too weak" : "there is no such tuned curve";
    throw new IllegalArgumentException(
        fault + ": " + algorithm + " keys exist only on " + namesForKeys());
  }

  /** The curve that stored formats give this number. */
  public static Optional<Curve> ofSuite(byte suite) {
    for (Curve curve : values()) {
      if (curve.hasKeys() && curve.suite == suite) {
        return Optional.of(curve);
      }
    }
    return Optional.empty();
  }

  /** The curves that keys exist on, the default first. */
  public static List<String> namesForKeys() {
    return Arrays.stream(values()).filter(Curve::hasKeys).map(Curve::label).toList();
  }

  /** The name that users know it by. */
  public String label() {
    return label;
  }

  /** As in the generator's record, which a test holds it to. */
  public int securityBits() {
    return securityBits;
  }

  public boolean hasKeys() {
    return suite != NO_KEYS;
  }

  /** Its number in stored formats. */
  public byte suite() {
    return suite;
  }

  /** How the encoded pairing of its generators begins, in hexadecimal. */
  public String knownAnswer() {
    return knownAnswer;
  }

  /** The hash that is as strong as the curve. */
  public Sha2 hash() {
    return Sha2.forSecurity(securityBits);
  }

  /** The suite id of RFC 9380, section 8.10, for hashing to {@code "G1"} or {@code "G2"}. */
  public String hashSuite(String group) {
    return label.replace("-", "") + group + "_XMD:" + hash().algorithm() + "_" + map + "_RO_";
  }

  @Override
  public String toString() {
    return label;
  }
}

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
  SM9("SM9", 100, Curve.NO_KEYS, "SVDW", "36a699de7c136f78"),
  PBC_A("PBC-A", 80, "485c5f65b444191c"),
  SS512_GM("SS512-GM", 80, "9d8d2b14be61863f"),
  SS704_GM("SS704-GM", 80, "44c2dc1d518d385a"),
  SAKKE_1024("SAKKE-1024", 112, "51d2695246d05242"),
  RFC5091_1536("RFC5091-1536", 128, "be7b1ddccc2ca6e3"),
  SS1600_GM("SS1600-GM", 112, "75b29dc05d9b14ac"),
  SS3072_GM("SS3072-GM", 128, "bcde099263eca364"),
  SS4544_GM("SS4544-GM", 128, "0ace23add34e8fb6");

  public static final Curve DEFAULT = BLS12_381;

  /** The suite number of a curve that gives less than 110 bits, or is supersingular. */
  private static final int NO_KEYS = 0;

  private final String label;
  private final int securityBits;
  private final byte suite;
  private final String map;
  private final String knownAnswer;
  private final boolean isSupersingular;

  Curve(String label, int securityBits, int suite, String map, String knownAnswer) {
    this(label, securityBits, suite, map, knownAnswer, false);
  }

  /** A supersingular curve, which serves the raw API and the standards that name it. */
  Curve(String label, int securityBits, String knownAnswer) {
    this(label, securityBits, NO_KEYS, "SVDW", knownAnswer, true);
  }

  Curve(
      String label,
      int securityBits,
      int suite,
      String map,
      String knownAnswer,
      boolean isSupersingular) {
    this.isSupersingular = isSupersingular;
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
   * @throws IllegalArgumentException if there is none, or it has no keys
   */
  public static Curve forKeys(String algorithm, String name) {
    Optional<Curve> curve = named(name);
    if (curve.isPresent() && curve.get().hasKeys()) {
      return curve.get();
    }
    String fault =
        curve
            .map(known -> known + (known.isSupersingular ? " is supersingular" : " is too weak"))
            .orElse("there is no such tuned curve");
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

  /** Whether it has embedding degree two and a distortion map. */
  public boolean isSupersingular() {
    return isSupersingular;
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

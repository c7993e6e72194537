package dev.pairlock.general;

import dev.pairlock.internal.integers.Cyclotomic;
import dev.pairlock.internal.integers.PolynomialText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Families by name. FST is Freeman, Scott and Teske, "A taxonomy of pairing-friendly elliptic
 * curves" (2010), whose constructions 6.2 and 6.6 follow Brezing and Weng.
 */
final class NamedFamilies {
  private static final Map<String, Supplier<CurveFamily>> FAMILIES = table();

  private NamedFamilies() {}

  static List<String> names() {
    return List.copyOf(FAMILIES.keySet());
  }

  static CurveFamily named(String name) {
    Supplier<CurveFamily> family = FAMILIES.get(name.toUpperCase(Locale.ROOT));
    if (family == null) {
      throw new IllegalArgumentException(
          "no family is named "
              + Limits.shortened(name)
              + "; there are BN, BLS12, BLS24, BLS48, KSS16, KSS18, FST-K4, FST6.2-K<k> for odd k,"
              + " and FST6.6-K<k> for k not a multiple of 18, with k up to "
              + Limits.EMBEDDING_DEGREE);
    }
    return family.get();
  }

  private static Map<String, Supplier<CurveFamily>> table() {
    Map<String, Supplier<CurveFamily>> table = new LinkedHashMap<>();
    table.put("BN", NamedFamilies::barretoNaehrig);
    List.of(12, 24, 48).forEach(k -> table.put("BLS" + k, () -> withDiscriminant3(k)));
    table.put("KSS16", NamedFamilies::kss16);
    table.put("KSS18", NamedFamilies::kss18);
    table.put("FST-K4", NamedFamilies::quartic);
    for (int k = 1; k <= Limits.EMBEDDING_DEGREE; k += 2) {
      int degree = k;
      table.put("FST6.2-K" + k, () -> withDiscriminant1(degree));
    }
    for (int k = 1; k <= Limits.EMBEDDING_DEGREE; k++) {
      int degree = k;
      if (k % 18 != 0) { // There p(x) is reducible.
        table.put("FST6.6-K" + k, () -> withDiscriminant3(degree));
      }
    }
    return table;
  }

  private static CurveFamily barretoNaehrig() {
    return CurveFamily.of(
        12, "36x^4 + 36x^3 + 24x^2 + 6x + 1", "36x^4 + 36x^3 + 18x^2 + 6x + 1", "6x^2 + 1");
  }

  private static CurveFamily kss16() {
    return CurveFamily.of(
        16,
        "(x^10 + 2x^9 + 5x^8 + 48x^6 + 152x^5 + 240x^4 + 625x^2 + 2398x + 3125)/980",
        "x^8 + 48x^4 + 625",
        "(2x^5 + 41x + 35)/35");
  }

  private static CurveFamily kss18() {
    return CurveFamily.of(
        18,
        "(x^8 + 5x^7 + 7x^6 + 37x^5 + 188x^4 + 259x^3 + 343x^2 + 1763x + 2401)/21",
        "(x^6 + 37x^3 + 343)/343",
        "(x^4 + 16x + 7)/7");
  }

  private static CurveFamily quartic() {
    return CurveFamily.of(
        4, "(16x^6 + 8x^4 + 4x^3 + 4x^2 + 4x + 1)/3", "4x^4 + 4x^3 + 2x^2 + 2x + 1", "-4x^3");
  }

  /** Construction 6.2, where p = (t² + y²)/4. */
  private static CurveFamily withDiscriminant1(int k) {
    String t = "1 - x^2";
    return CurveFamily.of(k, "((" + t + ")^2 + (x^" + k + " (x^2 + 1))^2)/4", phi(4 * k), t);
  }

  /** Construction 6.6. In its formulas z = xⁿ is a sixth root of unity modulo r. */
  private static CurveFamily withDiscriminant3(int k) {
    return switch (k % 6) {
      case 0 -> sixthRoot(k, k / 6, "(x - 1)^2 (z^2 - z + 1)/3 + x", phi(k), "x + 1");
      case 1 -> sixthRoot(k, k, "(x + 1)^2 (z^2 - z + 1)/3 - x z^2", phi(6 * k), "x + 1 - x z");
      case 2 -> sixthRoot(k, k / 2, "(x - 1)^2 (z^2 - z + 1)/3 + x z^2", phi(3 * k), "x z - x + 1");
      case 3 -> oddMultipleOf3(k);
      case 4 -> sixthRoot(k, k / 2, "(x^3 - 1)^2 (z^2 - z + 1)/3 + x^3", phi(3 * k), "x^3 + 1");
      default -> sixthRoot(k, k, "(x^2 - x + 1)(z^2 - z + 1)/3 + x z", phi(6 * k), "x z + 1");
    };
  }

  /** If k is a power of 3, then 3 divides Φ₂ₖ wherever p is whole. */
  private static CurveFamily oddMultipleOf3(int k) {
    String r = phi(2 * k) + (Cyclotomic.primeFactors(k).size() == 1 ? "/3" : "");
    return k % 18 == 3
        ? sixthRoot(k, k / 3, "(x^2 - x + 1)(z^2 - z + 1)/3 + x z", r, "x z + 1")
        : sixthRoot(k, k / 3, "(x + 1)^2 (z^2 - z + 1)/3 - x z^2", r, "x + 1 - x z");
  }

  private static CurveFamily sixthRoot(int k, int n, String p, String r, String t) {
    String z = "(x^" + n + ")";
    return CurveFamily.of(k, p.replace("z", z), r, t.replace("z", z));
  }

  private static String phi(int index) {
    return "(" + PolynomialText.print(Cyclotomic.polynomial(index)) + ")";
  }
}

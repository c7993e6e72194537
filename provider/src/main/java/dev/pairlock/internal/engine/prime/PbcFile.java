package dev.pairlock.internal.engine.prime;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** The names and values in a parameter file of PBC or JPBC. Names that no type uses are ignored. */
final class PbcFile {
  private static final int MOST_CHARACTERS = 1 << 20;

  /** Enough for the largest prime, with leading zeros to spare. */
  private static final int MOST_DIGITS = 5000;

  private final Map<String, String> values = new HashMap<>();

  PbcFile(String text) {
    if (text.length() > MOST_CHARACTERS) {
      throw new IllegalArgumentException("a parameter file may have at most 1 MiB");
    }
    @SuppressWarnings("serial")
    Properties reader =
        new Properties() {
          @Override
          public synchronized @Nullable Object put(Object name, Object value) {
            add(name.toString(), value.toString());
            return null;
          }
        };
    try {
      // Text copied from a page has no-break spaces, and a saved file may start with a BOM.
      reader.load(new StringReader(text.replaceAll("[\\h\\uFEFF]", " ")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  String text(String name) {
    String value = values.get(name);
    if (value == null) {
      throw new IllegalArgumentException("the parameter file has no line for " + name);
    }
    return value;
  }

  BigInteger number(String name) {
    String digits = text(name);
    if (digits.length() > MOST_DIGITS) {
      throw new IllegalArgumentException(name + " is past the limit of 16,384 bits");
    }
    if (!digits.matches("[-+]?[0-9]+")) {
      throw new IllegalArgumentException(name + " in the parameter file is not a decimal integer");
    }
    return new BigInteger(digits);
  }

  /** For a count or an exponent. */
  int small(String name, int most) {
    BigInteger number = number(name);
    if (number.signum() < 0 || number.compareTo(BigInteger.valueOf(most)) > 0) {
      throw new IllegalArgumentException(name + " must be from 0 to " + most);
    }
    return number.intValue();
  }

  private void add(String name, String rest) {
    String key = name.toLowerCase(Locale.ROOT);
    String value = rest.replaceFirst("(?s)#.*", "").strip().toLowerCase(Locale.ROOT);
    if (key.matches("[0-9]+")) {
      throw new IllegalArgumentException(
          "a line of the parameter file has only digits; keep each number on its name's line");
    }
    String before = values.put(key, value);
    if (before != null && !before.equals(value) && key.matches("[a-z0-9]{1,16}")) {
      throw new IllegalArgumentException("the parameter file gives " + key + " two values");
    }
  }
}

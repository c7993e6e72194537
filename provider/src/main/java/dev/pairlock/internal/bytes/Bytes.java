package dev.pairlock.internal.bytes;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.HexFormat;

/** Operations on byte strings that may be secret. */
public final class Bytes {
  private Bytes() {}

  /** The parts, joined. */
  public static byte[] join(byte[]... parts) {
    int length = 0;
    for (byte[] part : parts) {
      length += part.length;
    }
    byte[] joined = new byte[length];
    int offset = 0;
    for (byte[] part : parts) {
      System.arraycopy(part, 0, joined, offset, part.length);
      offset += part.length;
    }
    return joined;
  }

  /** The parts, joined. Wipes them. */
  public static byte[] joinAndWipe(byte[]... parts) {
    byte[] joined = join(parts);
    Arrays.stream(parts).forEach(Bytes::wipe);
    return joined;
  }

  /** The value xor the start of the mask. Wipes the mask. */
  public static byte[] masked(byte[] value, byte[] mask) {
    byte[] result = new byte[value.length];
    for (int i = 0; i < result.length; i++) {
      result[i] = (byte) (value[i] ^ mask[i]);
    }
    wipe(mask);
    return result;
  }

  /** A public name, quoted or else in hexadecimal: line breaks must not reach a log. */
  public static String printable(byte[] name) {
    for (byte b : name) {
      if (b < ' ' || b > '~' || b == '"') {
        return "0x" + HexFormat.of().formatHex(name);
      }
    }
    return '"' + new String(name, US_ASCII) + '"';
  }

  /** Overwrites a secret with zeros. */
  public static void wipe(byte[] secret) {
    Arrays.fill(secret, (byte) 0);
  }
}

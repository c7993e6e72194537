package dev.pairlock.ietf;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import org.bouncycastle.util.BigIntegers;

/** Inputs that are the same in every run. */
final class Fixtures {
  static final byte[] ALICE = "Alice".getBytes(UTF_8);
  static final byte[] BOB = "Bob".getBytes(UTF_8);
  static final String WRONG_KEY =
      "the ciphertext is for another identity or master key, or it was changed";

  /** The curve of RFC 5091's example of Boneh-Franklin, in section 7.4. */
  static final BigInteger SMALL_P =
      new BigInteger("a6a0ffd016103ffffffffff595f002fe9ef195f002fe9efb", 16);

  static final BigInteger SMALL_Q = new BigInteger("ffffffffffffffffffffffeffffffffffff", 16);
  static final Rfc5091ParameterSpec SMALL =
      Rfc5091ParameterSpec.of(SMALL_P, SMALL_Q, "SHA-1", Timing.ALLOW_VARIABLE);

  private Fixtures() {}

  static BigInteger number(JsonElement text) {
    return new BigInteger(text.getAsString().replace("0x", ""), 16);
  }

  static List<BigInteger> numbers(JsonElement array) {
    return array.getAsJsonArray().asList().stream().map(Fixtures::number).toList();
  }

  static byte[] bytes(int length) {
    byte[] bytes = new byte[length];
    new Random(length).nextBytes(bytes);
    return bytes;
  }

  static byte[] flipped(byte[] bytes, int at) {
    byte[] changed = bytes.clone();
    changed[at] ^= 1;
    return changed;
  }

  static byte[] frozen(String name) throws IOException {
    try (InputStream in = Fixtures.class.getResourceAsStream("/frozen/v1/ietf/" + name)) {
      return Objects.requireNonNull(in, name).readAllBytes();
    }
  }

  static SecureRandom seeded(long seed) {
    return source(new Random(seed)::nextBytes);
  }

  /** Every draw, of any length, is this number. */
  static SecureRandom always(BigInteger value) {
    return source(bytes -> BigIntegers.asUnsignedByteArray(value, bytes, 0, bytes.length));
  }

  private static SecureRandom source(Consumer<byte[]> fill) {
    return new SecureRandom() {
      private static final long serialVersionUID = 1L;

      @Override
      public void nextBytes(byte[] bytes) {
        fill.accept(bytes);
      }
    };
  }
}

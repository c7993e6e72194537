package dev.pairlock.pairing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.pairlock.internal.bytes.Lazy;
import dev.pairlock.internal.bytes.Sha2;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** {@code expand_message_xmd} of RFC 9380, section 5.3.1, for one message after another. */
final class MessageExpander {
  private static final int MAX_TAG_LENGTH = 255;
  private static final int MAX_BLOCKS = 255;

  /** Every message begins with a block of zeros, which is thus hashed only once. Thread-safe. */
  static final class Hash {
    private final Sha2 function;
    private final Lazy<MessageDigest> primed = new Lazy<>(this::prime);

    Hash(Sha2 function) {
      this.function = function;
    }

    private MessageDigest prime() {
      MessageDigest digest = function.newDigest();
      digest.update(new byte[function.blockLength()]);
      return digest;
    }
  }

  private final MessageDigest primed;
  private final byte[] tag;
  private @Nullable MessageDigest started;

  MessageExpander(Hash hash, byte[] domainTag) {
    this.primed = hash.primed.get();
    this.tag = lengthSuffixed(hash.function, domainTag);
  }

  byte[] expand(byte[] message, int length) {
    current().update(message);
    return finish(length);
  }

  void update(ByteBuffer bytes) {
    current().update(bytes);
  }

  byte[] finish(int length) {
    MessageDigest hash = current();
    started = null;
    int size = hash.getDigestLength();
    if (length > MAX_BLOCKS * size) {
      throw new IllegalArgumentException("cannot expand to over " + MAX_BLOCKS * size + " bytes");
    }
    hash.update(new byte[] {(byte) (length >> 8), (byte) length, 0});
    byte[] first = hash.digest(tag);

    byte[] output = new byte[length];
    byte[] block = new byte[size];
    for (int offset = 0; offset < length; offset += size) {
      for (int i = 0; i < size; i++) {
        block[i] ^= first[i];
      }
      hash.update(block);
      hash.update((byte) (offset / size + 1));
      Arrays.fill(block, (byte) 0);
      block = hash.digest(tag);
      System.arraycopy(block, 0, output, offset, Math.min(size, length - offset));
    }
    hash.reset(); // It keeps its last output until then.
    Arrays.fill(first, (byte) 0);
    Arrays.fill(block, (byte) 0);
    return output;
  }

  private MessageDigest current() {
    if (started == null) {
      started = Sha2.copy(primed);
    }
    return started;
  }

  /** The RFC's {@code DST_prime}, with a long tag hashed first (section 5.3.3). */
  private static byte[] lengthSuffixed(Sha2 function, byte[] domainTag) {
    if (domainTag.length == 0) {
      throw new IllegalArgumentException("the domain tag must not be empty (RFC 9380, 3.1)");
    }
    byte[] tag =
        domainTag.length > MAX_TAG_LENGTH
            ? function.of("H2C-OVERSIZE-DST-".getBytes(US_ASCII), domainTag)
            : domainTag;
    byte[] suffixed = Arrays.copyOf(tag, tag.length + 1);
    suffixed[tag.length] = (byte) tag.length;
    return suffixed;
  }
}

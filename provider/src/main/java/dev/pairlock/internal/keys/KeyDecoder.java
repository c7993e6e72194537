package dev.pairlock.internal.keys;

import dev.pairlock.internal.bytes.Bytes;
import java.io.InvalidObjectException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes the PEM, the DER and the checksum off keys. A scheme supplies the reading of the fields.
 *
 * @param <K> the keys that it makes
 */
@FunctionalInterface
public interface KeyDecoder<K> {
  /** The reading of one value's fields. */
  @FunctionalInterface
  interface Fields<T> {
    T read(ByteBuffer in) throws InvalidKeyException;
  }

  /**
   * The key with these fields, whose version and checksum are right. Reading past their end, or an
   * {@link IllegalArgumentException}, reports the key as damaged.
   */
  K read(KeyKind kind, ByteBuffer fields) throws InvalidKeyException;

  /** The key with this X.509 or PKCS#8 encoding. */
  default K fromDer(byte[] der) throws InvalidKeyException {
    if (der.length > Pem.MAX_LENGTH) {
      throw new InvalidKeyException("the key is larger than the limit of 1 MiB");
    }
    KeyInfo info = KeyInfo.decode(der);
    KeyKind kind = KeyKind.of(info);
    byte[] key = info.key();
    requireVersion(key);
    byte[] fields = Arrays.copyOf(key, Math.max(0, key.length - KeyKind.CHECKSUM_LENGTH));
    try {
      byte[] checksum = Arrays.copyOfRange(key, fields.length, key.length);
      if (!MessageDigest.isEqual(checksum, kind.checksum(fields))) {
        throw damaged("its checksum does not match");
      }
      return readAll(fields, in -> read(kind, in));
    } finally {
      Bytes.wipe(fields);
      Bytes.wipe(key);
    }
  }

  /** {@link #fromDer}, with the exception that Java serialization expects. */
  default K deserialize(byte @Nullable [] der) throws InvalidObjectException {
    if (der == null) {
      throw new InvalidObjectException("the serialized key has no encoding");
    }
    try {
      return fromDer(der);
    } catch (InvalidKeyException e) {
      throw new InvalidObjectException(e.getMessage());
    }
  }

  /** The keys of a key file: at least one. */
  default List<K> fromPem(String text) throws InvalidKeyException {
    List<Pem.Block> blocks = Pem.decode(text);
    List<K> keys = new ArrayList<>();
    try {
      for (Pem.Block block : blocks) {
        keys.add(block.read(this::fromDer));
      }
    } catch (InvalidKeyException e) {
      String place = "key " + (keys.size() + 1) + " of " + blocks.size() + ": ";
      throw blocks.size() == 1 ? e : new InvalidKeyException(place + e.getMessage(), e);
    } finally {
      Pem.wipe(blocks);
    }
    return keys;
  }

  /** The kind of the key with this encoding, without the cost of validating its fields. */
  static KeyKind kindOf(byte[] der) throws InvalidKeyException {
    KeyDecoder<KeyKind> skipping =
        (kind, fields) -> {
          fields.position(fields.limit());
          return kind;
        };
    return skipping.fromDer(der);
  }

  /** Reads all of some fields that begin with the version, by the rules of {@link #read}. */
  static <T> T readAll(byte[] fields, Fields<T> reader) throws InvalidKeyException {
    requireVersion(fields);
    try {
      ByteBuffer in = ByteBuffer.wrap(fields);
      T decoded = reader.read(in);
      if (in.hasRemaining()) {
        throw damaged("it is too long");
      }
      return decoded;
    } catch (BufferUnderflowException e) {
      throw damaged("it is cut short");
    } catch (IllegalArgumentException e) {
      throw damaged(String.valueOf(e.getMessage()));
    }
  }

  private static void requireVersion(byte[] fields) throws InvalidKeyException {
    if (fields.length > 0 && fields[0] != KeyKind.VERSION) {
      throw unsupported("format version", fields[0]);
    }
  }

  /** Decodes the last field, which may be a secret, and wipes its bytes. */
  static <S> S readRest(ByteBuffer in, Function<byte[], S> decoder) {
    byte[] bytes = take(in, in.remaining());
    try {
      return decoder.apply(bytes);
    } finally {
      Bytes.wipe(bytes);
    }
  }

  /** The next bytes. */
  static byte[] take(ByteBuffer in, int length) {
    byte[] bytes = new byte[length];
    in.get(bytes);
    return bytes;
  }

  /** The error for a key that no release wrote. */
  static InvalidKeyException damaged(String fault) {
    return new InvalidKeyException("the key is damaged: " + fault);
  }

  /** The error for a code that a later release may have written. */
  static InvalidKeyException unsupported(String field, byte value) {
    return new InvalidKeyException(
        "the key has the unknown %s %s: it needs a later release of Pairlock, or is damaged"
            .formatted(field, Byte.toUnsignedInt(value)));
  }
}

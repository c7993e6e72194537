package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.KeyDecoder;
import dev.pairlock.internal.keys.KeyKind;
import dev.pairlock.internal.keys.Pem;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Decodes and validates the fields of a key: see docs/formats/ietf.md. */
record KeyReader<K extends IetfKey>(Class<K> type, Timing timing) implements KeyDecoder<K> {
  /** A reading that may refuse a key. */
  interface Reading<T> {
    T get() throws InvalidKeyException;
  }

  /** {@code be16(length) || field}. */
  static byte[] sized(byte[] field) {
    return Bytes.join(new byte[] {(byte) (field.length >> Byte.SIZE), (byte) field.length}, field);
  }

  /** For the standards' own forms: an {@link IllegalArgumentException} means a damaged key. */
  static <T> T checked(Reading<T> reading) throws InvalidKeyException {
    try {
      return reading.get();
    } catch (IllegalArgumentException e) {
      throw KeyDecoder.damaged(String.valueOf(e.getMessage()));
    }
  }

  /** Decodes so many secrets of one length. */
  static <T> List<T> split(byte[] fields, int count, Function<byte[], T> decoder) {
    List<T> secrets = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int from = i * fields.length / count;
      int to = (i + 1) * fields.length / count;
      secrets.add(KeyDecoder.readRest(ByteBuffer.wrap(fields, from, to - from), decoder));
    }
    return secrets;
  }

  /** Reads a block of so many secrets, and makes a key of them, joined. */
  static <T> T fromBlock(
      byte[] der, int count, String name, Function<Block, byte[]> field, Function<byte[], T> toKey)
      throws InvalidKeyException {
    return checked(
        () -> {
          Block block = Block.read(der, Pem.MAX_LENGTH).expect(count, name);
          byte[][] secrets = new byte[count][];
          Arrays.setAll(secrets, i -> field.apply(block));
          byte[] joined = Bytes.joinAndWipe(secrets);
          try {
            return toKey.apply(joined);
          } finally {
            Bytes.wipe(joined);
          }
        });
  }

  static IllegalArgumentException notTheSecretOf(IetfKey publicKey) {
    return new IllegalArgumentException("its secret does not belong to the " + publicKey);
  }

  static Class<? extends IetfKey> classOf(KeyKind kind) throws InvalidKeyException {
    return switch (kind) {
      case SAKKE_MASTER_PUBLIC -> SakkeMasterPublicKey.class;
      case SAKKE_MASTER_PRIVATE -> SakkeMasterKey.class;
      case SAKKE_PUBLIC -> SakkePublicKey.class;
      case SAKKE_PRIVATE -> SakkePrivateKey.class;
      case RFC5091_MASTER_PUBLIC -> Rfc5091MasterPublicKey.class;
      case RFC5091_MASTER_PRIVATE -> Rfc5091MasterKey.class;
      case RFC5091_PUBLIC -> Rfc5091PublicKey.class;
      case RFC5091_PRIVATE -> Rfc5091PrivateKey.class;
      default -> throw kind.insteadOf("a key of SAKKE or RFC 5091");
    };
  }

  @Override
  public K read(KeyKind kind, ByteBuffer in) throws InvalidKeyException {
    // First, since validating a stranger's curve can take many seconds.
    if (!type.isAssignableFrom(classOf(kind))) {
      throw kind.insteadOf("a key of the class " + type.getSimpleName());
    }
    in.get(); // The version.
    IetfKey key =
        switch (kind) {
          case SAKKE_MASTER_PUBLIC -> sakke(in);
          case SAKKE_MASTER_PRIVATE -> KeyDecoder.readRest(in, sakke(in)::withSecret);
          case SAKKE_PUBLIC -> sakke(in).forIdentity(takeSized(in));
          case SAKKE_PRIVATE ->
              KeyDecoder.readRest(in, sakke(in).forIdentity(takeSized(in))::withSecret);
          case RFC5091_MASTER_PUBLIC -> rfc5091(in);
          case RFC5091_MASTER_PRIVATE -> KeyDecoder.readRest(in, rfc5091ForSecrets(in)::withSecret);
          case RFC5091_PUBLIC -> rfc5091(in).forIdentity(takeSized(in));
          case RFC5091_PRIVATE ->
              KeyDecoder.readRest(in, rfc5091ForSecrets(in).forIdentity(takeSized(in))::withSecret);
          default -> throw new AssertionError(kind);
        };
    return type.cast(key);
  }

  private static SakkeMasterPublicKey sakke(ByteBuffer in) {
    return new SakkeMasterPublicKey(Sakke.decode(KeyDecoder.take(in, Sakke.POINT_LENGTH)));
  }

  private static Rfc5091MasterPublicKey rfc5091(ByteBuffer in) throws InvalidKeyException {
    return Rfc5091MasterPublicKey.fromBlock(takeSized(in));
  }

  private Rfc5091MasterPublicKey rfc5091ForSecrets(ByteBuffer in) throws InvalidKeyException {
    return Rfc5091MasterPublicKey.fromBlock(takeSized(in), timing);
  }

  private static byte[] takeSized(ByteBuffer in) {
    return KeyDecoder.take(in, Short.toUnsignedInt(in.getShort()));
  }
}

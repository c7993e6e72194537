package dev.pairlock.bls;

import dev.pairlock.internal.curves.Curve;
import dev.pairlock.internal.keys.KeyDecoder;
import dev.pairlock.internal.keys.KeyKind;
import java.nio.ByteBuffer;
import java.security.InvalidKeyException;
import java.util.function.BiFunction;

/** Decodes and validates the fields of a key: see docs/formats/bls.md. */
record KeyReader<K extends BlsKey>(Class<K> type) implements KeyDecoder<K> {
  @Override
  public K read(KeyKind kind, ByteBuffer in) throws InvalidKeyException {
    BlsKey key =
        switch (kind) {
          case MIN_PK_PUBLIC -> read(in, BlsVariant.MIN_PK, BlsPublicKey::decode);
          case MIN_PK_PRIVATE -> read(in, BlsVariant.MIN_PK, BlsPrivateKey::decode);
          case MIN_SIG_PUBLIC -> read(in, BlsVariant.MIN_SIG, BlsPublicKey::decode);
          case MIN_SIG_PRIVATE -> read(in, BlsVariant.MIN_SIG, BlsPrivateKey::decode);
          default -> throw kind.insteadOf("a BLS key");
        };
    if (!type.isInstance(key)) {
      throw kind.insteadOf(type == BlsPublicKey.class ? "a public key" : "a private key");
    }
    return type.cast(key);
  }

  private static BlsKey read(
      ByteBuffer in, BlsVariant variant, BiFunction<Suite<?, ?>, byte[], BlsKey> decoder)
      throws InvalidKeyException {
    byte code = KeyDecoder.take(in, 2)[1];
    Curve curve = Curve.ofSuite(code).orElseThrow(() -> KeyDecoder.unsupported("suite", code));
    return KeyDecoder.readRest(in, raw -> decoder.apply(Suite.of(variant, curve), raw));
  }
}

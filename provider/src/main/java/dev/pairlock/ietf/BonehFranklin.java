package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.scheme.Base;
import dev.pairlock.internal.scheme.Encryptor;
import dev.pairlock.internal.scheme.FullIdent;
import dev.pairlock.internal.scheme.FullIdent.EncryptedSeed;
import dev.pairlock.internal.scheme.FullIdent.Seed;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Scalar;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.DEROctetString;

/** Section 5 of RFC 5091, as a suite over {@link FullIdent}. The seed is the RFC's rho. */
final class BonehFranklin implements Cryptosystem {
  private final TypeOneCurve curve;
  private final G1 publicKey;
  private final FullIdent<G1, G1> scheme;
  private final Encryptor<G1, G1> encryptor;

  /** H2 and H3, given the way from a seed to the message that goes with it. */
  private record Hashes(TypeOneCurve curve, UnaryOperator<byte[]> messageFor)
      implements FullIdent.Hashes {
    @Override
    public byte[] seedMask(Gt shared) {
      byte[] encoded = shared.encode();
      byte[] mask = curve.hash().of(encoded);
      Bytes.wipe(encoded);
      return mask;
    }

    @Override
    public Scalar scalar(byte[] rho) {
      return curve.hashToScalar(rho, curve.hash().of(messageFor.apply(rho)));
    }
  }

  /** Keeps what the check unmasks, so that a long message is unmasked only once. */
  private static final class Plaintext {
    byte[] bytes = {};
  }

  BonehFranklin(TypeOneCurve curve, Base<G1> generator, G1 publicKey) {
    this.curve = curve;
    this.publicKey = publicKey;
    scheme = FullIdent.symmetric(generator, curve::hashToPoint);
    encryptor = new Encryptor<>(scheme, publicKey);
  }

  @Override
  public List<Gt> values() {
    return List.of();
  }

  @Override
  public List<G1> extract(List<Scalar> masterSecret, byte[] identity, SecureRandom random) {
    return scheme.extract(masterSecret.get(0), List.of(identity));
  }

  @Override
  public boolean isKeyOf(List<G1> key, byte[] identity) {
    return scheme.isKeyOf(key.get(0), identity, publicKey);
  }

  @Override
  public byte[] encrypt(byte[] identity, byte[] message, SecureRandom random) {
    byte[] rho = new byte[curve.hash().length];
    random.nextBytes(rho);
    EncryptedSeed<G1> sealed =
        encryptor.seal(new Seed(identity, rho, new Hashes(curve, seed -> message)));
    byte[] w = curve.hash().mask(message, rho);
    Bytes.wipe(rho);
    return Block.write(
        List.of(
            Block.pair(sealed.u().encodeUncompressed()),
            new DEROctetString(sealed.v()),
            new DEROctetString(w)));
  }

  @Override
  public Optional<byte[]> decrypt(List<SecretPoint> key, Block ciphertext) {
    G1 u = curve.decode(ciphertext.expect(3, "a BFCiphertextBlock").nextPoint(curve));
    byte[] v = ciphertext.next(ASN1OctetString.class).getOctets();
    byte[] w = ciphertext.next(ASN1OctetString.class).getOctets();
    if (v.length != curve.hash().length) {
      throw new IllegalArgumentException(
          "its v has " + v.length + " bytes, not " + curve.hash().length);
    }
    Plaintext message = new Plaintext();
    Hashes hashes = new Hashes(curve, rho -> message.bytes = curve.hash().mask(w, rho));
    Optional<byte[]> seed = scheme.unmask(new EncryptedSeed<>(u, v, hashes), key.get(0).pair(u));
    if (seed.isEmpty()) {
      Bytes.wipe(message.bytes);
      return Optional.empty();
    }
    Bytes.wipe(seed.get());
    return Optional.of(message.bytes);
  }
}

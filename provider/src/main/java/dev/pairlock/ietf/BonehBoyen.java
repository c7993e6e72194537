package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.scheme.Base;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.DEROctetString;

/** Section 6 of RFC 5091, in its letters. P1, P2 and P3 are P times alpha, beta and gamma. */
final class BonehBoyen implements Cryptosystem {
  private final TypeOneCurve curve;
  private final Pairing e;
  private final Base<G1> p;
  private final Base<G1> p1;
  private final Base<G1> p3;
  private final Base<Gt> v;

  BonehBoyen(TypeOneCurve curve, Base<G1> generator, List<G1> multiples) {
    this.curve = curve;
    e = curve.pairing();
    p = generator;
    p1 = Base.of(multiples.get(0));
    p3 = Base.of(multiples.get(2));
    v = Base.of(e.pair(multiples.get(0), multiples.get(1)));
  }

  @Override
  public List<Gt> values() {
    return List.of(v.value());
  }

  @Override
  public List<G1> extract(List<Scalar> masterSecret, byte[] identity, SecureRandom random) {
    Scalar alpha = masterSecret.get(0);
    Scalar beta = masterSecret.get(1);
    Scalar gamma = masterSecret.get(2);
    Scalar r = Scalars.random(e, random);
    Scalar h = curve.hashToScalar(identity);
    Scalar sum = alpha.multiply(h).add(gamma);
    if (sum.isZero()) {
      throw hasNoKey(identity);
    }
    Scalar y = alpha.multiply(beta).add(r.multiply(sum));
    return List.of(p.multiply(y), p.multiply(r));
  }

  /** Decryption's equation for s = 1: {@code e(P, D0) / e(h P1 + P3, D1) = v}. */
  @Override
  public boolean isKeyOf(List<G1> key, byte[] identity) {
    G1 q = p1.multiply(curve.hashToScalar(identity)).add(p3.value());
    return e.product(List.of(p.value(), q.negate()), key.stream().map(e::distort).toList())
        .equals(v.value());
  }

  @Override
  public byte[] encrypt(byte[] identity, byte[] message, SecureRandom random) {
    Scalar s = Scalars.random(e, random);
    Scalar h = curve.hashToScalar(identity);
    byte[] c0 = p.multiply(s).encodeUncompressed();
    G1 second = p1.multiply(s.multiply(h)).add(p3.multiply(s));
    if (second.isIdentity()) {
      throw hasNoKey(identity);
    }
    byte[] c1 = second.encodeUncompressed();
    byte[] psi = v.multiply(s).encode(Gt.Order.DESCENDING);
    byte[] y = mask(message, psi);
    Scalar u = s.add(pad(c0, c1, y, psi));
    Bytes.wipe(psi);
    return Block.write(
        List.of(Block.pair(c0), Block.pair(c1), Block.integer(u.encode()), new DEROctetString(y)));
  }

  @Override
  public Optional<byte[]> decrypt(List<SecretPoint> key, Block ciphertext) {
    byte[] c0 = ciphertext.expect(4, "a BB1CiphertextBlock").nextPoint(curve);
    byte[] c1 = ciphertext.nextPoint(curve);
    Scalar u = e.scalars().decode(ciphertext.nextNumber(e.scalars().encodedLength()));
    byte[] y = ciphertext.next(ASN1OctetString.class).getOctets();
    G1 first = curve.decode(c0);
    G1 second = curve.decode(c1);

    Gt w = key.get(0).pair(first).divide(key.get(1).pair(second));
    byte[] psi = w.encode(Gt.Order.DESCENDING);
    Scalar s = u.subtract(pad(c0, c1, y, psi));
    @SuppressWarnings("ShortCircuitBoolean") // The time must not tell which test failed.
    boolean valid = v.multiply(s).equals(w) & p.multiply(s).equals(first);
    Optional<byte[]> message = valid ? Optional.of(mask(y, psi)) : Optional.empty();
    Bytes.wipe(psi);
    return message;
  }

  /** Only by design: {@code P3 = -h P1}, which anyone can test. Its D0 would open every message. */
  private static IllegalStateException hasNoKey(byte[] identity) {
    return new IllegalStateException(
        "there is no key for " + Bytes.printable(identity) + " under this master key: replace it");
  }

  /** Turns the message into y, and back. */
  private byte[] mask(byte[] value, byte[] psi) {
    byte[] key = curve.hash().dual(psi);
    byte[] masked = curve.hash().mask(value, key);
    Bytes.wipe(key);
    return masked;
  }

  /** The rho that hides s. */
  private Scalar pad(byte[] c0, byte[] c1, byte[] y, byte[] psi) {
    byte[] key = curve.hash().dual(yThenX(c1), yThenX(c0), y, psi);
    Scalar rho = curve.hashToScalar(key);
    Bytes.wipe(key);
    return rho;
  }

  private byte[] yThenX(byte[] point) {
    int y = 1 + curve.fieldLength();
    return Bytes.join(Arrays.copyOfRange(point, y, point.length), Arrays.copyOfRange(point, 1, y));
  }
}

package dev.pairlock.ietf;

import dev.pairlock.internal.keys.Pem;
import dev.pairlock.internal.scheme.Base;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Gt;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;

/**
 * RFC 5091's {@code BFPublicParameters} or {@code BB1PublicParameters}.
 *
 * @param multiples the generator times each integer of the master secret
 */
record PublicParameters(
    Rfc5091Scheme scheme,
    TypeOneCurve curve,
    Base<G1> generator,
    List<G1> multiples,
    Cryptosystem system) {
  private static final ASN1ObjectIdentifier TYPE_1_CURVE =
      new ASN1ObjectIdentifier("2.16.840.1.114334.1.1.1.1");

  /** After the version. */
  private static final int BF_FIELDS = 6;

  private static final int BB1_FIELDS = 9;

  static PublicParameters of(
      Rfc5091Scheme scheme, TypeOneCurve curve, Base<G1> generator, List<G1> multiples) {
    Cryptosystem system =
        scheme == Rfc5091Scheme.BF
            ? new BonehFranklin(curve, generator, multiples.get(0))
            : new BonehBoyen(curve, generator, multiples);
    return new PublicParameters(scheme, curve, generator, multiples, system);
  }

  /**
   * Throws {@link IllegalArgumentException} with the check that failed.
   *
   * @throws InvalidKeyException if {@code timing} does not allow the curve
   */
  static PublicParameters decode(byte[] der, Timing timing) throws InvalidKeyException {
    Block block = Block.read(der, Pem.MAX_LENGTH);
    boolean isBf = block.remaining() == BF_FIELDS;
    Rfc5091Scheme scheme = isBf ? Rfc5091Scheme.BF : Rfc5091Scheme.BB1;
    block.expect(isBf ? BF_FIELDS : BB1_FIELDS, "BFPublicParameters or BB1PublicParameters");
    if (!block.next(ASN1ObjectIdentifier.class).equals(TYPE_1_CURVE)) {
      throw new IllegalArgumentException("its curve is not of type 1, y^2 = x^3 + 1");
    }
    BigInteger p = block.next(ASN1Integer.class).getValue();
    BigInteger q = block.next(ASN1Integer.class).getValue();
    TypeOneCurve.requireAllowsSecrets(p, q, timing);
    TypeOneCurve curve =
        TypeOneCurve.of(p, q, Hash.named(block.last(ASN1ObjectIdentifier.class).getId()));
    G1 generator = curve.decode(block.nextPoint(curve));
    List<G1> multiples =
        Stream.generate(() -> curve.decode(block.nextPoint(curve))).limit(scheme.secrets).toList();
    PublicParameters parameters = of(scheme, curve, Base.of(generator), multiples);
    for (Gt v : parameters.system.values()) {
      if (!Arrays.equals(block.nextPair(curve), v.encode())) {
        throw new IllegalArgumentException("its v is not the pairing of P1 and P2");
      }
    }
    return parameters;
  }

  byte[] encode() {
    List<ASN1Encodable> fields = new ArrayList<>();
    fields.add(TYPE_1_CURVE);
    fields.add(new ASN1Integer(curve.pairing().fieldPrime()));
    fields.add(new ASN1Integer(curve.pairing().order()));
    fields.add(Block.pair(generator.value().encodeUncompressed()));
    multiples.forEach(point -> fields.add(Block.pair(point.encodeUncompressed())));
    system.values().forEach(v -> fields.add(Block.pair(v.encode())));
    fields.add(new ASN1ObjectIdentifier(curve.hash().oid));
    return Block.write(fields);
  }
}

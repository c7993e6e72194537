package dev.pairlock.ietf;

import static dev.pairlock.ietf.Fixtures.ALICE;
import static dev.pairlock.ietf.Fixtures.BOB;
import static dev.pairlock.ietf.Fixtures.SMALL;
import static dev.pairlock.ietf.Fixtures.SMALL_P;
import static dev.pairlock.ietf.Fixtures.SMALL_Q;
import static dev.pairlock.ietf.Fixtures.WRONG_KEY;
import static dev.pairlock.ietf.Fixtures.bytes;
import static dev.pairlock.ietf.Fixtures.flipped;
import static dev.pairlock.ietf.Fixtures.seeded;
import static dev.pairlock.ietf.Timing.ALLOW_VARIABLE;
import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pairlock.internal.keys.Der;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Scalar;
import dev.pairlock.testing.OnOneBackend;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.jcajce.util.MessageDigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class Rfc5091Test {
  private static Rfc5091MasterKey small(Rfc5091Scheme scheme) {
    return Rfc5091MasterKey.generate(scheme, SMALL, seeded(1));
  }

  private static ASN1Encodable field(byte[] block, int index) {
    return ASN1Sequence.getInstance(block).getObjectAt(index);
  }

  private static byte[] with(byte[] block, int index, ASN1Encodable value) {
    ASN1Encodable[] fields = ASN1Sequence.getInstance(block).toArray();
    fields[index] = value;
    return Der.encode(new DERSequence(fields));
  }

  private static ASN1Encodable point(long x, long y) {
    return new DERSequence(new ASN1Integer(x), new ASN1Integer(y));
  }

  private static void assertBadKey(ThrowingCallable reading, String cause) {
    assertThatThrownBy(reading).isInstanceOf(InvalidKeyException.class).hasMessageContaining(cause);
  }

  private static void assertBadParameters(byte[] block, String cause) {
    assertBadKey(() -> Rfc5091MasterPublicKey.fromBlock(block), cause);
  }

  private static void assertRefused(Rfc5091PrivateKey key, byte[] ciphertext, String cause) {
    assertThatThrownBy(() -> key.decrypt(ciphertext))
        .isInstanceOf(InvalidCiphertextException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @EnumSource
  void byDefaultKeysAreOnTheTunedCurve(Rfc5091Scheme scheme) throws Exception {
    Rfc5091MasterKey master = Rfc5091MasterKey.generate(scheme);
    Rfc5091MasterPublicKey published =
        Rfc5091MasterPublicKey.fromBlock(master.publicKey().toBlock());
    Rfc5091PublicKey bob = published.forIdentity(BOB);
    Rfc5091PrivateKey key =
        Rfc5091PrivateKey.fromBlock(master.extract(BOB).toBlock(), bob, Timing.CONSTANT);

    assertThat(published.isTuned()).isTrue();
    assertThat(published.order()).isEqualTo(ONE.shiftLeft(255).setBit(41).setBit(0));
    assertThat(published.hashAlgorithm()).isEqualTo("SHA-256");
    // Often enough for every table to take over.
    for (int length : new int[] {0, 1, 32, 33, 70_000}) {
      byte[] ciphertext = bob.encrypt(bytes(length));
      assertThat(ciphertext).hasSizeLessThanOrEqualTo(length + bob.maxOverhead());
      assertThat(key.decrypt(ciphertext)).isEqualTo(bytes(length));
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyHashOfTheRfcServes(Hash hash) throws Exception {
    var spec = Rfc5091ParameterSpec.of(SMALL_P, SMALL_Q, hash.algorithm, ALLOW_VARIABLE);
    for (Rfc5091Scheme scheme : Rfc5091Scheme.values()) {
      Rfc5091PrivateKey key = Rfc5091MasterKey.generate(scheme, spec, seeded(2)).extract(BOB);
      assertThat(key.decrypt(key.publicKey().encrypt(bytes(100)))).isEqualTo(bytes(100));
    }
    assertThat(MessageDigestUtils.getDigestName(new ASN1ObjectIdentifier(hash.oid)))
        .isEqualTo(hash.algorithm);
    assertThat(hash.of()).hasSize(hash.length);
  }

  @ParameterizedTest
  @EnumSource
  @OnOneBackend
  void noChangedByteGoesUnnoticed(Rfc5091Scheme scheme) {
    Rfc5091PrivateKey key = small(scheme).extract(BOB);
    byte[] ciphertext = key.publicKey().encrypt(bytes(5), seeded(3));

    for (int at = 0; at < ciphertext.length; at++) {
      assertRefused(key, flipped(ciphertext, at), "the ciphertext is");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aWrongKeyOrAWellFormedChangeGivesOneError(Rfc5091Scheme scheme) {
    Rfc5091MasterKey master = small(scheme);
    Rfc5091PrivateKey key = master.extract(BOB);
    byte[] ciphertext = key.publicKey().encrypt(bytes(5), seeded(4));
    byte[] other = key.publicKey().encrypt(bytes(5), seeded(5));

    assertRefused(master.extract(ALICE), ciphertext, WRONG_KEY);
    for (int i = 1; i < ASN1Sequence.getInstance(ciphertext).size(); i++) {
      assertRefused(key, with(ciphertext, i, field(other, i)), WRONG_KEY);
    }
  }

  @ParameterizedTest
  @EnumSource
  void theTunedCurveRefusesBadPointsAndChanges(Rfc5091Scheme scheme) {
    Rfc5091MasterKey master =
        Rfc5091MasterKey.generate(scheme, Rfc5091ParameterSpec.tuned(), seeded(6));
    Rfc5091PrivateKey key = master.extract(BOB);
    byte[] sent = key.publicKey().encrypt(bytes(5), seeded(7));
    byte[] other = key.publicKey().encrypt(bytes(5), seeded(8));
    BigInteger p = master.publicKey().prime();

    for (int i = 1; i <= scheme.keyPoints; i++) {
      assertRefused(key, with(sent, i, point(0, 0)), "curve");
      assertRefused(key, with(sent, i, point(0, 1)), "subgroup");
      assertRefused(key, with(sent, i, point(2, 3)), "subgroup");
      assertRefused(
          key,
          with(sent, i, new DERSequence(new ASN1Integer(p), new ASN1Integer(1))),
          "not below the modulus");
    }
    for (int i = 1; i < ASN1Sequence.getInstance(sent).size(); i++) {
      assertRefused(key, with(sent, i, field(other, i)), WRONG_KEY);
    }
    assertBadParameters(with(master.publicKey().toBlock(), 5, point(2, 3)), "subgroup");
  }

  @Test
  void anIdentityThatCancelsP3HasNoKey() {
    PublicParameters good = small(Rfc5091Scheme.BB1).publicKey().parameters;
    Scalar alpha = good.curve().hashToScalar(ALICE);
    Scalar gamma = alpha.multiply(good.curve().hashToScalar(BOB)).negate();
    List<Scalar> secrets = List.of(alpha, alpha, gamma);
    List<G1> multiples = secrets.stream().map(good.generator()::multiply).toList();
    var published =
        new Rfc5091MasterPublicKey(
            PublicParameters.of(good.scheme(), good.curve(), good.generator(), multiples));

    assertThatIllegalStateException()
        .isThrownBy(() -> published.forIdentity(BOB).encrypt(BOB))
        .withMessageContaining("no key for \"Bob\"");
    assertThatIllegalStateException()
        .isThrownBy(() -> new Rfc5091MasterKey(published, secrets).extract(BOB));
  }

  @Test
  void aFaultOfFormIsNamed() {
    Rfc5091PrivateKey bf = small(Rfc5091Scheme.BF).extract(BOB);
    Rfc5091PrivateKey bb1 = small(Rfc5091Scheme.BB1).extract(BOB);
    byte[] sent = bf.publicKey().encrypt(bytes(5));

    assertRefused(bf, new byte[0], "ASN.1");
    assertRefused(bf, Arrays.copyOf(sent, sent.length + 1), "ASN.1");
    assertRefused(bf, new byte[] {0x30, 0}, "a field is missing");
    assertRefused(bf, with(sent, 0, new ASN1Integer(1)), "version is not 2");
    assertRefused(bf, with(sent, 1, point(0, 0)), "curve");
    assertRefused(bf, with(sent, 1, point(2, 3)), "subgroup");
    assertRefused(bf, with(sent, 1, point(2, -3)), "negative");
    assertRefused(bf, with(sent, 2, new DEROctetString(bytes(19))), "19 bytes, not 20");
    assertRefused(bf, with(sent, 3, DERNull.INSTANCE), "wrong ASN.1 type");
    assertRefused(bb1, sent, "fields of a BB1CiphertextBlock");
    byte[] byBb1 = bb1.publicKey().encrypt(bytes(5));
    assertRefused(bb1, with(byBb1, 3, new ASN1Integer(SMALL_Q)), "scalar");
    assertRefused(bb1, with(byBb1, 3, new ASN1Integer(SMALL_P)), "too large");
  }

  @Test
  @OnOneBackend
  void badParametersAreRefusedWithTheirCause() {
    byte[] good = small(Rfc5091Scheme.BB1).publicKey().toBlock();
    ASN1ObjectIdentifier other = new ASN1ObjectIdentifier("1.2.3");
    BigInteger step = SMALL_Q.multiply(BigInteger.valueOf(12));
    BigInteger huge = step.shiftLeft(1 << 20).subtract(ONE);
    BigInteger twice =
        Stream.iterate(step.multiply(SMALL_Q).subtract(ONE), step.multiply(SMALL_Q)::add)
            .filter(p -> p.isProbablePrime(20))
            .findFirst()
            .orElseThrow();

    assertBadParameters(with(good, 1, other), "not of type 1");
    assertBadParameters(with(good, 2, new ASN1Integer(SMALL_P.add(ONE))), "11 modulo 12");
    assertBadParameters(with(good, 2, new ASN1Integer(SMALL_P.add(step))), "p is not prime");
    assertBadParameters(with(good, 2, new ASN1Integer(huge)), "the limit is 16384");
    assertBadParameters(with(good, 2, new ASN1Integer(twice)), "more than once");
    assertBadParameters(with(good, 3, new ASN1Integer(5)), "must have 64 to 1024");
    assertBadParameters(with(good, 3, new ASN1Integer(huge)), "must have 64 to 1024");
    assertBadParameters(with(good, 3, new ASN1Integer(SMALL_Q.nextProbablePrime())), "not divide");
    assertBadParameters(with(good, 4, point(2, 3)), "subgroup");
    assertBadParameters(with(good, 8, point(1, 0)), "not the pairing of P1 and P2");
    assertBadParameters(with(good, 9, other), "the hash must be");
    assertBadParameters(new byte[(1 << 20) + 1], "larger than the limit");
  }

  @ParameterizedTest
  @EnumSource
  void aSecretMustBelongToItsPublicKey(Rfc5091Scheme scheme) {
    Rfc5091MasterKey master = small(scheme);
    Rfc5091PublicKey alice = master.publicKey().forIdentity(ALICE);
    byte[] changed = with(master.toBlock(), scheme.secrets, new ASN1Integer(7));

    assertBadKey(
        () -> Rfc5091MasterKey.fromBlock(changed, master.publicKey(), ALLOW_VARIABLE),
        "does not belong");
    assertBadKey(
        () -> Rfc5091PrivateKey.fromBlock(master.extract(BOB).toBlock(), alice, ALLOW_VARIABLE),
        "does not belong");
  }

  @Test
  void aPrivateKeyOffTheTunedCurveMustBeAskedFor() throws Exception {
    Rfc5091MasterKey master = small(Rfc5091Scheme.BF);
    Rfc5091PrivateKey key = master.extract(BOB);
    String hint = "Timing.ALLOW_VARIABLE";

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Rfc5091ParameterSpec.of(SMALL_P, SMALL_Q, "SHA-1", Timing.CONSTANT))
        .withMessageContaining(hint);
    assertBadKey(
        () -> Rfc5091MasterKey.fromBlock(master.toBlock(), master.publicKey(), Timing.CONSTANT),
        hint);
    assertBadKey(
        () -> Rfc5091PrivateKey.fromBlock(key.toBlock(), key.publicKey(), Timing.CONSTANT), hint);
    assertBadKey(() -> IetfKey.fromPem(master.toPem(), IetfKey.class), hint);
    assertBadKey(() -> IetfKey.fromDer(key.getEncoded(), IetfKey.class), hint);
    assertThat(IetfKey.fromPem(key.publicKey().toPem(), IetfKey.class)).isEqualTo(key.publicKey());
  }

  @Test
  void anIdentityHasOneTo1024Bytes() {
    Rfc5091MasterPublicKey published = small(Rfc5091Scheme.BF).publicKey();

    assertThat(published.forIdentity(bytes(1024)).identity()).isEqualTo(bytes(1024));
    assertThatIllegalArgumentException().isThrownBy(() -> published.forIdentity(new byte[0]));
    assertThatIllegalArgumentException().isThrownBy(() -> published.forIdentity(new byte[1025]));
  }
}

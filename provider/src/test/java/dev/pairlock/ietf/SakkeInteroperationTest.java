package dev.pairlock.ietf;

import static dev.pairlock.ietf.Fixtures.BOB;
import static dev.pairlock.ietf.Fixtures.always;
import static dev.pairlock.ietf.Fixtures.seeded;
import static org.assertj.core.api.Assertions.assertThat;
import static org.bouncycastle.util.BigIntegers.asUnsignedByteArray;

import dev.pairlock.testing.OnOneBackend;
import java.math.BigInteger;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.bouncycastle.crypto.kems.SAKKEKEMExtractor;
import org.bouncycastle.crypto.kems.SAKKEKEMSGenerator;
import org.bouncycastle.crypto.params.SAKKEPrivateKeyParameters;
import org.bouncycastle.crypto.params.SAKKEPublicKeyParameters;
import org.junit.jupiter.api.Test;

/** Bouncy Castle is slow, so each case is chosen for the length of one number that it hashes. */
@OnOneBackend
class SakkeInteroperationTest {
  private static final SAKKEPrivateKeyParameters PEER = new SAKKEPrivateKeyParameters(seeded(1));

  private static SakkePrivateKey keyOf(byte[] identity) throws Exception {
    SakkeMasterKey master = SakkeMasterKey.fromRaw(PEER.getMasterSecret().toByteArray());
    assertThat(master.publicKey().toRaw())
        .isEqualTo(PEER.getPublicParams().getZ().getEncoded(false));
    return master.extract(identity);
  }

  /** The first SSV from {@code start} on for which Bouncy Castle's g^r has such a length. */
  private static BigInteger ssvFrom(BigInteger start, IntPredicate length) {
    return Stream.iterate(start, BigInteger.ONE::add)
        .filter(
            ssv -> {
              var r = SakkeDialect.BOUNCY_CASTLE.exponent(asUnsignedByteArray(16, ssv), BOB);
              return length.test(
                  new BigInteger(1, Sakke.g().multiply(r).encodeRatio()).toByteArray().length);
            })
        .findFirst()
        .orElseThrow();
  }

  private static void assertBothSendAlike(byte[] identity, BigInteger number) throws Exception {
    var recipient =
        new SAKKEPublicKeyParameters(new BigInteger(1, identity), PEER.getPublicParams().getZ());
    byte[] sent =
        new SAKKEKEMSGenerator(always(number)).generateEncapsulated(recipient).getEncapsulation();
    byte[] ssv = asUnsignedByteArray(16, number);
    SakkePrivateKey key = keyOf(identity);

    assertThat(key.decapsulate(sent).getEncoded()).isEqualTo(ssv);
    assertThat(key.publicKey().encapsulate(ssv, SakkeDialect.BOUNCY_CASTLE).ciphertext())
        .isEqualTo(sent);
    assertThat(key.publicKey().encapsulate(ssv, SakkeDialect.RFC_6508).ciphertext())
        .isNotEqualTo(sent);
  }

  @Test
  void bouncyCastleOpensAFreshSecret() throws Exception {
    byte[] identity = PEER.getPublicParams().getIdentifier().toByteArray();
    SakkeEncapsulation made = keyOf(identity).publicKey().encapsulate(seeded(2));

    assertThat(new SAKKEKEMExtractor(PEER).extractSecret(made.ciphertext()))
        .isEqualTo(made.key().getEncoded());
  }

  @Test
  void aLongSecretWithALongPowerIsReadAndSentAsByBouncyCastle() throws Exception {
    assertBothSendAlike(BOB, ssvFrom(BigInteger.ONE.shiftLeft(127), length -> length > 128));
  }

  @Test
  void aShortSecretWithAShortPowerIsReadAndSentAsByBouncyCastle() throws Exception {
    assertBothSendAlike(BOB, ssvFrom(BigInteger.ONE.shiftLeft(100), length -> length < 128));
  }

  @Test
  void anIdentityWhoseFirstBitIsSetIsReadAndSentAsByBouncyCastle() throws Exception {
    assertBothSendAlike(new byte[] {(byte) 0x80, 1, 2}, BigInteger.ONE.shiftLeft(126));
  }
}

package dev.pairlock.benchmarks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.pairlock.ietf.InvalidCiphertextException;
import dev.pairlock.ietf.SakkeMasterKey;
import dev.pairlock.ietf.SakkePrivateKey;
import java.math.BigInteger;
import java.security.InvalidKeyException;
import java.security.SecureRandom;
import org.bouncycastle.crypto.kems.SAKKEKEMExtractor;
import org.bouncycastle.crypto.kems.SAKKEKEMSGenerator;
import org.bouncycastle.crypto.params.SAKKEPrivateKeyParameters;
import org.bouncycastle.crypto.params.SAKKEPublicKeyParameters;
import org.bouncycastle.math.ec.ECPoint;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** SAKKE on Pairlock and on Bouncy Castle, with the same keys. Both keep their key objects. */
@State(Scope.Thread)
public class SakkeBenchmarks {
  private final SecureRandom random = new SecureRandom();
  private final SAKKEKEMSGenerator peerSender = new SAKKEKEMSGenerator(random);
  private final ECPoint peerAuthority;
  private final SAKKEPublicKeyParameters peerRecipient;
  private final SAKKEKEMExtractor peerKey;
  private final SakkeMasterKey master;
  private final SakkePrivateKey key;
  private final byte[] encapsulation;
  private long strangers;

  public SakkeBenchmarks() {
    SAKKEPrivateKeyParameters peerMaster = new SAKKEPrivateKeyParameters(random);
    BigInteger z = peerMaster.getMasterSecret();
    byte[] identity = stranger();
    peerAuthority = peerMaster.getPublicParams().getZ();
    peerRecipient = new SAKKEPublicKeyParameters(new BigInteger(identity), peerAuthority);
    peerKey = new SAKKEKEMExtractor(new SAKKEPrivateKeyParameters(z, peerRecipient));
    try {
      master = SakkeMasterKey.fromRaw(z.toByteArray());
    } catch (InvalidKeyException e) {
      throw new IllegalStateException(e);
    }
    key = master.extract(identity);
    encapsulation = key.publicKey().encapsulate().ciphertext();
  }

  @Benchmark
  @Row(order = 321, title = "SAKKE encapsulate, new identity", peer = "peerEncapsulate")
  public Object encapsulate() {
    return master.publicKey().forIdentity(stranger()).encapsulate(random);
  }

  @Benchmark
  public Object peerEncapsulate() {
    return peerSender.generateEncapsulated(
        new SAKKEPublicKeyParameters(new BigInteger(stranger()), peerAuthority));
  }

  @Benchmark
  @Row(order = 322, title = "SAKKE encapsulate, same identity", peer = "peerEncapsulateAgain")
  public Object encapsulateAgain() {
    return key.publicKey().encapsulate(random);
  }

  @Benchmark
  public Object peerEncapsulateAgain() {
    return peerSender.generateEncapsulated(peerRecipient);
  }

  @Benchmark
  @Row(order = 323, title = "SAKKE decapsulate", peer = "peerDecapsulate")
  public Object decapsulate() throws InvalidCiphertextException {
    return key.decapsulate(encapsulation);
  }

  @Benchmark
  public Object peerDecapsulate() {
    return peerKey.extractSecret(encapsulation);
  }

  /** In the form of RFC 6509, section 3.2. */
  private byte[] stranger() {
    return ("2026-03\0tel:+" + (447_700_900_000L + strangers++) + "\0").getBytes(US_ASCII);
  }
}

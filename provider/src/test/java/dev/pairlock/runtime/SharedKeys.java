package dev.pairlock.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.bls.BlsPrivateKey;
import dev.pairlock.bls.BlsScheme;
import dev.pairlock.bls.BlsVariant;
import dev.pairlock.ibe.DecryptionException;
import dev.pairlock.ibe.IbeIdentity;
import dev.pairlock.ibe.IdentityPrivateKey;
import dev.pairlock.ibe.MasterPrivateKey;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.LongAdder;
import javax.security.auth.Destroyable;

/** Keys that threads use, destroy and replace under each other. A wrong answer throws. */
final class SharedKeys {
  final LongAdder answers = new LongAdder();
  final LongAdder refusals = new LongAdder();

  private static final int IDENTITIES = 8;

  private final SecureRandom secureRandom = new SecureRandom();
  private final MasterPrivateKey master = MasterPrivateKey.generate();
  private final AtomicReferenceArray<IdentityPrivateKey> keys =
      new AtomicReferenceArray<>(IDENTITIES);
  private final AtomicReference<BlsPrivateKey> signer = new AtomicReference<>(newSigner());

  SharedKeys() {
    for (int i = 0; i < IDENTITIES; i++) {
      keys.set(i, master.extract(IbeIdentity.of("user" + i)));
    }
  }

  void step() throws DecryptionException {
    ThreadLocalRandom random = ThreadLocalRandom.current();
    byte[] message = new byte[1 + random.nextInt(200)];
    random.nextBytes(message);
    int at = random.nextInt(IDENTITIES);
    switch (random.nextInt(16)) {
      case 0 -> keys.getAndSet(at, master.extract(keys.get(at).identity())).destroy();
      case 1 -> signer.getAndSet(newSigner()).destroy();
      case 2, 3, 4 -> sign(message);
      case 5, 6 -> combine(1 + random.nextInt(40));
      // Ever new identities must not make the cache grow.
      case 7, 8 -> roundTrip(master.extract(IbeIdentity.of("guest" + random.nextLong())), message);
      default -> roundTrip(keys.get(at), message);
    }
  }

  private static BlsPrivateKey newSigner() {
    return BlsPrivateKey.generate(BlsVariant.values()[0]);
  }

  private void roundTrip(IdentityPrivateKey key, byte[] message) throws DecryptionException {
    byte[] record = master.publicKey().forIdentity(key.identity()).encrypt(message);
    try {
      assertThat(key.decrypt(record, new byte[0])).isEqualTo(message);
      answers.increment();
    } catch (IllegalStateException e) {
      refused(key, e);
    }
  }

  private void sign(byte[] message) {
    BlsPrivateKey key = signer.get();
    BlsScheme scheme = BlsScheme.values()[0];
    try {
      assertThat(key.publicKey().verify(scheme, message, key.sign(scheme, message))).isTrue();
      answers.increment();
    } catch (IllegalStateException e) {
      refused(key, e);
    }
  }

  /** A call on lists takes memory outside the heap. */
  private void combine(int count) {
    Pairing e = Pairing.named("BLS12-381");
    Scalar k = e.scalars().random(secureRandom);
    List<G1> points = Collections.nCopies(count, e.g1().generator());
    assertThat(e.g1().linearCombination(points, Collections.nCopies(count, k)))
        .isEqualTo(e.g1().multiplyGenerator(k.multiply(e.scalars().of(count))));
    answers.increment();
  }

  private void refused(Destroyable key, IllegalStateException e) {
    assertThat(e).hasMessageContaining("destroyed");
    assertThat(key.isDestroyed()).isTrue();
    refusals.increment();
  }
}

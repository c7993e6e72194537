package dev.pairlock.internal.scheme;

import static java.util.Collections.nCopies;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.scheme.FullIdent.EncryptedSeed;
import dev.pairlock.internal.scheme.FullIdent.Seed;
import dev.pairlock.pairing.FixedBase;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Point;
import dev.pairlock.pairing.Scalar;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * {@link FullIdent}'s Encrypt under one master public key, which gets faster with use. Thread-safe.
 *
 * <p>The shared value {@code e(Q, Ppub)^r} comes from a table of powers if the identity keeps
 * coming back. Otherwise it is {@code e(rQ, Ppub)}, since multiplying Q costs less than a power,
 * except on a symmetric pairing, whose values are small.
 *
 * @param <I> the group of identities
 * @param <K> the group of the master public key and of U
 */
public final class Encryptor<I extends Point<I>, K extends Point<K>> {
  /** Preparing the key takes an eighth off a pairing, so it pays only after a few. */
  private static final int PAIRINGS_BEFORE_PREPARING = 3;

  private static final int MAX_TABLES = 128;

  /** With their identities and the key's own tables, that stays under 6 MiB. */
  private static final int MAX_TABLE_BYTES = 5 << 20;

  private final FullIdent<I, K> scheme;
  private final K publicKey;
  private final IdentityCache<FixedBase<Gt>> powers;
  private volatile @Nullable Function<I, Gt> prepared;

  /** Threads race on this, which at worst delays the preparing. */
  private int pairings;

  /** Computes nothing yet. */
  public Encryptor(FullIdent<I, K> scheme, K publicKey) {
    this.scheme = scheme;
    this.publicKey = publicKey;
    this.powers =
        new IdentityCache<>(
            Encryptor::capacityFor, identity -> pair(scheme.hash(identity)).tabulate());
  }

  /** How many tables like this one are kept. */
  static int capacityFor(FixedBase<Gt> table) {
    return Math.min(MAX_TABLES, MAX_TABLE_BYTES / table.tableBytes());
  }

  /** U and V. */
  public EncryptedSeed<K> seal(Seed seed) {
    Scalar r = seed.hashes().scalar(seed.sigma());
    byte[] v = masked(seed, shared(seed.identity(), r));
    return new EncryptedSeed<>(scheme.multiplyGenerator(r), v, seed.hashes());
  }

  /** {@code U || V}. */
  public byte[] encrypt(Seed seed) {
    EncryptedSeed<K> sealed = seal(seed);
    return Bytes.join(sealed.u().encode(), sealed.v());
  }

  /** {@link #encrypt} of each. */
  public List<byte[]> encryptEach(List<Seed> seeds) {
    return Lanes.map(Lanes.FEWEST, seeds, this::encrypt, this::encryptTogether);
  }

  private List<byte[]> encryptTogether(List<Seed> seeds) {
    List<K> us = new ArrayList<>();
    List<@Nullable Gt> fromTables = new ArrayList<>();
    List<byte[]> strangers = new ArrayList<>();
    List<Scalar> strangersRs = new ArrayList<>();
    for (Seed seed : seeds) {
      Scalar r = seed.hashes().scalar(seed.sigma());
      us.add(scheme.multiplyGenerator(r));
      FixedBase<Gt> table = powers.find(seed.identity());
      fromTables.add(table == null ? null : table.multiply(r));
      if (table == null) {
        strangers.add(seed.identity());
        strangersRs.add(r);
      }
    }
    Iterator<Gt> paired =
        strangers.isEmpty()
            ? Collections.emptyIterator()
            : pairEach(scheme.hashAndMultiply(strangers, strangersRs)).iterator();
    List<byte[]> encodedUs = scheme.publics.encodeEach(us);

    List<byte[]> encrypted = new ArrayList<>(seeds.size());
    for (int i = 0; i < seeds.size(); i++) {
      Gt shared = fromTables.get(i);
      byte[] v = masked(seeds.get(i), shared != null ? shared : paired.next());
      encrypted.add(Bytes.join(encodedUs.get(i), v));
    }
    return encrypted;
  }

  private Gt shared(byte[] identity, Scalar r) {
    FixedBase<Gt> table = powers.find(identity);
    if (table != null) {
      return table.multiply(r);
    }
    I q = scheme.hash(identity);
    return scheme.map instanceof BilinearMap.Symmetric ? pair(q).pow(r) : pair(q.multiply(r));
  }

  private List<Gt> pairEach(List<I> points) {
    int inLanes = Lanes.pairingsInLanes(points.size());
    List<Gt> values =
        new ArrayList<>(
            scheme.map.pairEach(points.subList(0, inLanes), nCopies(inLanes, publicKey)));
    for (I point : points.subList(inLanes, points.size())) {
      values.add(pair(point));
    }
    return values;
  }

  private Gt pair(I point) {
    Function<I, Gt> withKey = prepared;
    if (withKey == null) {
      if (pairings++ < PAIRINGS_BEFORE_PREPARING) {
        return scheme.map.pair(point, publicKey);
      }
      withKey = scheme.map.prepare(publicKey);
      prepared = withKey;
    }
    return withKey.apply(point);
  }

  private static byte[] masked(Seed seed, Gt shared) {
    return Bytes.masked(seed.sigma(), seed.hashes().seedMask(shared));
  }
}

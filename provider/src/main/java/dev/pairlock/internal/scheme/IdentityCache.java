package dev.pairlock.internal.scheme;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Costly values for the identities that keep coming back, in a set-associative table without locks.
 *
 * <p>A value is made only for an identity that was seen lately, and takes the place only of one
 * that has gone unused for long. So neither ever new identities nor more than fit make it churn.
 *
 * <p>Threads race on the hints, {@code seen} and {@code credit}, and to keep the first value. That
 * can change which values are kept, but never which value an identity gets.
 *
 * @param <V> the type of the values
 */
public final class IdentityCache<V> {
  private static final int WAYS = 8;
  private static final int REMEMBERED = 1024;

  /** How many returning identities an unused value turns away before it gives up its place. */
  private static final int FULL_CREDIT = 64;

  private static final class Entry<V> {
    final int hash;
    final byte[] identity;
    final V value;
    int credit = FULL_CREDIT;

    Entry(int hash, byte[] identity, V value) {
      this.hash = hash;
      this.identity = identity;
      this.value = value;
    }
  }

  private final Function<byte[], V> make;
  private final ToIntFunction<V> capacity;

  /** Stands in, always empty, until the first value tells how many fit. */
  private final AtomicReferenceArray<@Nullable Entry<V>> unsized = new AtomicReferenceArray<>(WAYS);

  private volatile AtomicReferenceArray<@Nullable Entry<V>> table = unsized;

  /** The hashes of recent misses, two to a bucket. */
  private final int[] seen = new int[REMEMBERED];

  /** Rounds the capacity down to whole sets, of which there is at least one. */
  public IdentityCache(int capacity, Function<byte[], V> make) {
    this(value -> capacity, make);
  }

  /** With a capacity that depends on the size of a value, which is the same for all. */
  public IdentityCache(ToIntFunction<V> capacity, Function<byte[], V> make) {
    this.capacity = capacity;
    this.make = make;
  }

  /** The identity's value, or null if it does not merit one yet. */
  public @Nullable V find(byte[] identity) {
    int hash = hash(identity);
    AtomicReferenceArray<@Nullable Entry<V>> entries = table;
    int set = setOf(hash, entries);
    for (int at = set; at < set + WAYS; at++) {
      Entry<V> entry = entries.get(at);
      if (entry != null && entry.hash == hash && Arrays.equals(entry.identity, identity)) {
        // A needless write would take the cache line from other cores.
        if (entry.credit != FULL_CREDIT) {
          entry.credit = FULL_CREDIT;
        }
        return entry.value;
      }
    }
    int place = hasReturned(hash) ? vacancyIn(entries, set) : -1;
    if (place < 0) {
      return null;
    }
    V value = make.apply(identity);
    if (entries == unsized) {
      entries = new AtomicReferenceArray<>(Math.max(1, capacity.applyAsInt(value) / WAYS) * WAYS);
      place = setOf(hash, entries);
      table = entries;
    }
    entries.set(place, new Entry<>(hash, identity.clone(), value));
    return value;
  }

  private static int setOf(int hash, AtomicReferenceArray<?> entries) {
    return (hash >>> 16) % (entries.length() / WAYS) * WAYS;
  }

  private boolean hasReturned(int hash) {
    int bucket = (hash >>> 20) % (REMEMBERED / 2) * 2;
    if (seen[bucket] == hash || seen[bucket + 1] == hash) {
      return true;
    }
    seen[bucket + 1] = seen[bucket];
    seen[bucket] = hash;
    return false;
  }

  /** A place that is empty or out of credit. Failing that -1, and all in the set lose credit. */
  private int vacancyIn(AtomicReferenceArray<@Nullable Entry<V>> entries, int set) {
    for (int at = set; at < set + WAYS; at++) {
      Entry<V> entry = entries.get(at);
      if (entry == null || entry.credit <= 0) {
        return at;
      }
    }
    for (int at = set; at < set + WAYS; at++) {
      Entry<V> entry = entries.get(at);
      if (entry != null) {
        entry.credit--;
      }
    }
    return -1;
  }

  /** A checksum is linear, so a multiplication spreads similar names over its high bits. */
  private static int hash(byte[] identity) {
    CRC32C checksum = new CRC32C();
    checksum.update(identity);
    return (int) checksum.getValue() * 0x9e3779b9;
  }
}

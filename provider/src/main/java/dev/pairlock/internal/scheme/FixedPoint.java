package dev.pairlock.internal.scheme;

import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.G2;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Secret;
import dev.pairlock.pairing.SecretPreparedG2;
import javax.security.auth.Destroyable;
import org.jspecify.annotations.Nullable;

/** A point of G2, perhaps a secret one, whose pairings get faster with use. Thread-safe. */
public final class FixedPoint implements Destroyable {
  /** A key that is read for one message never pays for its lines. */
  private static final int PAIRINGS_BEFORE_PREPARING = 3;

  private final Secret<G2> point;
  private volatile @Nullable SecretPreparedG2 prepared;

  /** Threads race on this, which at worst delays the preparing. */
  private int pairings;

  /** Holds a copy of the point. */
  public FixedPoint(G2 point) {
    this.point = Secret.of(point);
  }

  /** The pairing of another point with this one. */
  public Gt pair(G1 other) {
    SecretPreparedG2 lines = prepared;
    if (lines == null) {
      // Only a tuned curve has lines that can be wiped.
      if (!other.pairing().isConstantTime() || pairings++ < PAIRINGS_BEFORE_PREPARING) {
        return point.use(q -> q.pairing().pair(other, q));
      }
      lines = prepare();
    }
    return lines.pair(other);
  }

  /** The uncompressed encoding. */
  public byte[] encode() {
    return point.use(G2::encodeUncompressed);
  }

  @Override
  public synchronized void destroy() {
    SecretPreparedG2 lines = prepared;
    if (lines != null) {
      lines.destroy();
      prepared = null;
    }
    point.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return point.isDestroyed();
  }

  /** Under the lock of {@link #destroy}, so that no lines are made that it misses. */
  private synchronized SecretPreparedG2 prepare() {
    SecretPreparedG2 lines = prepared;
    if (lines == null) {
      lines = SecretPreparedG2.of(point);
      prepared = lines;
    }
    return lines;
  }
}

package dev.pairlock.pairing;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import javax.security.auth.Destroyable;

/**
 * Like {@link PreparedG2}, for a secret point. The lines give the point away, so {@link #destroy}
 * wipes them. Thread-safe and free of locks: a pairing that races with {@code destroy} gives the
 * right value or throws.
 */
public final class SecretPreparedG2 implements Destroyable {
  /** Its point is a loan that has been wiped, and tells only the curve. */
  final PreparedG2 prepared;

  private volatile boolean destroyed;

  private SecretPreparedG2(PreparedG2 prepared) {
    this.prepared = prepared;
  }

  /**
   * Prepares the point. Destroying either holder leaves the other as it is.
   *
   * @throws IllegalStateException if the point was destroyed
   * @throws IllegalArgumentException on a curve that is not constant-time, whose lines cannot be
   *     wiped
   */
  public static SecretPreparedG2 of(Secret<G2> point) {
    return new SecretPreparedG2(point.use(SecretPreparedG2::prepare));
  }

  private static PreparedG2 prepare(G2 q) {
    if (!q.pairing().isConstantTime()) {
      throw new IllegalArgumentException(
          q.pairing() + " is not tuned, so it cannot guard a secret");
    }
    return q.pairing().prepare(q);
  }

  /**
   * The pairing of {@code p} with the secret point.
   *
   * @throws IllegalStateException if this was destroyed
   */
  public Gt pair(G1 p) {
    // No branch or address depends on the lines, so half-wiped ones only give a wrong value. The
    // flag is set before the wipe begins, so such a value always sees it. This spares a copy.
    Gt value = prepared.point().pairing().pair(p, prepared);
    VarHandle.acquireFence();
    if (destroyed) {
      value.wipe();
      throw new IllegalStateException("the key has been destroyed");
    }
    return value;
  }

  @Override
  public void destroy() {
    destroyed = true;
    VarHandle.fullFence();
    Arrays.fill(prepared.lines, 0);
  }

  @Override
  public boolean isDestroyed() {
    return destroyed;
  }
}

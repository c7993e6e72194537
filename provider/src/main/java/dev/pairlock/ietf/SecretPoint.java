package dev.pairlock.ietf;

import dev.pairlock.internal.scheme.FixedPoint;
import dev.pairlock.pairing.G1;
import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Secret;
import javax.security.auth.Destroyable;

/** A point of an identity's private key, with its distorted form for pairing. Thread-safe. */
final class SecretPoint implements Destroyable {
  private final Secret<G1> point;
  private final FixedPoint distorted;

  SecretPoint(G1 point) {
    this.point = Secret.of(point);
    this.distorted = new FixedPoint(point.pairing().distort(point));
  }

  Gt pair(G1 other) {
    return distorted.pair(other);
  }

  /** {@code 04 || x || y}. */
  byte[] encode() {
    return point.use(G1::encodeUncompressed);
  }

  @Override
  public void destroy() {
    point.destroy();
    distorted.destroy();
  }

  @Override
  public boolean isDestroyed() {
    return point.isDestroyed();
  }
}

package dev.pairlock.pairing;

import dev.pairlock.internal.field.Value;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A pairing value as its trace. It can be raised to powers, but not multiplied. Not constant-time.
 *
 * @see CompressedGroup#of
 */
public final class CompressedGt {
  private final CompressedGroup group;
  private final Value trace;

  CompressedGt(CompressedGroup group, Value trace) {
    this.group = group;
    this.trace = trace;
  }

  /** The compressed form of the value's power. */
  public CompressedGt pow(Scalar k) {
    group.bridge.pairing.requireOwn(k);
    return new CompressedGt(group, group.power(trace, k.toBigInteger()));
  }

  /** Likewise for any integer. */
  public CompressedGt pow(BigInteger k) {
    return pow(group.bridge.pairing.scalars().of(k));
  }

  /** The coefficients in the subfield, lowest first, each big-endian. */
  public byte[] encode() {
    return group.bridge.coefficients().write(trace.coefficients());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CompressedGt that
        && that.group.bridge.pairing.equals(group.bridge.pairing)
        && that.group.compression == group.compression
        && that.trace.isEqualTo(trace);
  }

  @Override
  public int hashCode() {
    return trace.coefficients().hashCode();
  }

  @Override
  public String toString() {
    return group.compression + " trace of " + group.bridge.pairing;
  }
}

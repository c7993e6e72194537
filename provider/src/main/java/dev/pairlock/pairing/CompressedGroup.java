package dev.pairlock.pairing;

import dev.pairlock.general.Compression;
import dev.pairlock.internal.field.Extension;
import dev.pairlock.internal.field.Subfield;
import dev.pairlock.internal.field.Value;
import dev.pairlock.internal.group.Traces;
import java.math.BigInteger;

/**
 * The traces of one curve's pairing values, in the subfield of index 2 or 3.
 *
 * @see Textbook#compressed
 */
public final class CompressedGroup {
  final Bridge bridge;
  final Compression compression;
  private final Extension whole;
  private final Subfield subfield;

  CompressedGroup(Bridge bridge, Extension whole, Compression compression) {
    int divisor = compression == Compression.LUCAS ? 2 : 6;
    if (whole.degree() % divisor != 0) {
      throw new IllegalArgumentException(
          "%s compression needs an embedding degree that %d divides, and %s has %d"
              .formatted(compression, divisor, bridge.pairing, whole.degree()));
    }
    this.bridge = bridge;
    this.compression = compression;
    this.whole = whole;
    subfield = Subfield.of(whole, whole.degree() / (compression == Compression.LUCAS ? 2 : 3));
  }

  /** The trace of z. It forgets which of two or three conjugates z was. */
  public CompressedGt of(Gt z) {
    Value trace = Subfield.trace(whole, bridge.values(z).get(0), subfield.field().degree());
    return new CompressedGt(this, subfield.project().apply(trace));
  }

  /** The length of {@link CompressedGt#encode}. */
  public int encodedLength() {
    return subfield.field().degree() * bridge.coefficients().length();
  }

  /**
   * The value whose {@link CompressedGt#encode} is these bytes.
   *
   * @throws InvalidEncodingException unless they are canonical and the trace of a member of GT
   */
  public CompressedGt decode(byte[] bytes) {
    String what = "compressed Gt value";
    Extension field = subfield.field();
    Value trace = field.of(bridge.coefficients().decode(bytes, field.degree(), what));
    if (!power(trace, bridge.pairing.order()).isEqualTo(power(trace, BigInteger.ZERO))) {
      Decoded.of(Decoded.refused(Decoded.NOT_IN_GROUP), what).orThrow();
    }
    return new CompressedGt(this, trace);
  }

  Value power(Value trace, BigInteger n) {
    return compression == Compression.LUCAS
        ? Traces.lucas(trace, n)
        : Traces.xtr(subfield.field(), trace, n);
  }
}

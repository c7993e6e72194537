package dev.pairlock.pairing;

import dev.pairlock.general.CurveParameters;
import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.bytes.Lazy;
import dev.pairlock.internal.nativelib.Operation;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.List;

/** The group in which a pairing takes its values. */
public final class TargetGroup {
  /** blst's order moves this many pairs of coefficients. */
  private static final int PAIRS = 6;

  final Law law;
  final Operation encode;
  final Lazy<Operation> ratio = new Lazy<>(this::findRatio);
  private final Operation decode;
  private final Pairing pairing;
  private final Gt identity;
  private final Lazy<FixedBase<Gt>> generatorTable;

  TargetGroup(Pairing pairing) {
    this.pairing = pairing;
    law = Law.of(pairing, "Gt");
    encode = pairing.operation("Gt.encode");
    decode = pairing.operation("Gt.decode");
    identity = new Gt(pairing, law.identity().constant());
    generatorTable =
        new Lazy<>(
            () -> pairing.pair(pairing.g1().generator(), pairing.g2().generator()).tabulate());
  }

  /** One. */
  public Gt identity() {
    return identity;
  }

  /** The pairing of the generators of G1 and G2. */
  public Gt generator() {
    return generatorTable.get().base();
  }

  /** A uniformly random value. */
  public Gt random(SecureRandom random) {
    return generatorTable.get().multiply(pairing.scalars().random(random));
  }

  /** The length of {@link Gt#encode()}. */
  public int encodedLength() {
    return decode.inputLength();
  }

  /**
   * The value whose {@link Gt#encode()} is these bytes.
   *
   * @throws InvalidEncodingException unless the bytes are canonical and name a member of the group
   */
  public Gt decode(byte[] bytes) {
    return decode(bytes, Gt.Order.ASCENDING);
  }

  /** Like {@link #decode(byte[])}, with the coefficients in the given order. */
  public Gt decode(byte[] bytes, Gt.Order order) {
    if (bytes.length != encodedLength()) {
      return new Gt(
          pairing, Decoded.wrongLength("Gt value", bytes.length, encodedLength()).orThrow());
    }
    byte[] ascending = rearrange(bytes.clone(), order, false);
    Decoded decoded = Decoded.of(decode.read(ascending), "Gt value");
    Bytes.wipe(ascending);
    return new Gt(pairing, decoded.orThrow());
  }

  /** From ascending order to the given one, or back. Wipes its argument, unless it returns it. */
  byte[] rearrange(byte[] bytes, Gt.Order order, boolean fromAscending) {
    if (order == Gt.Order.ASCENDING) {
      return bytes;
    }
    if (order == Gt.Order.BLST && bytes.length != 2 * PAIRS * pairing.coefficientLength()) {
      Bytes.wipe(bytes);
      throw new IllegalArgumentException("blst's order is for embedding degree 12, not " + pairing);
    }
    byte[] moved = new byte[bytes.length];
    for (int at = 0; at < bytes.length; at++) {
      int place = place(at, order);
      moved[fromAscending ? place : at] = bytes[fromAscending ? at : place];
    }
    Bytes.wipe(bytes);
    return moved;
  }

  /** The tuned curves with k = 2 all have that modulus. */
  private Operation findRatio() {
    boolean isGaussian =
        pairing.tier().key() instanceof CurveParameters curve
            ? curve.modulus().equals(List.of(BigInteger.ONE, BigInteger.ZERO, BigInteger.ONE))
            : encodedLength() == 2 * pairing.coefficientLength();
    if (!isGaussian) {
      throw new UnsupportedOperationException(
          "a ratio stands only for values modulo x^2 + 1, and those of " + pairing + " are not");
    }
    return pairing.operation("Gt.ratio");
  }

  /** Where an order puts a byte of the ascending encoding. */
  private int place(int at, Gt.Order order) {
    int size = pairing.coefficientLength();
    int part = encodedLength() / PAIRS;
    int half = PAIRS / 2;
    return switch (order) {
      case ASCENDING -> at;
      case DESCENDING -> encodedLength() - (at / size + 1) * size + at % size;
      case LITTLE_ENDIAN -> (at / size + 1) * size - 1 - at % size;
      case BLST -> (at / part % half * 2 + at / part / half) * part + at % part;
    };
  }
}

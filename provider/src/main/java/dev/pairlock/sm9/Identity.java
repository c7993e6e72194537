package dev.pairlock.sm9;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.pairing.Scalar;

/** A user's name, with the byte {@code hid} that sets apart its keys for different purposes. */
final class Identity {
  final byte hid;

  /** {@code H1(ID || hid)}. */
  final Scalar hash;

  private final byte[] name;

  Identity(byte[] name, byte hid) {
    if (name.length == 0) {
      throw new IllegalArgumentException("the identity is empty");
    }
    this.name = name.clone();
    this.hid = hid;
    this.hash = new Sm3().add((byte) 1).add(this.name).add(hid).toScalar();
  }

  byte[] name() {
    return name.clone();
  }

  /** Bytes of fixed length that stand for this identity under one master public key. */
  byte[] under(Sm9Key master) {
    return Bytes.join(master.label(), hash.encode());
  }

  /** The multiple of the generator that is this identity's key under the master secret k. */
  Scalar keyUnder(Scalar k) {
    Scalar sum = hash.add(k);
    if (sum.isZero()) {
      throw hasNoKey();
    }
    return k.divide(sum);
  }

  /** Only by design: the master secret must be the negative of this identity's hash. */
  IllegalStateException hasNoKey() {
    return new IllegalStateException(
        "this master key has no key for " + this + ", which gives its secret away: replace it");
  }

  @Override
  public String toString() {
    return Bytes.printable(name);
  }
}

package dev.pairlock.pairing;

import dev.pairlock.internal.nativelib.Operation;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import org.bouncycastle.util.BigIntegers;

/**
 * The integers modulo the order of a pairing's groups. Constant time holds on tuned curves only.
 */
public final class ScalarField {
  final Operation encode;
  final Operation add;
  final Operation subtract;
  final Operation multiply;
  final Operation invert;
  private final Operation decode;
  private final Operation reduce;
  private final Pairing pairing;
  private final Scalar zero;
  private final Scalar one;

  ScalarField(Pairing pairing) {
    this.pairing = pairing;
    encode = pairing.operation("scalar.encode");
    decode = pairing.operation("scalar.decode");
    reduce = pairing.operation("scalar.reduce");
    add = pairing.operation("scalar.add");
    subtract = pairing.operation("scalar.subtract");
    multiply = pairing.operation("scalar.multiply");
    invert = pairing.operation("scalar.invert");
    zero = of(0);
    one = of(1);
  }

  /** Zero. */
  public Scalar zero() {
    return zero;
  }

  /** One. */
  public Scalar one() {
    return one;
  }

  /** A small public integer. */
  public Scalar of(long value) {
    return of(BigInteger.valueOf(value));
  }

  /** The length of {@link Scalar#encode}. */
  public int encodedLength() {
    return decode.inputLength();
  }

  /** Any integer, reduced. {@code BigInteger} is not constant-time: keep it public. */
  public Scalar of(BigInteger value) {
    return decode(BigIntegers.asUnsignedByteArray(encodedLength(), value.mod(pairing.order())));
  }

  /**
   * The scalar with this big-endian encoding, in constant time.
   *
   * @throws InvalidEncodingException if the length is wrong or the value is not below the order
   */
  public Scalar decode(byte[] bytes) {
    Decoded decoded =
        bytes.length == encodedLength()
            ? Decoded.of(decode.read(bytes), "scalar")
            : Decoded.wrongLength("scalar", bytes.length, encodedLength());
    return new Scalar(pairing, decoded.orThrow());
  }

  /** A big-endian integer of any length, reduced, in constant time. */
  public Scalar reduce(byte[] bytes) {
    int size = reduce.inputLength();
    int head = bytes.length == 0 ? 0 : (bytes.length - 1) % size + 1;
    byte[] padded = new byte[size];
    System.arraycopy(bytes, 0, padded, size - head, head);
    Scalar value = reduceAndWipe(padded);
    if (head < bytes.length) {
      Scalar weight = of(BigInteger.ONE.shiftLeft(Byte.SIZE * size));
      for (int at = head; at < bytes.length; at += size) {
        value = value.multiply(weight).add(reduceAndWipe(Arrays.copyOfRange(bytes, at, at + size)));
      }
    }
    return value;
  }

  /** A uniformly random scalar. */
  public Scalar random(SecureRandom random) {
    byte[] bytes = new byte[reduce.inputLength()];
    random.nextBytes(bytes);
    return reduceAndWipe(bytes);
  }

  /**
   * RFC 9380's {@code hash_to_field}, with the expander of {@link PointGroup#hash}, in constant
   * time. On BLS12-381 it reduces 48 bytes.
   *
   * @param domainTag sets this use of the hash apart from all others; not empty
   */
  public Scalar hash(byte[] message, byte[] domainTag) {
    return reduceAndWipe(pairing.expander(domainTag).expand(message, reduce.inputLength()));
  }

  private Scalar reduceAndWipe(byte[] bytes) {
    Scalar scalar = new Scalar(pairing, reduce.read(bytes));
    Arrays.fill(bytes, (byte) 0);
    return scalar;
  }
}

package dev.pairlock.pairing;

import static dev.pairlock.pairing.GeneralOperation.binary;
import static dev.pairlock.pairing.GeneralOperation.reading;
import static dev.pairlock.pairing.GeneralOperation.unary;
import static dev.pairlock.pairing.GeneralOperation.writing;

import dev.pairlock.internal.nativelib.Operation;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.function.BinaryOperator;
import org.bouncycastle.util.BigIntegers;

/**
 * The general tier's scalars, which are {@code BigInteger}s in words.
 *
 * @param spareBytes how many more than a scalar's are reduced to one that looks uniform
 */
record GeneralScalars(BigInteger order, int spareBytes) {
  Operation operation(String name) {
    int length = Coefficients.length(order);
    return switch (name) {
      case "encode" -> writing(k -> BigIntegers.asUnsignedByteArray(length, value(k)));
      case "decode" -> reading(length, bytes -> decode(new BigInteger(1, bytes)));
      case "reduce" -> reading(length + spareBytes, bytes -> words(new BigInteger(1, bytes)));
      case "add" -> combining(BigInteger::add);
      case "subtract" -> combining(BigInteger::subtract);
      case "multiply" -> combining(BigInteger::multiply);
      case "invert" -> unary(k -> words(inverse(value(k))));
      default -> throw new IllegalArgumentException("no operation " + name + " on scalars");
    };
  }

  static BigInteger value(long[] words) {
    ByteBuffer bytes = ByteBuffer.allocate(words.length * Long.BYTES);
    bytes.asLongBuffer().put(words);
    return new BigInteger(1, bytes.array());
  }

  private long[] words(BigInteger value) {
    long[] words = new long[order.bitLength() / Long.SIZE + 1];
    byte[] bytes = BigIntegers.asUnsignedByteArray(words.length * Long.BYTES, value.mod(order));
    ByteBuffer.wrap(bytes).asLongBuffer().get(words);
    return words;
  }

  private long[] decode(BigInteger value) {
    return value.compareTo(order) < 0
        ? Decoded.valid(words(value))
        : Decoded.refused(Decoded.NOT_REDUCED);
  }

  private BigInteger inverse(BigInteger value) {
    if (!value.gcd(order).equals(BigInteger.ONE)) {
      throw new ArithmeticException(
          "the scalar shares a factor with the order, so it has no inverse");
    }
    return value.modInverse(order);
  }

  private Operation combining(BinaryOperator<BigInteger> function) {
    return binary((a, b) -> words(function.apply(value(a), value(b))));
  }
}

package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.pairing.Scalar;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * How SAKKE writes the numbers that it hashes: the shared secret value (SSV), the identity, and
 * {@code g^r}. The two ways give different encapsulations for more than half of all SSVs.
 */
public enum SakkeDialect {
  /** The SSV in 16 bytes, the identity as it is, and {@code g^r} in 128 bytes. */
  RFC_6508,

  /** Each as {@link BigInteger#toByteArray} writes it, as in Bouncy Castle 1.87. */
  BOUNCY_CASTLE;

  /** Covers every SSV, and all but one in 2^127 of the powers of g. */
  private static final int MOST_DROPPED_BYTES = SakkeEncapsulation.SECRET_LENGTH;

  /** Four blocks of SHA-256 cover the 1,022 bits of q. */
  private static final int SCALAR_BYTES = 128;

  /** Whether both dialects write this number alike. */
  static boolean agreeOn(byte[] number) {
    return ((number[0] >> Byte.SIZE) | allOnesIfNeedless(number, 0)) == 0;
  }

  /** Copies {@code from} if the mask is all ones, and nothing if it is zero. */
  static void copyIf(int mask, byte[] from, byte[] to) {
    for (int i = 0; i < to.length; i++) {
      to[i] = (byte) ((from[i] & mask) | (to[i] & ~mask));
    }
  }

  /** {@code r = HashToIntegerRange(SSV || b, q)}. */
  Scalar exponent(byte[] ssv, byte[] identity) {
    byte[] key = digest(ssv, this == RFC_6508 ? identity : shortest(identity));
    return Scalars.reduce(Sakke.pairing(), Hash.SHA_256.expand(key, SCALAR_BYTES));
  }

  /** {@code value xor HashToIntegerRange(w, 2^n)}, which turns the SSV into H and back. */
  byte[] mask(byte[] value, byte[] w) {
    byte[] block = Hash.SHA_256.expand(digest(w, new byte[0]), Hash.SHA_256.length);
    byte[] low = Arrays.copyOfRange(block, block.length - value.length, block.length);
    Bytes.wipe(block);
    return Bytes.masked(value, low);
  }

  /** The length of a number's shortest form is secret, so every length is hashed. */
  private byte[] digest(byte[] number, byte[] suffix) {
    if (this == RFC_6508) {
      return Hash.SHA_256.of(number, suffix);
    }
    byte[] signed = Bytes.join(new byte[1], number);
    byte[] chosen = Hash.SHA_256.of(signed, suffix);
    int dropping = -1;
    for (int dropped = 1; dropped <= MOST_DROPPED_BYTES; dropped++) {
      dropping &= allOnesIfNeedless(signed, dropped - 1);
      byte[] shorter = Arrays.copyOfRange(signed, dropped, signed.length);
      byte[] candidate = Hash.SHA_256.of(shorter, suffix);
      copyIf(dropping, candidate, chosen);
      Bytes.wipe(shorter);
      Bytes.wipe(candidate);
    }
    Bytes.wipe(signed);
    return chosen;
  }

  /** Of a public number. */
  private static byte[] shortest(byte[] number) {
    return new BigInteger(1, number).toByteArray();
  }

  /** Two's complement needs a leading zero only before a set bit. */
  private static int allOnesIfNeedless(byte[] number, int at) {
    return (((number[at] & 0xff) | (number[at + 1] & 0x80)) - 1) >> Byte.SIZE;
  }
}

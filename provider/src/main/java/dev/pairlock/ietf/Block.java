package dev.pairlock.ietf;

import dev.pairlock.internal.bytes.Bytes;
import dev.pairlock.internal.keys.Der;
import dev.pairlock.internal.scheme.Uncompressed;
import java.util.Arrays;
import java.util.List;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1EncodableVector;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERSequence;

/**
 * One of the structures in section 8 of RFC 5091, which are all a SEQUENCE that begins with the
 * version. Reading goes field by field, and throws {@link IllegalArgumentException}. Integers pass
 * as bytes, since some are secret.
 */
final class Block {
  private static final int VERSION = 2;

  private final ASN1Sequence fields;
  private int next;

  private Block(ASN1Sequence fields) {
    this.fields = fields;
  }

  static byte[] write(List<? extends ASN1Encodable> fields) {
    ASN1EncodableVector all = new ASN1EncodableVector();
    all.add(new ASN1Integer(VERSION));
    fields.forEach(all::add);
    return Der.encode(new DERSequence(all));
  }

  /** An unsigned big-endian number. Wipes its bytes. */
  static ASN1Integer integer(byte[] number) {
    byte[] signed = Bytes.join(new byte[1], number);
    int start = 0;
    while (start < number.length && signed[start] == 0 && signed[start + 1] >= 0) {
      start++;
    }
    byte[] shortest = Arrays.copyOfRange(signed, start, signed.length);
    ASN1Integer integer = new ASN1Integer(shortest);
    List.of(number, signed, shortest).forEach(Bytes::wipe);
    return integer;
  }

  /** The FpPoint of a pairing value, or of {@code 04 || x || y}. Wipes those bytes. */
  static ASN1Sequence pair(byte[] encoding) {
    int y = encoding.length - encoding.length / 2;
    byte[] first = Arrays.copyOfRange(encoding, encoding.length % 2, y);
    byte[] second = Arrays.copyOfRange(encoding, y, encoding.length);
    Bytes.wipe(encoding);
    return new DERSequence(integer(first), integer(second));
  }

  /** Stands after the version. */
  static Block read(byte[] der, int maxLength) {
    if (der.length > maxLength) {
      throw new IllegalArgumentException("it is larger than the limit of " + maxLength + " bytes");
    }
    Block block = new Block(Der.decode(der, ASN1Sequence::getInstance));
    if (!block.next(ASN1Integer.class).hasValue(VERSION)) {
      throw new IllegalArgumentException("its version is not " + VERSION);
    }
    return block;
  }

  int remaining() {
    return fields.size() - next;
  }

  /** This block, if so many fields are left. */
  Block expect(int count, String structure) {
    if (remaining() != count) {
      throw new IllegalArgumentException("it does not have the fields of " + structure);
    }
    return this;
  }

  <T> T next(Class<T> type) {
    return field(next++, type);
  }

  <T> T last(Class<T> type) {
    return field(fields.size() - 1, type);
  }

  /** An INTEGER, unsigned and padded to this length. */
  byte[] nextNumber(int length) {
    byte[] der = Der.encode(next(ASN1Integer.class));
    try {
      int start = der[1] < 0 ? 2 + (der[1] & Byte.MAX_VALUE) : 2;
      int size = der.length - start;
      if (der[start] < 0 || size > length + 1 || (size > length && der[start] != 0)) {
        throw new IllegalArgumentException("an integer is negative or too large");
      }
      byte[] number = new byte[length];
      int count = Math.min(size, length);
      System.arraycopy(der, der.length - count, number, length - count, count);
      return number;
    } finally {
      Bytes.wipe(der);
    }
  }

  /** An FpPoint, as {@code x || y}. */
  byte[] nextPair(TypeOneCurve curve) {
    Block pair = new Block(next(ASN1Sequence.class)).expect(2, "an FpPoint");
    return Bytes.joinAndWipe(
        pair.nextNumber(curve.fieldLength()), pair.nextNumber(curve.fieldLength()));
  }

  /** An FpPoint, as {@code 04 || x || y}. */
  byte[] nextPoint(TypeOneCurve curve) {
    return Bytes.joinAndWipe(new byte[] {Uncompressed.PREFIX}, nextPair(curve));
  }

  private <T> T field(int index, Class<T> type) {
    if (index >= fields.size() || !type.isInstance(fields.getObjectAt(index))) {
      throw new IllegalArgumentException("a field is missing, or has the wrong ASN.1 type");
    }
    return type.cast(fields.getObjectAt(index));
  }
}

package dev.pairlock.internal.keys;

import dev.pairlock.internal.bytes.Bytes;
import java.io.IOException;
import java.io.InputStream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.ASN1SequenceParser;
import org.bouncycastle.asn1.ASN1SetParser;
import org.bouncycastle.asn1.ASN1StreamParser;
import org.bouncycastle.asn1.ASN1TaggedObjectParser;
import org.bouncycastle.asn1.BERTags;
import org.bouncycastle.asn1.DEROctetStringParser;
import org.bouncycastle.asn1.DLBitStringParser;
import org.jspecify.annotations.Nullable;

/**
 * Streams through ASN.1 before its tree is built. A tree of tiny values takes many times the memory
 * of its bytes, and sorting a SET for DER takes quadratic time.
 */
@SuppressWarnings("deprecation") // Only these parsers' classes tell a whole string from pieces.
final class DerLimits {
  /** The largest structure that is read, BB1PublicParameters, has 21 values on three levels. */
  private static final int MAX_VALUES = 64;

  private static final int MAX_DEPTH = 8;
  private static final int BUFFER_LENGTH = 512;

  private interface Contents {
    @Nullable ASN1Encodable next() throws IOException;
  }

  private final byte[] buffer = new byte[BUFFER_LENGTH];
  private int values;

  private DerLimits() {}

  /** Throws if the first value is malformed or beyond the limits. */
  static void check(byte[] der) throws IOException {
    DerLimits limits = new DerLimits();
    try {
      ASN1Encodable value = new ASN1StreamParser(der).readObject();
      if (value != null) {
        limits.visit(value, 1);
      }
    } finally {
      Bytes.wipe(limits.buffer);
    }
  }

  private void visit(ASN1Encodable value, int depth) throws IOException {
    if (++values > MAX_VALUES || depth > MAX_DEPTH) {
      throw new IOException("more than " + MAX_VALUES + " values or " + MAX_DEPTH + " levels");
    }
    ASN1Encodable base = value instanceof ASN1TaggedObjectParser tagged ? untag(tagged) : value;
    if (base instanceof ASN1SequenceParser sequence) {
      visitAll(sequence::readObject, depth + 1);
    } else if (base instanceof ASN1SetParser set) {
      visitAll(set::readObject, depth + 1);
    } else if (base instanceof DEROctetStringParser octets) {
      skip(octets.getOctetStream());
    } else if (base instanceof DLBitStringParser bits) {
      skip(bits.getBitStream());
    } else if (!(base instanceof ASN1Primitive)) {
      throw new IOException("a string in pieces, or an EXTERNAL");
    }
  }

  private void visitAll(Contents contents, int depth) throws IOException {
    for (ASN1Encodable value = contents.next(); value != null; value = contents.next()) {
      visit(value, depth);
    }
  }

  /** As a string if it is primitive, and otherwise as a sequence. Neither call reads anything. */
  private static ASN1Encodable untag(ASN1TaggedObjectParser tagged) throws IOException {
    ASN1Encodable string = tagged.parseBaseUniversal(false, BERTags.OCTET_STRING);
    return string instanceof DEROctetStringParser
        ? string
        : tagged.parseBaseUniversal(false, BERTags.SEQUENCE);
  }

  /** The stream's own skip would leave a secret in a buffer that cannot be wiped. */
  private void skip(InputStream in) throws IOException {
    int count;
    do {
      count = in.read(buffer);
    } while (count >= 0);
  }
}

package dev.pairlock.internal.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicBoolean;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DEROctetString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DerTest {
  private static byte[] wrap(int tag, byte[] contents) {
    byte[] der = Der.encode(new DEROctetString(contents));
    der[0] = (byte) tag;
    return der;
  }

  private static void assertRefusedWithoutATree(byte[] der) {
    AtomicBoolean built = new AtomicBoolean();
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                Der.decode(
                    der,
                    bytes -> {
                      built.set(true);
                      return ASN1Sequence.getInstance(bytes);
                    }));
    assertThat(built).isFalse();
  }

  /** A SEQUENCE, a SET, two tags, the strings in pieces, and an EXTERNAL. */
  @ParameterizedTest
  @CsvSource({
    "0x30,040100",
    "0x31,040100",
    "0xa0,040100",
    "0x60,0500",
    "0x24,040100",
    "0x23,030100",
    "0x28,0500"
  })
  void manyValuesAreRefusedInAnyContainer(int tag, String value) {
    String values = value.repeat(100);

    assertRefusedWithoutATree(wrap(0x30, wrap(tag, HexFormat.of().parseHex(values))));
    assertRefusedWithoutATree(
        HexFormat.of().parseHex("3080%02x80%s00000000".formatted(tag, values)));
  }

  @Test
  void aNinthLevelIsRefused() {
    byte[] der = {};
    for (int level = 0; level < 8; level++) {
      der = wrap(0x30, der);
    }

    assertThat(Der.decode(der, ASN1Sequence::getInstance).size()).isOne();
    assertRefusedWithoutATree(wrap(0x30, der));
  }
}

package dev.pairlock.internal.curves;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.pairing.Pairing;
import java.math.BigInteger;
import org.bouncycastle.crypto.ExtendedDigest;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.digests.SHA384Digest;
import org.bouncycastle.crypto.digests.SHA512Digest;
import org.bouncycastle.crypto.hash2curve.impl.XmdMessageExpansion;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CurveTest {
  @ParameterizedTest
  @EnumSource
  void theTableHasTheSecurityOfTheGeneratorsRecord(Curve curve) {
    assertThat(Pairing.securityBitsOf(curve.label()))
        .isEqualTo(Pairing.named(curve.label()).securityBits());
  }

  @ParameterizedTest
  @EnumSource
  void exactlyTheStrongOrdinaryCurvesHaveASuiteOfTheirOwn(Curve curve) {
    boolean strong = curve.securityBits() >= 110 && !Pairing.named(curve.label()).isSymmetric();

    assertThat(Curve.ofSuite(curve.suite()).orElse(null)).isEqualTo(strong ? curve : null);
  }

  @ParameterizedTest
  @EnumSource
  void scalarsAreHashedAtTheLevelOfTheCurveAsBouncyCastleExpands(Curve curve) {
    Pairing e = Pairing.named(curve.label());
    int level = Math.max(128, e.securityBits());
    ExtendedDigest digest =
        level > 192 ? new SHA512Digest() : level > 128 ? new SHA384Digest() : new SHA256Digest();
    byte[] message = "abc".getBytes(US_ASCII);
    byte[] tag = "a test".getBytes(US_ASCII);
    int length = (e.order().bitLength() + level + 7) / 8;

    byte[] uniform = new XmdMessageExpansion(digest, level).expandMessage(message, tag, length);

    assertThat(e.scalars().hash(message, tag))
        .isEqualTo(e.scalars().of(new BigInteger(1, uniform)));
    assertThat(curve.hashSuite("G1")).contains("_XMD:" + digest.getAlgorithmName() + "_");
  }
}

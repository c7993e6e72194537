package dev.pairlock.general;

import static java.math.BigInteger.valueOf;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Small curves, and what the tests of parameters share. */
final class Toys {
  private Toys() {}

  static CurveParameters.Builder curve(long p, long a, long b, long t, long r) {
    return CurveParameters.builder()
        .prime(valueOf(p))
        .coefficients(valueOf(a), valueOf(b))
        .trace(valueOf(t))
        .order(valueOf(r));
  }

  /** y² = x³ + x, with 60 points and k = 2. */
  static CurveParameters.Builder over59() {
    return curve(59, 1, 0, 0, 5);
  }

  /** Without its modulus, family and name. */
  static CurveParameters.Builder like(String name) {
    CurveParameters curve = CurveParameters.named(name);
    return CurveParameters.builder()
        .prime(curve.prime())
        .coefficients(curve.a(), curve.b())
        .trace(curve.trace())
        .order(curve.order());
  }

  static void refuses(CurveParameters.Builder builder, String cause) {
    refuses(builder::build, cause);
  }

  static void refuses(ThrowingCallable call, String cause) {
    assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause);
  }
}

package dev.pairlock.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.example.SmallStackProgram;
import dev.pairlock.pairing.Backend;
import dev.pairlock.testing.Jvm;
import dev.pairlock.testing.OnOneBackend;
import dev.pairlock.testing.Slow;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In a JVM of its own: the C library may give a thread the larger stack of one that has ended. */
@Slow
@OnOneBackend
class SmallStackTest {
  @ParameterizedTest
  @ValueSource(strings = {"BLS48-581", "SS4544-GM"})
  void eachOperationGivesItsResultOrAnError(String curve) throws Exception {
    for (String backend : Backend.available()) {
      Jvm jvm = Jvm.current().onClassPath().with("-Dpairlock.backend=" + backend);
      Jvm.Result result = jvm.run(SmallStackProgram.class, curve);

      assertThat(result.status()).as(result.output()).isZero();
      assertThat(result.output().lines())
          .as("%s on %s", curve, backend)
          .contains("scalars: right")
          .hasSizeGreaterThan(30)
          .allMatch(line -> line.endsWith(": right") || line.endsWith(": too little stack"));
    }
  }
}

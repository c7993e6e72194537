package dev.pairlock.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.pairing.Pairing;
import dev.pairlock.testing.Jvm;
import dev.pairlock.testing.OnOneBackend;
import dev.pairlock.testing.Threads;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import org.bouncycastle.asn1.ASN1Object;
import org.junit.jupiter.api.Test;

@OnOneBackend
class ClassLoadersTest {
  /** Links to whichever copy of the library its class loader has. */
  public static final class Work implements Callable<byte[]> {
    @Override
    public byte[] call() {
      Pairing e = Pairing.named("BLS12-381");
      return e.pair(e.g1().generator(), e.g2().generator()).encode();
    }
  }

  private static URL urlOf(Class<?> type) throws Exception {
    return Jvm.locationOf(type).toUri().toURL();
  }

  private static Object workInANewLoader() throws Exception {
    URL[] path = {urlOf(Pairing.class), urlOf(ASN1Object.class), urlOf(Work.class)};
    try (URLClassLoader loader = new URLClassLoader(path, ClassLoader.getPlatformClassLoader())) {
      assertThat(loader.loadClass(Pairing.class.getName())).isNotSameAs(Pairing.class);
      Class<?> work = loader.loadClass(Work.class.getName());
      return ((Callable<?>) work.getConstructor().newInstance()).call();
    }
  }

  @Test
  void copiesLoadSideBySideAndOutliveEachOther() throws Exception {
    byte[] expected = new Work().call();
    for (int round = 0; round < 2; round++) {
      assertThat(
              Threads.run(Executors.newCachedThreadPool(), 2, ClassLoadersTest::workInANewLoader))
          .containsExactly(expected, expected);
      // Lets the JVM unload those copies.
      System.gc();
    }
    assertThat(new Work().call()).isEqualTo(expected);
  }
}

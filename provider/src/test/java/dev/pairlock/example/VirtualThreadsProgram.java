package dev.pairlock.example;

import dev.pairlock.pairing.Gt;
import dev.pairlock.pairing.Pairing;
import dev.pairlock.pairing.Scalar;
import dev.pairlock.testing.Threads;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Loads and pairs on more virtual threads than there are slots, which yield between calls. */
public final class VirtualThreadsProgram {
  private static final SecureRandom RANDOM = new SecureRandom();

  private VirtualThreadsProgram() {}

  public static void main(String[] arguments) throws Exception {
    // By name, since the tests compile for Java 17.
    Object executor = Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    List<Boolean> results =
        Threads.run((ExecutorService) executor, 1000, VirtualThreadsProgram::isBilinear);
    System.out.println(Collections.frequency(results, true) + " right");
  }

  private static boolean isBilinear() {
    Pairing e = Pairing.named("BLS12-381");
    Scalar k = e.scalars().random(RANDOM);
    Thread.yield();
    Gt paired = e.pair(e.g1().generator().multiply(k), e.g2().generator());
    Thread.yield();
    return paired.equals(e.gt().generator().pow(k));
  }
}

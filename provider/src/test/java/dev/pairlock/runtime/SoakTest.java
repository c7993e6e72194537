package dev.pairlock.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pairlock.testing.Jvm;
import dev.pairlock.testing.OnOneBackend;
import dev.pairlock.testing.Slow;
import dev.pairlock.testing.Threads;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

/** Sixteen threads share keys for {@code pairlock.soak} seconds. */
@Slow
@OnOneBackend
class SoakTest {
  private static final int THREADS = 16;
  private static final int ROUNDS = 5;

  /** A count, so that a slow machine also fills the caches before the first measurement. */
  private static final int WARM_UP_STEPS = 500;

  private static final long HEAP_SLACK_KIB = 1 << 10;

  /** The JIT compiler's code and working memory count too. */
  private static final long RESIDENT_SLACK_KIB = 48 << 10;

  private record Memory(long heapKib, long residentKib) {
    static Memory afterCollecting() throws IOException {
      System.gc();
      long heap =
          ManagementFactory.getMemoryPoolMXBeans().stream()
              .filter(pool -> pool.getType() == MemoryType.HEAP)
              .mapToLong(pool -> pool.getCollectionUsage().getUsed())
              .sum();
      Path status = Path.of("/proc/self/status");
      String resident =
          Files.exists(status)
              ? Files.readString(status).replaceAll("(?s).*VmRSS:\\s*(\\d+).*", "$1")
              : "0";
      return new Memory(heap >> 10, Long.parseLong(resident));
    }
  }

  static final class Program {
    private Program() {}

    public static void main(String[] arguments) throws Exception {
      Duration round = Duration.ofSeconds(Long.parseLong(arguments[0])).dividedBy(ROUNDS);
      SharedKeys keys = new SharedKeys();
      work(keys, WARM_UP_STEPS, round);
      Memory first = Memory.afterCollecting();
      System.out.println(first);
      for (int i = 1; i < ROUNDS; i++) {
        work(keys, 1, round);
        Memory now = Memory.afterCollecting();
        System.out.println(now);
        assertThat(now.heapKib()).isLessThan(first.heapKib() + HEAP_SLACK_KIB);
        assertThat(now.residentKib()).isLessThan(first.residentKib() + RESIDENT_SLACK_KIB);
      }
      System.out.println(keys.answers + " right answers, " + keys.refusals + " destroyed keys");
    }

    private static void work(SharedKeys keys, int leastSteps, Duration length) throws Exception {
      long end = System.nanoTime() + length.toNanos();
      Threads.run(
          Executors.newFixedThreadPool(THREADS),
          THREADS,
          () -> {
            for (int i = 0; i < leastSteps || System.nanoTime() - end < 0; i++) {
              keys.step();
            }
            return true;
          });
    }
  }

  @Test
  void answersStayRightAndMemoryFlat() throws Exception {
    // With the whole heap resident from the start, only native memory can add to the resident size.
    Jvm.Result result =
        Jvm.current()
            .onClassPath()
            .with("-Xms128m", "-Xmx128m", "-XX:+AlwaysPreTouch")
            // Other collectors and settings count some garbage as used.
            .with("-XX:+UseSerialGC", "-XX:MarkSweepAlwaysCompactCount=1")
            .run(Program.class, System.getProperty("pairlock.soak", "5"));
    System.out.print(result.output());

    assertThat(result.status()).as(result.output()).isZero();
    assertThat(result.output()).containsPattern("[1-9]\\d* right answers");
  }
}

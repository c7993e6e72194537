package dev.pairlock.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.platform.engine.discovery.ClassNameFilter.includeClassNamePatterns;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClasspathRoots;

import dev.pairlock.testing.Jvm;
import dev.pairlock.testing.OnOneBackend;
import dev.pairlock.testing.Slow;
import java.io.PrintWriter;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs the other tests in a JVM of its own, since HotSpot only prints its JNI warnings. */
@Slow
@OnOneBackend
class CheckedJniTest {
  /** Runs the quick tests whose class names match the argument. */
  static final class Program {
    private Program() {}

    public static void main(String[] arguments) {
      SummaryGeneratingListener listener = new SummaryGeneratingListener();
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(selectClasspathRoots(Set.of(Jvm.locationOf(Program.class))))
                  .filters(includeClassNamePatterns(arguments[0]))
                  .build(),
              listener);
      TestExecutionSummary summary = listener.getSummary();
      summary.printFailuresTo(new PrintWriter(System.out, true));
      System.out.println(summary.getTestsSucceededCount() + " tests passed");
      System.exit(summary.getTotalFailureCount() == 0 ? 0 : 1);
    }
  }

  @Test
  void theTestsPassWithoutAJniWarning() throws Exception {
    Jvm jvm = Jvm.current().onClassPath().with("-ea", "-Xcheck:jni");
    for (String name : List.of("pairlock.root", "pairlock.vectors")) {
      jvm.with("-D" + name + "=" + System.getProperty(name));
    }
    Jvm.Result result = jvm.run(Program.class, System.getProperty("pairlock.checked", ".*Test"));

    assertThat(result.output())
        .containsPattern("[1-9]\\d* tests passed")
        .doesNotContainPattern("(?i)in native method|warning.*(JNI|handler)");
    assertThat(result.status()).as(result.output()).isZero();
  }
}

package dev.pairlock.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;

/** Runs copies of a task side by side. */
public final class Threads {
  private Threads() {}

  /** Gives every result or throws a failure, and shuts the executor down. */
  public static <T> List<T> run(ExecutorService executor, int copies, Callable<T> task)
      throws Exception {
    try {
      List<T> results = new ArrayList<>();
      for (Future<T> future : executor.invokeAll(Collections.nCopies(copies, task))) {
        results.add(future.get());
      }
      return results;
    } finally {
      executor.shutdown();
    }
  }
}

package dev.hookd.benchmark.trials;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Keeps child processes from outliving their time, or this process. */
final class Processes {
  private Processes() {}

  /** Waits for it; past the limit, or when this process is stopped, ends it and its children. */
  static boolean endsWithin(Process process, Duration limit) throws InterruptedException {
    var onStop = new Thread(() -> end(process));
    Runtime.getRuntime().addShutdownHook(onStop);
    try {
      return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
    } finally {
      end(process);
      withdraw(onStop);
    }
  }

  /** Throws during a stop, so that the child's death is not taken for its own failure. */
  private static void withdraw(Thread onStop) throws InterruptedException {
    try {
      Runtime.getRuntime().removeShutdownHook(onStop);
    } catch (IllegalStateException stopping) {
      throw new InterruptedException("stopped");
    }
  }

  private static void end(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> children = process.descendants().toList();
      process.destroyForcibly();
      children.forEach(ProcessHandle::destroyForcibly);
    }
  }
}

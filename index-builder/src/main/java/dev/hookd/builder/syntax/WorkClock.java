package dev.hookd.builder.syntax;

import java.lang.management.ManagementFactory;
import java.time.Duration;

/**
 * A limit on the calling thread's CPU time. The builder runs at low priority, so on a busy machine
 * a limit on wall time would skip ordinary files.
 */
final class WorkClock {
  /** Reading CPU time is costly, so it starts only once a parse has turned out to be slow. */
  private static final long GRACE_NANOS = 200_000_000;

  private final long limitNanos;
  private final long wallStart = System.nanoTime();
  private long cpuStart = -1;

  WorkClock(Duration limit) {
    limitNanos = limit.toNanos();
  }

  boolean hasRunOut() {
    long wall = System.nanoTime() - wallStart;
    if (wall < Math.min(GRACE_NANOS, limitNanos)) {
      return false;
    }
    long cpu = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    if (cpu < 0) {
      return wall > limitNanos;
    }
    if (cpuStart < 0) {
      cpuStart = cpu;
    }
    return cpu - cpuStart > limitNanos;
  }
}

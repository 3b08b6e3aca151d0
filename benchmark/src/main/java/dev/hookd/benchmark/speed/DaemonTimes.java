package dev.hookd.benchmark.speed;

import dev.hookd.benchmark.Product;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;

/** Measures the daemon's starts, and what it costs at rest. */
record DaemonTimes(Product product, Path repo, Report report) {
  private static final int RUNS = 5;
  private static final int IDLE_SECONDS = 10;

  void starts() throws IOException, InterruptedException {
    var stopped = new Samples();
    var current = new Samples();
    var running = new Samples();
    for (int run = 0; run < RUNS; run++) {
      product.hookd(repo, "stop");
      double start = millis("start", ".");
      stopped.add(start);
      current.add(start + millis("start", ".", "--wait"));
      running.add(millis("start", "."));
    }
    report.add("hookd start, median ms", "daemon running", running.percentile(50));
    report.add("hookd start, median ms", "daemon stopped", stopped.percentile(50));
    report.add("Restart until current, median s", "hookd", current.percentile(50) / 1000);
  }

  /** Mapped files, which the system can drop, are not counted as memory. */
  void idle() throws IOException, InterruptedException {
    long pid = product.status().path("pid").asLong();
    Thread.sleep(IDLE_SECONDS * 1000L);
    double before = Usage.cpuSecondsOf(pid);
    Thread.sleep(IDLE_SECONDS * 1000L);
    double used = Usage.cpuSecondsOf(pid) - before;
    report.add("Idle daemon, CPU %", "hookd", 100 * used / IDLE_SECONDS);
    report.add("Idle daemon, memory MB", "hookd", Usage.memory(pid, "RssAnon") / 1e6);
  }

  private double millis(String... arguments) throws IOException, InterruptedException {
    ProcessBuilder command = product.command(repo, "hookd", arguments);
    return Usage.millis(command.redirectErrorStream(true).redirectOutput(Redirect.DISCARD));
  }
}

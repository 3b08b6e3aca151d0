package dev.hookd.benchmark.stress;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongFunction;

/** Many clients at once, each editing and searching for a function of its own. Linux only. */
final class Crowd {
  private static final int SAMPLES = 60;

  /** How much more the last third of a run may use than the middle one. */
  private static final double LEVEL = 1.25;

  private record Use(long megabytes, long descriptors, long builderMegabytes) {}

  private Crowd() {}

  static void run(Rig rig, int clients, int seconds, long seed)
      throws IOException, InterruptedException {
    var lanes = new ArrayList<Lane>();
    for (int number = 0; number < clients; number++) {
      lanes.add(new Lane(rig.repo(), number, seed));
    }
    rig.serve();
    ProcessHandle daemon = rig.daemon().orElseThrow();
    long end = System.nanoTime() + seconds * 1_000_000_000L;
    var threads = new ArrayList<Thread>();
    for (Lane lane : lanes) {
      var random = new Random(seed + threads.size());
      threads.add(new Thread(() -> work(rig, lane, random, end)));
    }
    threads.forEach(Thread::start);
    var samples = new ArrayList<Use>();
    while (samples.size() < SAMPLES) {
      Thread.sleep(seconds * 1000L / SAMPLES);
      samples.add(measure(daemon));
    }
    for (Thread thread : threads) {
      thread.join();
    }
    checkLevel(rig, "Daemon memory, MB", samples, Use::megabytes, 0);
    checkLevel(rig, "Builder memory, MB", samples, Use::builderMegabytes, 0);
    checkLevel(rig, "Daemon descriptors", samples, Use::descriptors, clients);
  }

  private static void work(Rig rig, Lane lane, Random random, long end) {
    try {
      while (System.nanoTime() - end < 0) {
        rig.search(lane, random.nextInt(4) == 0 ? lane.edit() : "no edit");
      }
    } catch (IOException | InterruptedException e) {
      rig.fault(e.toString());
    }
  }

  private static Use measure(ProcessHandle daemon) throws IOException {
    long builders = 0;
    for (ProcessHandle builder : daemon.children().toList()) {
      builders += megabytesOf(builder);
    }
    try (var descriptors = Files.list(Path.of("/proc", Long.toString(daemon.pid()), "fd"))) {
      return new Use(megabytesOf(daemon), descriptors.count(), builders);
    }
  }

  /** Mapped files, which the system can drop, are not counted. */
  private static long megabytesOf(ProcessHandle process) throws IOException {
    return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
        .filter(line -> line.startsWith("RssAnon:"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1000)
        .sum();
  }

  private static void checkLevel(
      Rig rig, String what, List<Use> samples, ToLongFunction<Use> amount, int slack) {
    long[] peaks = new long[3];
    for (int i = 0; i < samples.size(); i++) {
      int third = i * 3 / samples.size();
      peaks[third] = Math.max(peaks[third], amount.applyAsLong(samples.get(i)));
    }
    System.out.printf("%s, peak in each third: %d, %d, %d%n", what, peaks[0], peaks[1], peaks[2]);
    if (peaks[2] > peaks[1] * LEVEL + slack) {
      rig.fault(what + " did not level off");
    }
  }
}

package dev.hookd.benchmark.stress;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Kills the daemon or its builder in the middle of their work, and damages the index's files. */
final class Kills {
  private static final Duration PATIENCE = Duration.ofMinutes(3);

  private final Rig rig;
  private final Random random;
  private final Lane lane;

  Kills(Rig rig, long seed) throws IOException {
    this.rig = rig;
    random = new Random(seed);
    lane = new Lane(rig.repo(), 0, seed);
  }

  void run(int rounds) throws IOException, InterruptedException {
    rig.serve();
    var recoveries = new ArrayList<Long>();
    int damaged = 0;
    for (int round = 0; round < rounds; round++) {
      Optional<ProcessHandle> daemon = rig.daemon();
      var story = new ArrayList<String>();
      // Damage comes before the kill, so that a rebuild is cut short, or after it, unseen.
      int damageAt = random.nextInt(4);
      if (damageAt == 0) {
        story.add(damage());
      }
      story.add(lane.edit());
      Thread searcher = searchInBackground(story.toString());
      Thread.sleep(random.nextInt(damageAt == 0 ? 1000 : 40));
      story.add(kill(daemon.orElseThrow(() -> new IOException("no daemon came back"))));
      if (damageAt == 1) {
        story.add(damage());
      }
      searcher.join();
      damaged += damageAt <= 1 ? 1 : 0;
      recoveries.add(awaitRightNote(story.toString()));
    }
    recoveries.sort(null);
    System.out.printf(
        "%d kills, %d with damage; right notes came back in %d ms at the median, %d at most%n",
        rounds, damaged, recoveries.get(rounds / 2), recoveries.get(rounds - 1));
  }

  private Thread searchInBackground(String after) {
    var searcher =
        new Thread(
            () -> {
              try {
                rig.search(lane, after);
              } catch (IOException | InterruptedException e) {
                rig.fault("after " + after + ": " + e);
              }
            });
    searcher.start();
    return searcher;
  }

  private String kill(ProcessHandle daemon) {
    List<ProcessHandle> builders = daemon.children().toList();
    int choice = builders.isEmpty() ? 0 : random.nextInt(3);
    if (choice != 1) {
      daemon.destroyForcibly();
    }
    if (choice != 0) {
      builders.forEach(ProcessHandle::destroyForcibly);
    }
    return List.of("kill daemon", "kill builder", "kill both").get(choice);
  }

  private String damage() throws IOException {
    List<Path> files;
    try (var all = Files.walk(rig.product().home().resolve("cache/indexes"))) {
      files =
          all.filter(file -> file.toFile().length() > 0 && Files.isRegularFile(file))
              .sorted()
              .toList();
    } catch (UncheckedIOException replacedMeanwhile) {
      return damage();
    }
    // Half of the time the data, whose damage is the hardest to see; else any file.
    List<Path> data = files.stream().filter(file -> file.endsWith("data.mdb")).toList();
    List<Path> choices = random.nextBoolean() && !data.isEmpty() ? data : files;
    Path victim = choices.get(random.nextInt(choices.size()));
    try (var file = new RandomAccessFile(victim.toFile(), "rw")) {
      long length = Math.max(1, file.length());
      if (random.nextInt(3) == 0) {
        file.setLength(random.nextLong(length));
        return "truncate " + victim.getFileName();
      }
      for (int spots = 1 + random.nextInt(30); spots > 0; spots--) {
        long at = random.nextLong(length);
        byte[] noise = new byte[(int) Math.min(length - at, 1L << random.nextInt(13))];
        random.nextBytes(noise);
        file.seek(at);
        file.write(noise);
      }
      return "scribble on " + victim.getFileName();
    }
  }

  /** With nothing but hooks, as in an agent's session. Returns the milliseconds that it took. */
  private long awaitRightNote(String after) throws IOException, InterruptedException {
    long start = System.nanoTime();
    while (rig.search(lane, after) != Verdict.RIGHT) {
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        rig.fault("no right note came back after " + after);
        break;
      }
      Thread.sleep(100);
    }
    return (System.nanoTime() - start) / 1_000_000;
  }
}

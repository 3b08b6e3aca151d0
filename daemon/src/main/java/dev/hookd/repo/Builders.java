package dev.hookd.repo;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.hookd.control.BuilderProcess;
import dev.hookd.home.Home;
import dev.hookd.home.Log;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.ReentrantLock;

/**
 * The builder that all repositories share, kept warm while an agent is at work. A spare one runs
 * while it is taken, so that one repository's first index does not hold up another's edits.
 */
final class Builders implements AutoCloseable {
  private static final Duration WARM_FOR = Duration.ofMinutes(5);
  private static final Duration SPARE_WARM_FOR = Duration.ofSeconds(30);
  private static final int TURN_MILLIS = 400;

  interface Job {
    void run(BuilderProcess builder) throws IOException;
  }

  private final Lane main;
  private final Lane spare;

  Builders(Home home, Log log) {
    main = new Lane(home, log);
    spare = new Lane(home, log);
  }

  void run(Job job) throws IOException, InterruptedException {
    while (true) {
      if (main.tryRun(job, TURN_MILLIS) || spare.tryRun(job, 0)) {
        return;
      }
    }
  }

  boolean isWarm() {
    return main.builder.isRunning();
  }

  /** Ends what has not been needed for a while, which gives all of its memory back. */
  void rest(Duration sinceLastRequest) {
    if (sinceLastRequest.compareTo(WARM_FOR) > 0) {
      main.endIfUnusedFor(WARM_FOR);
    }
    spare.endIfUnusedFor(SPARE_WARM_FOR);
  }

  @Override
  public void close() {
    main.builder.close();
    spare.builder.close();
  }

  private static final class Lane {
    private final ReentrantLock turn = new ReentrantLock(true);
    private final BuilderProcess builder;
    private long lastUsedAt = System.nanoTime();

    Lane(Home home, Log log) {
      builder = new BuilderProcess(home.scratch(), line -> log.add("builder: " + line));
    }

    boolean tryRun(Job job, int waitMillis) throws IOException, InterruptedException {
      if (!turn.tryLock(waitMillis, MILLISECONDS)) {
        return false;
      }
      try {
        job.run(builder);
        return true;
      } catch (IOException e) {
        // A JVM never loads again what it once failed to, as on a disk that was full.
        builder.close();
        throw e;
      } finally {
        lastUsedAt = System.nanoTime();
        turn.unlock();
      }
    }

    void endIfUnusedFor(Duration time) {
      if (turn.tryLock()) {
        try {
          if (System.nanoTime() - lastUsedAt > time.toNanos()) {
            builder.close();
          }
        } finally {
          turn.unlock();
        }
      }
    }
  }
}

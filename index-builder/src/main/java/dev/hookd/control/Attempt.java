package dev.hookd.control;

import dev.hookd.control.Wire.Message;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows one order until the builder finishes it, dies or stalls. */
final class Attempt {
  private final Child child;
  private final ProgressListener progress;

  /** The files in the parser now, with the seconds that each is allowed. */
  private final Map<String, Integer> parsing = new LinkedHashMap<>();

  private @Nullable Duration cpuWhenSilenceBegan;
  private boolean stalled;

  Attempt(Child child, ProgressListener progress) {
    this.child = child;
    this.progress = progress;
  }

  /** Null if the builder died or stalled. */
  @Nullable UpdateSummary run(Wire.Order order) throws BuildException, InterruptedException {
    child.send(order);
    while (!child.hasEnded() && !stalled) {
      Message message = child.receive();
      if (message == null) {
        checkForStall();
        continue;
      }
      cpuWhenSilenceBegan = null;
      if (message instanceof Wire.Parsing file) {
        parsing.put(file.path(), file.seconds());
      } else if (message instanceof Wire.Parsed file) {
        parsing.remove(file.path());
      } else if (message instanceof Wire.Progress step) {
        progress.progress(step.phase(), step.done(), step.total());
      } else if (message instanceof Wire.Done done) {
        return done.summary();
      } else if (message instanceof Wire.Failed failed) {
        throw new BuildException(failed.reason());
      }
    }
    return null;
  }

  List<String> filesInParser() {
    return List.copyOf(parsing.keySet());
  }

  boolean stalled() {
    return stalled;
  }

  /** The parser's own time limit cannot stop a loop inside a grammar's scanner. */
  private void checkForStall() {
    if (parsing.isEmpty()) {
      return;
    }
    if (cpuWhenSilenceBegan == null) {
      cpuWhenSilenceBegan = child.cpuTime();
    }
    long used = child.cpuTime().minus(cpuWhenSilenceBegan).toSeconds();
    stalled = used > (long) Collections.max(parsing.values()) * parsing.size();
  }
}

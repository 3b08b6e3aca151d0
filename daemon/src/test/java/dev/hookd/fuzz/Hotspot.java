package dev.hookd.fuzz;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Names the method that a slow run spends its time in, so that one fault is one finding. */
final class Hotspot {
  /**
   * Its recovery from syntax errors is quadratic; the builder stops a parse that takes too long.
   */
  static final String PARSER = "org.treesitter.TSParser";

  private Hotspot() {}

  static String of(Runnable run) {
    Map<String, Integer> samples = new ConcurrentHashMap<>();
    ScheduledExecutorService sampler = Executors.newSingleThreadScheduledExecutor();
    var sampling = sampler.scheduleWithFixedDelay(() -> sample(samples), 0, 10, MILLISECONDS);
    try {
      run.run();
    } finally {
      sampling.cancel(false);
      sampler.shutdown();
    }
    return samples.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse("an unknown place");
  }

  private static void sample(Map<String, Integer> samples) {
    Thread.getAllStackTraces()
        .forEach(
            (thread, frames) ->
                Arrays.stream(frames)
                    .filter(frame -> thread.getState() == Thread.State.RUNNABLE && isSuspect(frame))
                    .findFirst()
                    .map(frame -> frame.getClassName() + "." + frame.getMethodName())
                    .ifPresent(method -> samples.merge(method, 1, Integer::sum)));
  }

  private static boolean isSuspect(StackTraceElement frame) {
    String type = frame.getClassName();
    return type.equals(PARSER) || (type.startsWith("dev.hookd.") && !type.contains(".fuzz."));
  }
}

package dev.hookd.fuzz;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.hookd.fuzz.Mutator.Pump;
import dev.hookd.fuzz.Target.Input;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/** Feeds one target its mutated seeds, one trial at a time. */
final class Campaign {
  private static final int TRIALS_TO_A_PUMP = 50;
  private static final int GROWTH = 8;

  /** Between linear growth (8) and quadratic growth (64). */
  private static final int SUSPECT_GROWTH = 24;

  /**
   * @param signature the same for inputs that show the same fault
   */
  record Finding(String signature, Input input, String detail) {}

  private final Target target;
  private final Random random;
  private final Mutator mutator;
  private final Consumer<Input> beforeEachRun;

  Campaign(Target target, long seed, Consumer<Input> beforeEachRun) {
    this.target = target;
    this.random = new Random(seed);
    this.mutator = new Mutator(random, target.seeds());
    this.beforeEachRun = beforeEachRun;
  }

  Optional<Finding> trial() {
    Input seed = target.seeds().get(random.nextInt(target.seeds().size()));
    Input input = seed.with(mutator.mutate(seed.text()));
    try {
      if (random.nextInt(TRIALS_TO_A_PUMP) > 0) {
        nanosFor(input);
        return Optional.empty();
      }
      Pump pump = mutator.pump(random.nextBoolean() ? seed.text() : input.text());
      int size = 500 << random.nextInt(6);
      input = seed.with(pump.grownBy(size * GROWTH));
      return checkGrowth(seed.with(pump.grownBy(size)), input, pump);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError | AssertionError e) {
      return Optional.of(thrown(e, input));
    }
  }

  private Optional<Finding> checkGrowth(Input small, Input large, Pump pump) {
    long largeNanos = nanosFor(large);
    if (NANOSECONDS.toMillis(largeNanos) < target.slowMillis()) {
      return Optional.empty();
    }
    String hotspot = Hotspot.of(() -> nanosFor(large));
    if (hotspot.startsWith(Hotspot.PARSER)) {
      return Optional.empty();
    }
    // The better of two, since the compiler and the collector also take time.
    largeNanos = Math.min(largeNanos, nanosFor(large));
    long smallNanos = Math.min(nanosFor(small), nanosFor(small));
    // A small time may be below what the clock can tell.
    long floor = target.slowMillis() * 1_000_000 / SUSPECT_GROWTH;
    if (largeNanos < SUSPECT_GROWTH * Math.max(smallNanos, floor)) {
      return Optional.empty();
    }
    String detail =
        "%d ms, against %d ms for an eighth of the repeats of [%s] and [%s]"
            .formatted(
                largeNanos / 1_000_000, smallNanos / 1_000_000, pump.opener(), pump.closer());
    return Optional.of(new Finding("slow in " + hotspot, large, detail));
  }

  private long nanosFor(Input input) {
    beforeEachRun.accept(input);
    long start = target.cpuNanos().getAsLong();
    target.reader().accept(input);
    return target.cpuNanos().getAsLong() - start;
  }

  private static Finding thrown(Throwable error, Input input) {
    Throwable cause = error;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    StringBuilder trace = new StringBuilder(cause.toString());
    Arrays.stream(cause.getStackTrace())
        .limit(30)
        .forEach(frame -> trace.append("\n  ").append(frame));
    String place =
        Arrays.stream(cause.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("dev.hookd"))
            .findFirst()
            .map(Object::toString)
            .orElse("");
    return new Finding(cause.getClass().getSimpleName() + " at " + place, input, trace.toString());
  }
}

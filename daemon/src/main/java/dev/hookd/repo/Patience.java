package dev.hookd.repo;

/** How long a request waits for an index to catch up. */
public interface Patience {
  /** When to stop waiting, on the clock of {@link System#nanoTime}. */
  long deadline();

  /** Called when the deadline has passed; true if there is now a later one. */
  default boolean extend() {
    return false;
  }
}

package dev.hookd.control;

/** Hears how far an update is, from any thread. */
public interface ProgressListener {
  ProgressListener NONE = (phase, done, total) -> {};

  /** The steps of an update, in order. */
  enum Phase {
    SCAN,
    PARSE,
    BIND,
    STORE
  }

  /** The total is 0 for a phase that cannot be counted. */
  void progress(Phase phase, int done, int total);
}

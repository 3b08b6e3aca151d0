package dev.hookd.benchmark.trials;

/** What an agent is given after a search. */
enum Arm {
  /** Nothing: the baseline. */
  GREP,
  /** Definitions, callers and call lines only. */
  GRAPHIFY,
  HOOKD
}

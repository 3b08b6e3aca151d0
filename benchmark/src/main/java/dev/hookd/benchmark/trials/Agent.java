package dev.hookd.benchmark.trials;

/** Who answers the questions. */
enum Agent {
  /** Any agent, through the shell wrapper. */
  WRAPPER,
  CLAUDE,
  CODEX
}

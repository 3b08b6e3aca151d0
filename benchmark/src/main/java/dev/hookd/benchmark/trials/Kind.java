package dev.hookd.benchmark.trials;

/** The kinds of question, in the order in which they are drawn. */
enum Kind {
  CALLERS,
  TWO_HOPS,
  CALLEES,
  THREE_HOPS,
  CHAIN,
  IMPLEMENTATIONS,
  /** A control, where a note can only cost: the files that hold a word. */
  CONTROL_MENTIONS,
  /** A control: the function that holds a message. */
  CONTROL_MESSAGE
}

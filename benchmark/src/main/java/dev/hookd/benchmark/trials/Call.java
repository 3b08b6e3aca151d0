package dev.hookd.benchmark.trials;

import java.util.List;

/**
 * A command run through the wrapper, and what the agent got back.
 *
 * @param explanation why hookd would give a note or not, for whoever reads the log
 */
record Call(String command, String output, String note, String explanation, long startMillis) {
  /** The characters that a host's system prompt and tool definitions are taken to hold. */
  static final int FIXED_PROMPT = 60_000;

  /** The model is asked once before each call and once after the last, and re-reads all so far. */
  static long context(List<Call> calls) {
    long conversation = FIXED_PROMPT;
    long read = conversation;
    for (Call call : calls) {
      conversation += call.command().length() + call.output().length() + call.note().length();
      read += conversation;
    }
    return read;
  }
}

package dev.hookd.benchmark.trials;

import java.util.List;

/** A question about a corpus, and the lines of its right answer. */
record Question(String corpus, Kind kind, String text, List<String> answers) {
  /** The task as every arm and agent gets it. */
  String statement() {
    String format =
        kind == Kind.CONTROL_MENTIONS
            ? "Give one path a line, relative to the repository's root, and nothing else."
            : "Give one function a line and nothing else: Class.method, with the innermost class or"
                + " interface that declares it; Class.Class for a constructor; the bare name for a"
                + " function outside any class. Leave out parameters. A call inside a lambda"
                + " belongs to the named function around it.";
    return text + "\n\n" + format + " Do not change any file.";
  }
}

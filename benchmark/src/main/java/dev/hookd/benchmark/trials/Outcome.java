package dev.hookd.benchmark.trials;

/**
 * How a trial ended.
 *
 * @param context what the model read and wrote over all its requests: tokens, or through the
 *     wrapper characters
 * @param failure why there is no answer to score; empty if there is one
 */
record Outcome(
    long context,
    int calls,
    long noteCharacters,
    double seconds,
    double dollars,
    String answer,
    String failure) {
  boolean failed() {
    return !failure.isEmpty();
  }

  Outcome failing(String reason) {
    return new Outcome(context, calls, noteCharacters, seconds, dollars, answer, reason);
  }

  double f1(Question question) {
    return failed() ? 0 : Answers.f1(question, answer);
  }
}

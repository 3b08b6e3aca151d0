package dev.hookd.calls;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** A function that works each answer out once. Unlike in a map's own, it may call itself. */
final class Memo<K, V> {
  private final Function<K, V> function;
  private final Map<Object, V> answers = new HashMap<>();

  Memo(Function<K, V> function) {
    this.function = function;
  }

  V of(K question) {
    return of(question, question);
  }

  /** For a question that is told from others by a part of it. */
  V of(K question, Object key) {
    V answer = answers.get(key);
    if (answer == null) {
      answer = function.apply(question);
      answers.put(key, answer);
    }
    return answer;
  }
}

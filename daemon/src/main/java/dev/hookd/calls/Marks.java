package dev.hookd.calls;

import java.util.stream.Stream;

/** Ruby's names may end in a mark, as {@code paid?}, {@code pay!} and {@code total=} do. */
public final class Marks {
  private Marks() {}

  /**
   * The defined names that a word may stand for, the likeliest first.
   *
   * @param mark the one that was written after it, or empty
   */
  public static Stream<String> namesFor(CallGraph graph, String word, String mark) {
    return Stream.of(word + mark, word, word + "?", word + "!")
        .distinct()
        .filter(name -> graph.countNamed(name) > 0);
  }

  public static String without(String name) {
    boolean isMarked = name.length() > 1 && "?!=".indexOf(name.charAt(name.length() - 1)) >= 0;
    return isMarked ? name.substring(0, name.length() - 1) : name;
  }
}

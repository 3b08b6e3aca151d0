package dev.hookd.calls;

import dev.hookd.model.Words;
import java.util.List;

/**
 * Lines of one file that name a definition, are not among its calls, and are bound to nothing else.
 *
 * @param spelling as the lines write it
 */
public record Naming(String path, List<Integer> lines, String spelling) {
  boolean isComputed() {
    return spelling.endsWith(Words.computedOn(""));
  }
}

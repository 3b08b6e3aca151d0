package dev.hookd.note.section;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a Python definition's docstring, which is often longer than its code. */
final class Docstring {
  private static final Pattern OPENING = Pattern.compile("\\s*+[rRuU]?(\"\"\"|''')");
  private static final Pattern TRIPLE_QUOTES = Pattern.compile("\"\"\"|'''");
  private static final Pattern HEADER_END = Pattern.compile(":\\s*+(?:#|$)");

  private Docstring() {}

  /** A view of its lines; empty if there is none, or code shares its last line. */
  static List<String> in(List<String> lines) {
    int start = 1;
    while (start < lines.size() && !HEADER_END.matcher(lines.get(start - 1)).find()) {
      start++;
    }
    Matcher opening = OPENING.matcher(start < lines.size() ? lines.get(start) : "");
    boolean isInAString = lines.stream().limit(start).anyMatch(TRIPLE_QUOTES.asPredicate());
    if (!isInAString && opening.lookingAt()) {
      String quotes = opening.group(1);
      for (int end = start; end < lines.size(); end++) {
        String rest = lines.get(end).substring(end == start ? opening.end() : 0).strip();
        if (rest.contains(quotes)) {
          return rest.endsWith(quotes) ? lines.subList(start, end + 1) : List.of();
        }
      }
    }
    return List.of();
  }
}

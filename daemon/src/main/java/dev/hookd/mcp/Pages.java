package dev.hookd.mcp;

import dev.hookd.calls.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A long answer in parts, since hosts cut a tool's result without saying what is lost. */
final class Pages {
  /** Above the largest note, which is never split. */
  static final int SIZE = 9_500;

  private static final Pattern QUOTE = Pattern.compile(" +\\d+: ");

  private final List<List<String>> pages = new ArrayList<>();

  Pages(String answer) {
    var page = new ArrayList<String>();
    int size = 0;
    for (String line : answer.lines().toList()) {
      // A line of code stays with the call above it.
      if (size + line.length() > SIZE && !page.isEmpty() && !QUOTE.matcher(line).lookingAt()) {
        pages.add(page);
        page = new ArrayList<>();
        size = 0;
      }
      page.add(line);
      size += line.length() + 1;
    }
    pages.add(page);
  }

  int count() {
    return pages.size();
  }

  /** A page by its number from 1, ending with what remains. */
  Optional<String> page(int number) {
    if (number < 1 || number > count()) {
      return Optional.empty();
    }
    String text = String.join("\n", pages.get(number - 1));
    if (count() == 1) {
      return Optional.of(text);
    }
    int remaining = pages.subList(number, count()).stream().mapToInt(List::size).sum();
    String rest =
        remaining == 0
            ? "nothing remains"
            : Plain.count(remaining, "more line") + " remain, from page=" + (number + 1) + " on";
    return Optional.of("%s\n[Page %d of %d; %s.]".formatted(text, number, count(), rest));
  }
}

package dev.hookd.builder.words;

import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a script's calls of what a web view's host has added to {@code window}. */
final class Bridges {
  private static final long WINDOW = Words.hash("window");

  /** What the browser and the usual scripts put there. */
  private static final Pattern NO_BRIDGE =
      Pattern.compile(
          "location|document|history|navigator|console|performance|crypto|screen|parent|top|opener"
              + "|\\w+Storage|indexedDB|caches|customElements|visualViewport|event|URL|CSS|Object"
              + "|Array|JSON|Math|Date|Promise|Intl|Reflect|jQuery|\\$|_|angular|dataLayer");

  private static final Pattern STEP =
      Pattern.compile(
          "\\G(?: as \\w++\\))?!?\\s*+(?:\\??\\.(?<dotted>[\\w$]++)|\\[[\"'](?<quoted>\\w++)[\"']])");

  private static final Pattern HOLDER = Pattern.compile("(\\w++) = \\(?$");
  private static final int LONGEST_CHAIN = 160;
  private static final int LONGEST_HOLDER = 40;

  private final Scanner scanner;
  private final Words.Builder words;

  /** The variables that hold a bridge, as {@code api} after {@code api = window.pywebview.api}. */
  private final Set<Long> holders = new HashSet<>();

  Bridges(Scanner scanner, Words.Builder words) {
    this.scanner = scanner;
    this.words = words;
  }

  /** Takes any identifier that is no member. */
  void read(long hash, int start, int end) {
    boolean isHeld = !holders.isEmpty() && holders.contains(hash);
    if (hash != WINDOW && !isHeld) {
      return;
    }
    Matcher step =
        STEP.matcher(scanner.latin1(end, Math.min(end + LONGEST_CHAIN, scanner.text.length)));
    int steps = 0;
    String name = "";
    int after = end;
    while (step.find()) {
      name = step.group(step.group("dotted") == null ? "quoted" : "dotted");
      if (steps++ == 0 && !isHeld && NO_BRIDGE.matcher(name).matches()) {
        return;
      }
      after = end + step.end();
    }
    if (scanner.peek(after) != '(' && scanner.peek(after) != '?') {
      noteHolder(start, steps);
    } else if (steps > (isHeld ? 0 : 1)) {
      words.add(Words.hash(Words.bridged(name)), WordForm.PREFIX, scanner.lineAt(after));
    }
  }

  private void noteHolder(int start, int steps) {
    Matcher holder = HOLDER.matcher(scanner.latin1(Math.max(0, start - LONGEST_HOLDER), start));
    // A minified script gives its one-letter names to everything.
    if (steps > 0 && holder.find() && holder.group(1).length() > 2) {
      holders.add(Words.hash(holder.group(1)));
    }
  }
}

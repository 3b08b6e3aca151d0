package dev.hookd.builder.words;

import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Marks the pieces of a name that is put together around a separator, as by {@code "_".join}. */
final class JoinedNames {
  private static final String SLOT = "(?:\\{\\w*+}|%s)?";
  private static final Pattern SEPARATOR = Pattern.compile("[\"']?" + SLOT + "_" + SLOT + "[\"']?");
  private static final Pattern PIECE = Pattern.compile("[\"':]([a-zA-Z]\\w*+)[\"',]");
  private static final int LONGEST_SEPARATOR = 12;
  private static final int FARTHEST_PIECE = 80;

  private final Scanner scanner;
  private final Words.Builder words;

  JoinedNames(Scanner scanner, Words.Builder words) {
    this.scanner = scanner;
    this.words = words;
  }

  /** Takes a string's text, with its quotes or without. */
  void read(int start, int end) {
    if (end - start > LONGEST_SEPARATOR
        || !scanner.holds('_', start, end)
        || !SEPARATOR.matcher(scanner.latin1(start, end)).matches()) {
      return;
    }
    int line = scanner.lineAt(start);
    int from = Math.max(0, start - FARTHEST_PIECE);
    String code = scanner.latin1(from, Math.min(scanner.text.length, end + FARTHEST_PIECE));
    for (Matcher piece = PIECE.matcher(code); piece.find(); ) {
      if (scanner.lineAt(from + piece.start()) == line) {
        words.add(Words.hash(piece.group(1) + "_"), WordForm.PREFIX, line);
        words.add(Words.hash("_" + piece.group(1)), WordForm.PREFIX, line);
      }
    }
  }
}

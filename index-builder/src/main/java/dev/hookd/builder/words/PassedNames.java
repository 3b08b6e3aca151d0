package dev.hookd.builder.words;

import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.Set;

/**
 * Marks the strings that are one name and go somewhere as a value, so that any way may lead them to
 * a look-up. One that is only compared, or is the key of an entry, ends where it stands.
 */
final class PassedNames {
  /** These use their first argument up. */
  private static final Set<String> READERS =
      Set.of(
          ("get pop setdefault has hasattr getattr setattr put set fetch key includes contains"
                  + " containsKey ContainsKey TryGetValue equals Equals equalsIgnoreCase indexOf"
                  + " startsWith startswith endsWith endswith Literal SuppressWarnings")
              .split(" "));

  private static final Set<String> BRANCHES = Set.of("case", "when");

  private static final int LONGEST_NAME = 60;

  private final Scanner scanner;
  private final Words.Builder words;

  PassedNames(Scanner scanner, Words.Builder words) {
    this.scanner = scanner;
    this.words = words;
  }

  /** Takes a string's text, with its quotes or without. */
  void read(int from, int to) {
    int start = Scanner.isQuote(scanner.peek(from)) ? from + 1 : from;
    int end = to;
    while (end > start && Character.isWhitespace(scanner.peek(end - 1))) {
      end--;
    }
    end -= Scanner.isQuote(scanner.peek(end - 1)) ? 1 : 0;
    if (start < end && end - start <= LONGEST_NAME && isName(start, end) && !ends(start, end)) {
      String name = scanner.latin1(start, end);
      words.add(Words.hash(Words.passed(name)), WordForm.STRING, scanner.lineAt(start));
    }
  }

  private boolean isName(int start, int end) {
    for (int at = start; at < end; at++) {
      if (!isNamePart(at)) {
        return false;
      }
    }
    return true;
  }

  private boolean ends(int start, int end) {
    if (!Scanner.isQuote(scanner.peek(start - 1)) || !Scanner.isQuote(scanner.peek(end))) {
      // A piece beside an interpolation, unless it stands in a list as Ruby's %w[a b].
      return " [(".indexOf(scanner.peek(start - 1)) < 0 || " ])".indexOf(scanner.peek(end)) < 0;
    }
    int before = scanner.peek(start - 2) == ' ' ? start - 3 : start - 2;
    int after = scanner.peek(end + 1) == ' ' ? end + 2 : end + 1;
    return isAnOperand(before, after) || isKey(before, after);
  }

  private boolean isAnOperand(int before, int after) {
    return (scanner.peek(before) == '=' && "=!".indexOf(scanner.peek(before - 1)) >= 0)
        || ("=!".indexOf(scanner.peek(after)) >= 0 && scanner.peek(after + 1) == '=')
        || (scanner.peek(after) == 'i' && scanner.peek(after + 1) == 'n')
        || ".+".indexOf(scanner.peek(after)) >= 0
        || scanner.peek(before) == '+'
        || isUnion(before)
        || isUnion(after)
        || BRANCHES.contains(nameUpTo(before + 1));
  }

  /** As between the options of a type. */
  private boolean isUnion(int at) {
    return scanner.peek(at) == '|' && scanner.peek(at - 1) != '|' && scanner.peek(at + 1) != '|';
  }

  private boolean isKey(int before, int after) {
    return switch (scanner.peek(before)) {
      case '[' ->
          scanner.peek(after) == ']'
              && (isNamePart(before - 1) || ")]".indexOf(scanner.peek(before - 1)) >= 0);
      case '(' -> isReader(nameUpTo(before), after);
      default -> false;
    };
  }

  /** A queue's {@code put} takes a value alone, and a map's a key and a value. */
  private boolean isReader(String function, int after) {
    boolean takesAValue = function.equals("put") || function.equals("set");
    return READERS.contains(function) && (!takesAValue || scanner.peek(after) == ',');
  }

  private String nameUpTo(int end) {
    int start = end;
    while (isNamePart(start - 1) && end - start < LONGEST_NAME) {
      start--;
    }
    return start == end ? "" : scanner.latin1(start, end);
  }

  private boolean isNamePart(int at) {
    return Character.isLetterOrDigit(scanner.peek(at)) || scanner.peek(at) == '_';
  }
}

package dev.hookd.builder.words;

import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Marks where a variable that was given a new object is an argument: its callee may use any method.
 */
final class GivenObjects {
  /** What follows a variable's name, up to the class that is built. */
  private static final Pattern BUILT =
      Pattern.compile(
          "(?:: [\\w.]++)? *+= *+(?:new )?(?:\\\\?\\w++(?:\\.|::|\\\\))*?\\\\?(_*+[A-Z]\\w*+)(?:[(<;]|\\.new\\b)");

  private static final int LONGEST_CREATION = 120;

  private final Scanner scanner;
  private final Words.Builder words;
  private final Map<Long, String> classOfVariable = new HashMap<>();

  GivenObjects(Scanner scanner, Words.Builder words) {
    this.scanner = scanner;
    this.words = words;
  }

  /** Takes each identifier, in the file's order. */
  void read(long hash, int end, int line) {
    byte next = scanner.peek(scanner.peek(end) == ' ' ? end + 1 : end);
    if (next == '=' || next == ':') {
      int limit = Math.min(scanner.text.length, end + LONGEST_CREATION);
      Matcher built = BUILT.matcher(scanner.latin1(end, limit));
      if (built.lookingAt()) {
        classOfVariable.put(hash, built.group(1));
      }
    } else if (",)]}\r\n".indexOf(next) >= 0 && classOfVariable.containsKey(hash)) {
      words.add(Words.hash(Words.given(classOfVariable.get(hash))), WordForm.PREFIX, line);
    }
  }
}

package dev.hookd.search;

import dev.hookd.shell.Script;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Multiplies a pattern out into sketches: for each alternative, the text that it matches, with a
 * mark wherever the pattern leaves the text open. {@code (get|set)Row\w*\(} gives {@code getRow…(}
 * and {@code setRow…(}. The pattern is never compiled or run.
 */
final class Sketches {
  /** Any text: {@code .*}. */
  static final char GAP = '\1';

  /** Some letters of a name: {@code \w+}. */
  static final char LETTERS = '\2';

  /** No name goes on here: {@code \b}, {@code ^}, {@code $}. */
  static final char EDGE = '\3';

  static final int MAX_LENGTH = 8_000;

  /** Far longer than any name, so the rest of an alternative is read past but not kept. */
  private static final int MAX_SKETCH = 300;

  private static final int MAX_DEPTH = 16;
  private static final int MAX_PRODUCT = 48;
  private static final int MAX_ALTERNATIVES = 256;
  private static final List<String> ANY_TEXT = one(GAP);
  private static final List<String> ANY_LETTERS = one(LETTERS);
  private static final List<String> AN_EDGE = one(EDGE);
  private static final List<String> SPACE = one(' ');
  private static final List<String> NOTHING = List.of("");

  /** The pattern is one that the search program refuses too, or it passes a limit. */
  static final class UnreadablePatternException extends RuntimeException {
    UnreadablePatternException(String message) {
      super(message, null, false, false);
    }
  }

  private final String pattern;
  private final boolean basic;
  private final String open;
  private final String close;
  private int position;
  private boolean ignoresCase;

  private Sketches(String pattern, boolean basic) {
    this.pattern = pattern;
    this.basic = basic;
    this.open = basic ? "\\(" : "(";
    this.close = basic ? "\\)" : ")";
  }

  /** The sketches of a pattern, and whether it turns off case by itself. */
  record Result(List<String> sketches, boolean ignoresCase) {}

  static Result of(String pattern, Dialect dialect) {
    if (pattern.length() > MAX_LENGTH) {
      throw new UnreadablePatternException("it is longer than " + MAX_LENGTH + " characters");
    }
    if (dialect == Dialect.FIXED) {
      return new Result(List.of(pattern.replace(Script.UNKNOWN, LETTERS).split("\n")), false);
    }
    Sketches reader = new Sketches(pattern, dialect == Dialect.BASIC);
    return new Result(reader.alternatives(0), reader.ignoresCase);
  }

  /** Both {@code |} and {@code \|} divide: agents mix them up, and mean the same names. */
  private List<String> alternatives(int depth) {
    LinkedHashSet<String> all = new LinkedHashSet<>();
    do {
      for (String sketch : sequence(depth)) {
        if (all.size() < MAX_ALTERNATIVES) {
          all.add(sketch);
        }
      }
    } while (take("|") || take("\\|") || take("\n"));
    return List.copyOf(all);
  }

  private List<String> sequence(int depth) {
    List<StringBuilder> sketches = List.of(new StringBuilder());
    while (!atEnd() && !at("|") && !at("\\|") && !at("\n") && !(depth > 0 && at(close))) {
      List<String> choices = repeated(atom(depth));
      if (sketches.size() > 1 && choices.size() > 1) {
        choices = sketches.size() * choices.size() > MAX_PRODUCT ? ANY_LETTERS : choices;
      }
      if (sketches.get(0).length() < MAX_SKETCH) {
        sketches = product(sketches, choices);
      }
    }
    return sketches.stream().map(StringBuilder::toString).toList();
  }

  private static List<StringBuilder> product(List<StringBuilder> starts, List<String> choices) {
    if (choices.size() == 1) {
      starts.forEach(start -> start.append(choices.get(0)));
      return starts;
    }
    List<StringBuilder> product = new ArrayList<>();
    for (StringBuilder start : starts) {
      choices.forEach(choice -> product.add(new StringBuilder(start).append(choice)));
    }
    return product;
  }

  private List<String> atom(int depth) {
    if (take(open)) {
      return group(depth + 1);
    }
    char c = pattern.charAt(position++);
    return switch (c) {
      case '\\' -> escape();
      case '[' -> bracket();
      case '^' -> AN_EDGE;
      case '$' -> !atEnd() && Character.isLetter(pattern.charAt(position)) ? one(c) : AN_EDGE;
      case '.' -> repetitionLength() > 0 ? ANY_TEXT : one(c);
      case Script.UNKNOWN -> ANY_LETTERS;
      default -> one(c);
    };
  }

  private List<String> group(int depth) {
    if (depth > MAX_DEPTH) {
      throw new UnreadablePatternException("it nests more than " + MAX_DEPTH + " deep");
    }
    int before = position - open.length() - 1;
    boolean plain = !take("?");
    boolean negative = !plain && (take("!") || take("<!"));
    if (!plain && !negative && !take("=") && !take("<=") && !take(">")) {
      skipGroupName();
    }
    List<String> inside = alternatives(depth);
    if (!take(close)) {
      throw new UnreadablePatternException("a group is not closed");
    }
    if (negative) {
      return NOTHING;
    }
    // In foo() and foo(.*) the agent forgot the backslashes.
    boolean afterName = before >= 0 && Character.isLetterOrDigit(pattern.charAt(before));
    boolean afterEscape = before >= 1 && pattern.charAt(before - 1) == '\\';
    return plain && afterName && !afterEscape && inside.size() == 1 && repetitionLength() == 0
        ? List.of("(" + inside.get(0) + ")")
        : inside;
  }

  /** Skips the rest of {@code (?P<name>}, {@code (?:} or {@code (?i)}. */
  private void skipGroupName() {
    boolean named = take("P<") || take("<");
    boolean setting = true;
    while (!atEnd() && !at(close) && !take(named ? ">" : ":")) {
      char flag = pattern.charAt(position++);
      setting &= flag != '-';
      ignoresCase |= !named && setting && flag == 'i';
    }
  }

  private List<String> escape() {
    if (atEnd()) {
      throw new UnreadablePatternException("it ends in a backslash");
    }
    char c = pattern.charAt(position++);
    return switch (c) {
      case 'b', '<', '>', 'A', 'z', 'Z', 'W' -> AN_EDGE;
      case 's', 'h', 't', 'n', 'r' -> SPACE;
      case 'w', 'd', 'S', 'D', 'B' -> ANY_LETTERS;
      case 'K', 'E' -> NOTHING;
      case 'Q' -> List.of(takeThrough("\\E"));
      case 'p', 'P' -> {
        if (take("{")) {
          takeThrough("}");
        }
        yield ANY_LETTERS;
      }
      case 'x' -> take("27") || take("22") ? one('"') : ANY_LETTERS;
      default -> Character.isDigit(c) ? ANY_LETTERS : one(c);
    };
  }

  private List<String> bracket() {
    boolean negated = take("^");
    int start = position;
    take("]");
    while (!take("]")) {
      if (atEnd()) {
        throw new UnreadablePatternException("a bracket is not closed");
      } else if (take("[:")) {
        takeThrough(":]");
      } else {
        position += !basic && at("\\") && position + 2 < pattern.length() ? 2 : 1;
      }
    }
    String set = pattern.substring(start, position - 1);
    boolean names = coversNames(set);
    if (negated) {
      return names || repetitionLength() == 0 ? AN_EDGE : ANY_TEXT;
    }
    if (set.contains("\\S")) {
      return ANY_TEXT;
    }
    if (names) {
      return ANY_LETTERS;
    }
    if (set.contains(" ") || set.contains("\\s") || set.contains("\\t") || set.contains("[:")) {
      return SPACE;
    }
    List<String> members =
        set.chars().filter(c -> c != '\\').distinct().mapToObj(Character::toString).toList();
    return members.isEmpty() || members.size() > 4 ? ANY_LETTERS : members;
  }

  private static boolean coversNames(String set) {
    int dash = set.indexOf('-', 1);
    return (dash > 0 && dash < set.length() - 1 && Character.isLetterOrDigit(set.charAt(dash - 1)))
        || List.of("\\w", "\\d", ":al", ":upper", ":lower", ":digit", ":word").stream()
            .anyMatch(set::contains);
  }

  private List<String> repeated(List<String> atom) {
    int length = repetitionLength();
    if (length == 0) {
      return atom;
    }
    String repetition = pattern.substring(position, position + length);
    do {
      position += length;
      length = repetitionLength();
    } while (length > 0);
    boolean optional = repetition.endsWith("?") || repetition.equals("*");
    if (!optional || atom.equals(ANY_TEXT) || atom.equals(ANY_LETTERS) || atom.equals(SPACE)) {
      return atom;
    }
    if (repetition.equals("*") && atom.size() == 1 && atom.get(0).length() == 1) {
      // In parse_* the agent wrote a glob.
      return Character.isJavaIdentifierPart(atom.get(0).charAt(0))
          ? List.of(atom.get(0) + LETTERS)
          : atom;
    }
    List<String> withAndWithout = new ArrayList<>(NOTHING);
    withAndWithout.addAll(atom);
    return withAndWithout;
  }

  private int repetitionLength() {
    if (at("*")) {
      return 1;
    }
    int sign = basic ? position + 1 : position;
    if (sign >= pattern.length() || (basic && !at("\\"))) {
      return 0;
    }
    char c = pattern.charAt(sign);
    if (c == '+' || c == '?') {
      return sign + 1 - position;
    }
    if (c != '{') {
      return 0;
    }
    int end = sign + 1;
    while (end < pattern.length() && "0123456789,\\".indexOf(pattern.charAt(end)) >= 0) {
      end++;
    }
    return end > sign + 1 && pattern.startsWith("}", end) ? end + 1 - position : 0;
  }

  private String takeThrough(String terminator) {
    int found = pattern.indexOf(terminator, position);
    String taken = pattern.substring(position, found < 0 ? pattern.length() : found);
    position = found < 0 ? pattern.length() : found + terminator.length();
    return taken;
  }

  private boolean atEnd() {
    return position >= pattern.length();
  }

  private boolean at(String expected) {
    return pattern.startsWith(expected, position);
  }

  private boolean take(String expected) {
    boolean found = at(expected);
    position += found ? expected.length() : 0;
    return found;
  }

  private static List<String> one(char c) {
    return List.of(String.valueOf(c));
  }
}

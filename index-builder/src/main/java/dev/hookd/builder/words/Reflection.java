package dev.hookd.builder.words;

import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the calls that look a function up by its name, which is a string or is computed. */
final class Reflection {
  private static final String BY_NAME =
      "methodcaller|attrgetter|getMethod|getDeclaredMethod|GetMethod|MethodByName";

  private static final String IN_RUBY = "send|public_send|__send__";

  private static final String ALL_AT_ONCE =
      "eval|getmembers|dir|getMethods|getDeclaredMethods|GetMethods|get_class_methods";
  private static final long[] FIRST_WORDS =
      Stream.of(
              (BY_NAME + "|" + IN_RUBY + "|getattr|globals|window|globalThis|" + ALL_AT_ONCE)
                  .split("\\|"))
          .mapToLong(Words::hash)
          .sorted()
          .toArray();

  /** A name, or a variable. A piece of a name is the scanner's, and an assignment is no look-up. */
  private static final String ARGUMENT =
      " *+(?:[\"':](?<literal>\\w++)[?!]?[\"']?(?= *[,)\\]\\n])"
          + "|[a-zA-Z_@][\\w.]*+(?![\"']|] *=[^=]))";

  private static final Pattern LOOKUP =
      Pattern.compile(
          "(?:getattr\\( *+(?:(?<from>\\w++)|[^,\\n]*+),"
              + "|(?<module>globals)\\(\\)(?:\\[|\\.get\\()"
              + "|(?<global>window|globalThis)\\["
              + ("|(?:" + BY_NAME + ")\\(|(?<ruby>" + IN_RUBY + ")[( ])")
              + ARGUMENT);

  /** Runs any text, or goes through all that a module or a class has. */
  private static final Pattern SWEEP =
      Pattern.compile(
          "(?<module>eval\\((?!\\))|globals\\(\\)\\.(?:items|values)|(?:getmembers|dir)\\(sys\\.modules)"
              + "|(?:getmembers|dir)\\((?<from>\\w++)"
              + "|(?:get(?:Declared)?Methods|GetMethods|get_class_methods)\\(");

  private static final Pattern APPLIED =
      Pattern.compile("\\w++\\((?:[^()]++|\\([^()]*+\\))*+\\)\\(");

  /** What holds the result of a look-up, as {@code action} in {@code action = getattr(}. */
  private static final Pattern HOLDER = Pattern.compile("(\\w++) :?= $");

  private static final int LONGEST_CALL = 200;

  private static final int LONGEST_HOLDER = 40;
  private static final String THIS = "$this";

  private final Scanner scanner;
  private final Words.Builder words;
  private final Locals locals;
  private final boolean isRuby;

  Reflection(Scanner scanner, Words.Builder words, Locals locals, String language) {
    this.scanner = scanner;
    this.words = words;
    this.locals = locals;
    isRuby = language.equals("ruby");
  }

  /** Takes any identifier. */
  void read(long hash, int start, int line) {
    if (Arrays.binarySearch(FIRST_WORDS, hash) < 0) {
      return;
    }
    int end = Math.min(start + LONGEST_CALL, scanner.text.length);
    String code = scanner.latin1(start, end);
    Matcher sweep = SWEEP.matcher(code);
    if (sweep.lookingAt()) {
      readSweep(sweep, start, line);
      return;
    }
    Matcher call = LOOKUP.matcher(code);
    if (!call.lookingAt() || (call.group("ruby") != null && !isRuby)) {
      return;
    }
    if (call.group("literal") != null) {
      // Unlike most strings, this one is certainly a name.
      words.add(Words.hash(call.group("literal")), WordForm.TEXT, line);
    } else {
      addComputed("", line);
      addComputed(receiverOf(call, code, start, line), line);
    }
  }

  private void readSweep(Matcher sweep, int start, int line) {
    String from = sweep.group("from");
    if (sweep.group("module") == null) {
      addComputed("", line);
      addComputed(from == null || locals.has(Words.hash(from), line) ? "" : from, line);
    } else if (scanner.peek(start - 1) != '.' || !sweep.group().startsWith("eval")) {
      addComputed(Words.OWN_MODULE, line);
    }
  }

  /** Takes the place of a variable's name in PHP, which may be {@code $menu->$action()}. */
  void readVariable(int start, int end, int line) {
    int mark = start - (scanner.peek(start - 2) == '{' ? 3 : 2);
    boolean isSelected =
        (scanner.peek(mark) == '>' && scanner.peek(mark - 1) == '-')
            || (scanner.peek(mark) == ':' && scanner.peek(mark - 1) == ':');
    if (isSelected && scanner.peek(scanner.peek(end) == '}' ? end + 1 : end) == '(') {
      addComputed("", line);
      if (scanner.latin1(Math.max(0, mark - THIS.length() - 1), mark - 1).equals(THIS)) {
        addComputed(Words.OWN_OBJECT, line);
      }
    }
  }

  /** Empty if it is an object whose member is not seen to be called: most such are fields. */
  private String receiverOf(Matcher call, String code, int start, int line) {
    if (call.group("ruby") != null) {
      return scanner.peek(start - 1) == '.' ? "" : Words.OWN_OBJECT;
    }
    String from = call.group("from");
    if (call.group("module") != null || call.group("global") != null) {
      return Words.OWN_MODULE;
    }
    boolean isCalled = APPLIED.matcher(code).lookingAt();
    if ("self".equals(from) || "cls".equals(from)) {
      return isCalled ? Words.OWN_OBJECT : "";
    }
    if (from == null || locals.has(Words.hash(from), line)) {
      return code.startsWith("getattr") && (isCalled || isHeldAndCalled(code, start))
          ? Words.CALLED_OBJECT
          : "";
    }
    return from;
  }

  private boolean isHeldAndCalled(String code, int start) {
    Matcher holder = HOLDER.matcher(scanner.latin1(Math.max(0, start - LONGEST_HOLDER), start));
    return holder.find() && code.contains(" " + holder.group(1) + "(");
  }

  private void addComputed(String receiver, int line) {
    words.add(Words.hash(Words.computedOn(receiver)), WordForm.PREFIX, line);
  }
}

package dev.hookd.builder.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hookd.bytes.ByteSearch;
import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.regex.Pattern;

/** Takes the words from ranges of one text, given in order, and leaves out what reads as prose. */
final class Scanner {
  /** What a range is expected to hold, which decides when a word in it is prose. */
  enum Expect {
    /** Every word counts. */
    CODE(Integer.MAX_VALUE, Integer.MAX_VALUE),
    /** A value in a setting can be a command line, as {@code python manage.py send_alerts}. */
    SETTING(3, 5),
    /** A string in source is as often a message as a name. */
    STRING(2, 3),
    /** Only a word that is written as code counts. */
    PROSE(0, 0);

    /** So many words in a row, with only spaces between, make prose of each plain word. */
    final int plainRun;

    /** And so many of a word such as {@code sendAlerts} too. */
    final int compoundRun;

    Expect(int plainRun, int compoundRun) {
      this.plainRun = plainRun;
      this.compoundRun = compoundRun;
    }
  }

  /** What lets an expression, a query or a command line run on like a sentence. */
  private static final Pattern CODE_WORD =
      Pattern.compile("(?i)\\b(and|or|new|select|from|await|exec|run)\\b| -|;");

  private static final int LONGEST_NAME = 200;
  private static final int SHORTEST_SENTENCE = 3;

  /** A longer line of a string is a word list or the like, and is taken as prose. */
  private static final int LONGEST_STRING = 4_000;

  /** A word with more digits is a hash, a key or a drawing's path. */
  private static final int MOST_DIGITS = 6;

  final byte[] text;
  private final Words.Builder words;
  private final boolean mayBeTemplate;
  private int line = 1;
  private int counted;

  Scanner(byte[] utf8, Words.Builder words) {
    this(utf8, words, false);
  }

  /** In what may be a template, a word behind a dot is a member, whatever the syntax around it. */
  Scanner(byte[] utf8, Words.Builder words, boolean mayBeTemplate) {
    this.mayBeTemplate = mayBeTemplate;
    this.text = utf8;
    this.words = words;
  }

  void scan(int start, int end, Expect expect, WordForm form) {
    int from = start;
    while (from < end) {
      int to = from;
      while (to < end && text[to] != '\n' && (text[to] != '"' || expect != Expect.SETTING)) {
        to++;
      }
      phrase(from, to, expect, form);
      from = to + 1;
    }
  }

  /** For the name of an element or attribute, which is the format's own unless it is compound. */
  void scanName(int start, int end, WordForm form) {
    boolean isBeanProperty = text[start] == 'p' && peek(start + 1) == ':';
    if (isBeanProperty
        || isCompound(start, end)
        || Character.isUpperCase(text[start])
        || holds('.', start, end)) {
      scan(start, end, Expect.CODE, form);
    }
  }

  private void phrase(int start, int end, Expect expect, WordForm form) {
    if (start == end) {
      return;
    }
    int run = expect == Expect.CODE ? 0 : longestRun(start, end);
    if (run >= expect.plainRun && isCommand(start, end, expect)) {
      phrase(start, end, Expect.CODE, form);
      return;
    }
    boolean isProse =
        expect == Expect.STRING && (end - start > LONGEST_STRING || isFragment(start, end));
    boolean isMessage = expect == Expect.STRING && isMessage(start, end, run);
    boolean inBraces = false;
    int at = start;
    while (at < end) {
      if (text[at] == '\\' && at + 1 < end && "nrt\\".indexOf(text[at + 1]) >= 0) {
        if (run == 1 && text[at + 1] != '\\' && isWordAt(at + 2, end)) {
          unescaped(at + 1, start, end, form);
        }
        at += 2;
      } else if (isWordByte(text[at])) {
        int after = endOfWord(at, end);
        boolean dotted = at > start && followsDot(at);
        boolean isTold = isMessage || (expect == Expect.STRING && isSpokenOf(after, end, run));
        boolean readsAsName =
            dotted
                || isMarkedAsCode(at, after, start, end)
                || (!isProse
                    && run < (isCompound(at, after) ? expect.compoundRun : expect.plainRun));
        if (inBraces || (readsAsName && !isTold)) {
          boolean isExpression = inBraces || (dotted && (mayBeTemplate || form == WordForm.STRING));
          word(at, after, isExpression ? WordForm.EXPRESSION : form, inBraces);
        }
        if (expect == Expect.STRING && isJoined(at, after, start)) {
          add(at, after, WordForm.PREFIX);
        } else if (form == WordForm.MEMBER && isPasted(at, after)) {
          add(at, after, WordForm.PREFIX);
          words.add(Words.hash(Words.computedOn(Words.PIECED_NAME)), WordForm.PREFIX, lineAt(at));
        } else if (expect == Expect.STRING && followsASlot(at)) {
          add(at + 1, after, WordForm.PREFIX);
        }
        at = after;
      } else {
        inBraces = text[at] != '}' && (inBraces || opensCode(at, start, expect));
        at++;
      }
    }
  }

  /** What reads as an escape may start a step of a path, as in PHP's {@code 'App\trim_name'}. */
  private void unescaped(int word, int start, int end, WordForm form) {
    int after = endOfWord(word, end);
    add(word, after, form);
    if (isJoined(word, after, start)) {
      add(word, after, WordForm.PREFIX);
    }
  }

  /** As the end of a name does in {@code "%s_loader"}. */
  private boolean followsASlot(int word) {
    return peek(word - 1) == '%' && text[word] == 's' && peek(word + 1) == '_';
  }

  /** In source, where most such strings are messages, it takes an option too. */
  private boolean isCommand(int start, int end, Expect expect) {
    if (expect == Expect.PROSE || (expect == Expect.STRING && !hasOption(start, end))) {
      return false;
    }
    boolean launches = false;
    int at = start;
    while (at < end) {
      if (isWordByte(text[at])) {
        int after = endOfWord(at, end);
        long word = Words.hash(text, at, after);
        if (peek(after) == ' ' && Commands.belongsToASentence(word)) {
          return false;
        }
        launches |= peek(after) == ' ' && Commands.isLauncher(word);
        at = after;
      } else {
        at++;
      }
    }
    return launches;
  }

  private boolean hasOption(int start, int end) {
    for (int at = start + 1; at + 1 < end; at++) {
      if (text[at] == '-' && text[at - 1] == ' ' && text[at + 1] != ' ') {
        return true;
      }
    }
    return false;
  }

  /** As {@code cmd_##name} and {@code name##_init} are in a macro's body. */
  private boolean isPasted(int start, int end) {
    int next = peek(end) == ' ' ? end + 1 : end;
    int last = peek(start - 1) == ' ' ? start - 2 : start - 1;
    return (peek(next) == '#' && peek(next + 1) == '#')
        || (peek(last) == '#' && peek(last - 1) == '#');
  }

  /** Whether a string's word is the start or the end of a name that code puts together. */
  private boolean isJoined(int word, int after, int start) {
    boolean isFirst =
        word == start || isQuote(peek(word - 1)) || "\\.:@#".indexOf(peek(word - 1)) >= 0;
    boolean mayBeAnEnd =
        text[word] == '_' || (Character.isUpperCase(text[word]) && isQuote(peek(after)));
    return (isFirst && isContinued(after)) || (mayBeAnEnd && isContinuation(word));
  }

  private boolean isContinuation(int word) {
    if (!isQuote(peek(word - 1))) {
      return peek(word - 1) == '}';
    }
    byte operator = peek(word - 2) == ' ' ? peek(word - 3) : peek(word - 2);
    return operator == '+' || operator == '.';
  }

  /** A word with hyphens is one name, as {@code belt-speed}, or else a subtraction. */
  private void word(int start, int end, WordForm form, boolean inBraces) {
    add(start, end, form);
    if (holds('-', start, end)) {
      int from = start;
      for (int to = start; to <= end; to++) {
        if (to == end || text[to] == '-') {
          if (inBraces || isCompound(from, to) || (to == end && peek(end) == '(')) {
            add(from, to, form);
          }
          from = to + 1;
        }
      }
    }
  }

  private void add(int start, int end, WordForm form) {
    int digits = 0;
    for (int i = start; i < end; i++) {
      digits += isDigit(text[i]) ? 1 : 0;
    }
    if (end - start <= LONGEST_NAME && !isDigit(text[start]) && digits <= MOST_DIGITS) {
      words.add(Words.hash(text, start, end), form, lineAt(start));
    }
  }

  int lineAt(int offset) {
    line +=
        offset >= counted
            ? ByteSearch.count(text, '\n', counted, offset)
            : -ByteSearch.count(text, '\n', offset, counted);
    counted = offset;
    return line;
  }

  private int longestRun(int start, int end) {
    int longest = 0;
    int run = 0;
    int at = start;
    while (at < end) {
      if (isWordByte(text[at])) {
        at = endOfWord(at, end);
        longest = Math.max(longest, ++run);
      } else {
        run = text[at++] == ' ' ? run : 0;
      }
    }
    return longest;
  }

  private int endOfWord(int start, int end) {
    int at = start;
    while (at < end
        && (isWordByte(text[at])
            || (text[at] == '-' && at + 1 < end && isWordByte(text[at + 1])))) {
      at += text[at] < 0 ? 2 : 1;
      while (at < end && (text[at] & 0xc0) == 0x80) {
        at++;
      }
    }
    return Math.min(Math.max(at, start + 1), end);
  }

  /**
   * A piece of a message, as {@code "Invalid path: "}; a list has only names between its spaces.
   */
  private boolean isFragment(int start, int end) {
    if (!holds(' ', start, end)) {
      return false;
    }
    for (int at = start + 1; at < end - 1; at++) {
      if (text[at] == '\'' || text[at] == '`') {
        return true;
      }
    }
    return text[end - 1] == ' ' || (text[end - 1] == '\'' && text[start] != '\'');
  }

  /** A sentence, or text that quotes code in backticks: it speaks of the names that it holds. */
  private boolean isMessage(int start, int end, int run) {
    int first = isQuote(text[start]) ? start + 1 : start;
    int last = isQuote(text[end - 1]) ? end - 2 : end - 1;
    boolean isCapitalized =
        Character.isUpperCase(peek(first))
            && Character.isLowerCase(peek(first + 1))
            && peek(endOfWord(first, end)) == ' ';
    boolean isSentence =
        (isCapitalized
                ? (run >= SHORTEST_SENTENCE || peek(last) == '.')
                : run > SHORTEST_SENTENCE && !CODE_WORD.matcher(latin1(start, end)).find())
            && !holds('=', start, end);
    return isSentence || (first < end && holds('`', first, end)) || isFormat(start, end);
  }

  /** One character for each byte keeps the offsets equal. */
  String latin1(int start, int end) {
    return new String(text, start, end - start, ISO_8859_1);
  }

  /** A message with a slot, as {@code "Open(%q) = %v"}. */
  private boolean isFormat(int start, int end) {
    for (int at = start; at + 1 < end; at++) {
      if (text[at] == '%'
          && "sdvqw".indexOf(text[at + 1]) >= 0
          && !Character.isLetter(peek(at + 2))) {
        return holds(' ', start, end);
      }
    }
    return false;
  }

  /** A message's subject, as in {@code "open() failed"} or {@code "open: no such file"}. */
  private boolean isSpokenOf(int after, int end, int run) {
    if (peek(after) == '(' && peek(after + 1) == ')') {
      return (run > 2 && peek(after + 2) != ')' && peek(after + 2) != ';')
          || (peek(after + 2) == ' ' && isWordAt(after + 3, end) && !isOperator(after + 3));
    }
    return peek(after) == ':' && peek(after + 1) == ' ' && isWordAt(after + 2, end);
  }

  private boolean isWordAt(int at, int end) {
    return at < end && isWordByte(text[at]);
  }

  private boolean isOperator(int word) {
    String spelled = latin1(word, endOfWord(word, text.length));
    return spelled.equals("and") || spelled.equals("or");
  }

  /** Whether more is joined to a string's word: by interpolation, a format or an operator. */
  private boolean isContinued(int after) {
    byte next = peek(after);
    if (isQuote(next)) {
      byte operator = peek(after + 1) == ' ' ? peek(after + 2) : peek(after + 1);
      return operator == '+' || operator == '.' || peek(after - 1) == '_';
    }
    return next == '{' || next == '$' || next == '#' || next == '%';
  }

  private boolean followsDot(int at) {
    return peek(at - 1) == '.' || (peek(at - 1) == '>' && peek(at - 2) == '-');
  }

  /**
   * As {@code f(}, {@code a.b}, {@code A::b}, {@code a#b}, {@code $a}, {@code @a} or {@code |a}.
   */
  private boolean isMarkedAsCode(int word, int after, int start, int end) {
    return (word > start && "#$@:|".indexOf(text[word - 1]) >= 0)
        || (after < end && text[after] == '(')
        || (after + 1 < end && text[after] == '.' && isWordByte(text[after + 1]));
  }

  /** Among prose any brace does, as in Svelte and Smarty. */
  private boolean opensCode(int at, int start, Expect expect) {
    byte before = at > start ? text[at - 1] : 0;
    return text[at] == '{'
        ? expect == Expect.PROSE || before == '{' || before == '$' || before == '#'
        : text[at] == '%' && before == '{';
  }

  /** Whether no sentence would hold it, as {@code a_b}, {@code aB} or {@code a-b}. */
  private boolean isCompound(int start, int end) {
    for (int i = start; i < end; i++) {
      boolean hump =
          i > start && Character.isUpperCase(text[i]) && Character.isLowerCase(text[i - 1]);
      if (hump || text[i] == '_' || text[i] == '-') {
        return true;
      }
    }
    return false;
  }

  boolean holds(char wanted, int start, int end) {
    return ByteSearch.count(text, wanted, start, end) > 0;
  }

  byte peek(int at) {
    return at >= 0 && at < text.length ? text[at] : 0;
  }

  /** Leaves out the characters that start as typographic spaces, quotes, dashes and emoji do. */
  private static boolean isWordByte(byte b) {
    int unsigned = b & 0xff;
    return (b >= 'a' && b <= 'z')
        || (b >= 'A' && b <= 'Z')
        || b == '_'
        || isDigit(b)
        || (unsigned > 0xc2 && unsigned != 0xe2 && unsigned < 0xef);
  }

  static boolean isQuote(byte b) {
    return b == '"' || b == '\'' || b == '`';
  }

  private static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }
}

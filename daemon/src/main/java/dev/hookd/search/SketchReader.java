package dev.hookd.search;

import dev.hookd.search.Symbol.Extent;
import dev.hookd.search.Symbol.Role;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads one alternative of a pattern as a scrap of code, and picks the names that it is about. A
 * word counts by its place ({@code def word}, {@code word(}) or by its spelling ({@code aWord}).
 */
final class SketchReader {
  private static final int MAX_TOKENS = 64;

  /** A word of the sketch; if it is not sure to be a name that is asked for, it is a guess. */
  record Found(Symbol symbol, boolean sure) {}

  private final List<Token> tokens;
  private final boolean ignoreCase;
  private final boolean wholeWord;
  private final boolean onlyAlternative;
  private final List<Found> found = new ArrayList<>();

  private SketchReader(String sketch, boolean ignoreCase, boolean wholeWord, boolean only) {
    this.tokens = Token.split(sketch);
    this.ignoreCase = ignoreCase;
    this.wholeWord = wholeWord;
    this.onlyAlternative = only;
  }

  static List<Found> read(
      String sketch, boolean ignoreCase, boolean wholeWord, boolean onlyAlternative) {
    SketchReader reader = new SketchReader(sketch, ignoreCase, wholeWord, onlyAlternative);
    if (reader.tokens.size() <= MAX_TOKENS) {
      reader.read();
    }
    return reader.found;
  }

  private void read() {
    if (isProse()) {
      for (int i = 0; i < tokens.size(); i++) {
        if (at(i).isWord() && at(i).looksLikeCode()) {
          add(i, "", Role.MENTION, false);
        }
      }
      return;
    }
    boolean quoted = false;
    for (int i = 0; i < tokens.size(); i++) {
      if (at(i).isQuote()) {
        quoted = !quoted;
      } else if (quoted) {
        if (at(i).isWord() && at(i - 1).isQuote() && (at(i + 1).isQuote() || at(i + 1).isEnd())) {
          add(i, "", Role.MENTION, false);
        }
      } else if (at(i).is("func") && at(i + 1).is("(")) {
        i = readGoMethod(i + 1);
      } else if (at(i).isWord() && !isPartOfOtherName(i) && readWord(i)) {
        return;
      }
    }
  }

  /** Reads {@code (t *Trailer) Unload}, and gives the last token used. */
  private int readGoMethod(int open) {
    int close = open;
    while (!at(close).isEnd() && !at(close).is(")")) {
      close++;
    }
    int type = close - 1;
    while (type > open && !at(type).isWord()) {
      type--;
    }
    boolean typed = type > open + 1 || at(type).isCapitalised();
    int name = at(close + 1).isGap() ? close + 2 : close + 1;
    if (at(name).isWord()) {
      add(name, typed ? at(type).text() : "", Role.DEFINITION, true);
    } else if (typed) {
      add(type, "", Role.MENTION, true);
    }
    return tokens.size();
  }

  /** Gives true if the rest of the sketch is only the parameters of what was found. */
  private boolean readWord(int i) {
    Token word = at(i);
    boolean member = at(i - 1).isAccessor() && !word.spaceBefore() && !(i == 1 && at(0).is("#"));
    boolean called = at(i + 1).is("(");
    boolean named = followsDefiner(i) && (called || !isLeadingKeyword(i));
    if (Vocabulary.MARKERS.contains(word.text()) && !member && !named) {
      return false;
    }
    boolean softName = Vocabulary.isSoftKeyword(word.text()) && (called || isAlone(i));
    if (Vocabulary.isKeyword(word.text()) && !member && !named && !softName) {
      return false;
    }
    if (at(i + 1).isAccessor() && at(i + 2).isWord() && !at(i + 2).spaceBefore()) {
      if (at(i + 2).is("new") || at(i + 2).is("class")) {
        add(i, "", Role.MENTION, at(i + 2).is("class"));
      }
      return false;
    }
    if (word.is("class") || isTypeOfDeclaration(i)) {
      return false;
    }
    Role role = roleOf(i, named, member, called);
    add(i, member ? qualifierOf(i) : "", role, isSure(i, role, named, member, called));
    return role == Role.DEFINITION && called && !hasBefore(i, "class");
  }

  private Role roleOf(int i, boolean named, boolean member, boolean called) {
    String keyword = keywordBefore(i);
    if (named) {
      return Vocabulary.IMPORTERS.contains(at(0).text()) ? Role.IMPORT : Role.DEFINITION;
    }
    if (Vocabulary.INHERITORS.contains(keyword) || (keyword.equals("class") && hasBefore(i, "("))) {
      boolean implementer = keyword.equals("impl") && !hasAfter(i, "for");
      return implementer ? Role.MENTION : Role.SUBTYPES;
    }
    if (Vocabulary.IMPORTERS.contains(keyword)) {
      return Role.IMPORT;
    }
    if (keyword.equals("class") && hasBefore(i, ":")) {
      return Role.SUBTYPES;
    }
    boolean assigned = hasBefore(i, "=");
    if (Vocabulary.DEFINERS.contains(keyword)
        && !assigned
        && !hasBefore(i, ":")
        && !hasBefore(i, "{")) {
      return hasWordAfter(i) && !called ? Role.MENTION : Role.DEFINITION;
    }
    boolean declared =
        Vocabulary.PRIMITIVES.contains(keyword)
            || (Vocabulary.MODIFIERS.contains(keyword) && (called || !at(i).isCapitalised()))
            || followsType(i)
            || (i == 0 && called && opensBody());
    if (declared && !member && !assigned) {
      return Role.DEFINITION;
    }
    if (called || at(i - 1).is("new")) {
      return Role.CALL;
    }
    boolean defined = i == 0 && at(1).is("=") && !at(2).is("=") && at(1).spaceBefore();
    return defined ? Role.DEFINITION : Role.MENTION;
  }

  /** Whether a parameter list is followed as in a method of a TypeScript class. */
  private boolean opensBody() {
    for (int i = 0; i < tokens.size(); i++) {
      if (at(i).is(")") && (at(i + 1).is("{") || (at(i + 1).is(":") && !at(i + 2).isEnd()))) {
        return true;
      }
    }
    return false;
  }

  private boolean isSure(int i, Role role, boolean named, boolean member, boolean called) {
    Token word = at(i);
    if (named || called) {
      return word.text().length() > 1 || named;
    }
    if (word.looksLikeCode()) {
      return !(role == Role.IMPORT && keywordBefore(i).equals("from"));
    }
    if (member) {
      return role != Role.IMPORT || word.isCapitalised();
    }
    if (isAlone(i)) {
      boolean bounded = wholeWord || (word.edgeBefore() && at(i + 1).edgeBefore());
      return word.text().length() > 1
          && (onlyAlternative || bounded || (word.isCapitalised() && !ignoreCase));
    }
    if (word.isCapitalised()) {
      // In handle.*Error both words are pieces of longer names.
      boolean tail =
          at(i - 1).isGap()
              && at(i - 1).isJoined()
              && isOrdinary(at(i - 2))
              && role == Role.MENTION;
      return !tail && !(ignoreCase && role == Role.MENTION);
    }
    boolean imported = role == Role.IMPORT && hasBefore(i, "from") && hasBefore(i, "import");
    return imported || at(i - 1).is("@") || (role == Role.DEFINITION && !at(i - 1).isGap());
  }

  private void add(int i, String qualifier, Role role, boolean sure) {
    Token word = at(i);
    Token next = at(i + 1);
    Token previous = at(i - 1);
    boolean openStart =
        word.isJoined() && (previous.isLetters() || (previous.isGap() && isSnakeTail(i)));
    boolean openEnd =
        (next.isJoined() && next.isLetters())
            || (word.text().endsWith("_")
                && !word.text().endsWith("__")
                && !wholeWord
                && (next.isGap() || (next.isEnd() && !next.edgeBefore())));
    Extent extent;
    if (openStart && openEnd) {
      return;
    } else if (openStart || openEnd) {
      extent = openStart ? Extent.SUFFIX : Extent.PREFIX;
    } else {
      boolean closed = next.spaceBefore() || next.edgeBefore() || !(next.isEnd() || next.isGap());
      extent = wholeWord || closed ? Extent.WHOLE : Extent.OPEN;
    }
    boolean isMarked = next.isJoined() && "?!=".contains(next.text()) && !at(i + 2).is("=");
    var symbol =
        new Symbol(word.text(), qualifier, role, extent, ignoreCase, isMarked ? next.text() : "");
    found.add(new Found(symbol, sure && !openStart && !openEnd));
  }

  /** The {@code _total} of {@code test.*_total}. */
  private boolean isSnakeTail(int i) {
    return at(i).text().startsWith("_")
        && !at(i).text().startsWith("__")
        && at(i - 2).isWord()
        && !Vocabulary.IMPORTERS.contains(at(i - 2).text());
  }

  /** A comment, or words in a row that no language would take. */
  private boolean isProse() {
    if ((at(0).is("/") && (at(1).is("/") || at(1).is("*")))
        || (at(0).is("#") && at(1).spaceBefore())
        || (Vocabulary.MARKERS.contains(at(0).text()) && !at(1).isEnd())) {
      return true;
    }
    // A Go receiver's name can be any word, as in "func (i Info)".
    if (at(0).is("func") && at(1).is("(")) {
      return false;
    }
    int run = 0;
    for (int i = 0; i < tokens.size() && !at(i).isQuote(); i++) {
      Token word = at(i);
      boolean continues = word.spaceBefore() && at(i - 1).isWord();
      boolean inCode = at(i + 1).is("(") || at(i + 1).isAccessor();
      if (word.isWord() && Vocabulary.ENGLISH.contains(word.text()) && !inCode) {
        boolean operator = hasBefore(i, "if") || hasBefore(i, "for") || hasBefore(i, "assert");
        if (!operator && (continues || (at(i + 1).isWord() && at(i + 1).spaceBefore()))) {
          return true;
        }
      }
      run = !isOrdinary(word) ? 0 : continues ? run + 1 : 1;
      if (run > 2 || (run == 2 && !isDeclarationPair(i))) {
        return true;
      }
    }
    return false;
  }

  /** Whether two words in a row, ending here, read as a type and a name. */
  private boolean isDeclarationPair(int i) {
    Token first = at(i - 1);
    Token second = at(i);
    boolean inCode = at(i + 1).isJoined() && "(;=".contains(at(i + 1).text());
    boolean typeLike = first.isCapitalised() || first.looksLikeCode();
    return inCode
        || (at(i + 1).isAccessor() && at(i + 2).isWord() && at(i + 2).isJoined())
        || at(i + 1).is("=")
        || (typeLike && second.looksLikeCode())
        || (first.looksLikeCode() && second.isCapitalised())
        || (typeLike && Vocabulary.isKeyword(at(i - 2).text()))
        || (typeLike && endsWithIgnoringCase(first.text(), second.text()));
  }

  private static boolean endsWithIgnoringCase(String text, String end) {
    return text.regionMatches(true, text.length() - end.length(), end, 0, end.length());
  }

  /** In {@code List<Row> load(} the search is for the method, not for its type. */
  private boolean isTypeOfDeclaration(int i) {
    if (!at(i).isCapitalised() || hasBefore(i, "(") || hasBefore(i, "=")) {
      return false;
    }
    int next = i + 1;
    while (at(next).is("<") || at(next).is(",") || at(next).isCapitalised() || endsType(at(next))) {
      next++;
    }
    return at(next).isWord() && followsType(next);
  }

  private boolean followsType(int i) {
    Token previous = at(i - 1);
    return at(i).spaceBefore()
        && !at(i - 2).is("=")
        && !Vocabulary.isKeyword(at(i).text())
        && (previous.isCapitalised() || endsType(previous) || previous.isLetters())
        && (at(i + 1).is("(") || !at(i).isCapitalised())
        && (at(i + 1).is("(") || at(i).looksLikeCode())
        && (at(i + 1).is("(") || !endsWithIgnoringCase(previous.text(), at(i).text()));
  }

  private static boolean endsType(Token token) {
    return token.is(">") || token.is("]") || token.is("[");
  }

  /** Whether it is a piece of a path, a file name, a flag or a dashed key. */
  private boolean isPartOfOtherName(int i) {
    Token next = at(i + 1);
    boolean afterSign = at(i).isJoined() && (at(i - 1).is("-") || at(i - 1).is("/"));
    boolean closingTag = at(i - 1).is("/") && at(i - 2).is("<");
    boolean beforeSign = next.isJoined() && (next.is("-") || next.is("/"));
    return (afterSign && !closingTag) || beforeSign || isExtension(i) || isExtension(i + 2);
  }

  private boolean isExtension(int i) {
    return at(i - 1).is(".")
        && at(i).isJoined()
        && FileKinds.isExtension(at(i).text())
        && !Vocabulary.RECEIVERS.contains(at(i - 2).text())
        && !at(i + 1).is("(")
        && !at(i + 1).isAccessor();
  }

  private boolean followsDefiner(int i) {
    int before = at(i - 1).is("!") || at(i - 1).is("*") || at(i - 1).is("mut") ? i - 2 : i - 1;
    if (at(i - 1).is(".") && at(i - 2).is("self")) {
      before = i - 3; // Ruby's def self.name
    }
    return Vocabulary.DEFINERS.contains(at(before).text()) && !at(before - 1).isAccessor();
  }

  /** The second keyword of {@code enum class} or {@code const fn}, as opposed to {@code fn new}. */
  private boolean isLeadingKeyword(int i) {
    return Vocabulary.isKeyword(at(i).text())
        && !at(i - 1).is("fn")
        && !(at(i - 1).is("def") && !at(i).is("self"));
  }

  private String qualifierOf(int i) {
    Token owner = at(i - 2);
    if (owner.is("prototype")) {
      owner = at(i - 4);
    } else if (owner.is(")") && at(i - 3).is("(")) {
      owner = at(i - 4);
    }
    return owner.isWord() && !Vocabulary.RECEIVERS.contains(owner.text()) ? owner.text() : "";
  }

  /** The nearest keyword before this token; empty if there is none. */
  private String keywordBefore(int i) {
    for (int before = i - 1; before >= 0; before--) {
      String text = at(before).text();
      if (Vocabulary.isKeyword(text)
          && !Vocabulary.RECEIVERS.contains(text)
          && !at(before + 1).isAccessor()) {
        return text;
      }
    }
    return "";
  }

  /** Whether the sketch holds nothing else but open text. */
  private boolean isAlone(int i) {
    return (i == 0 || (i == 1 && at(0).isGap()))
        && (at(i + 1).isEnd() || (at(i + 1).isGap() && at(i + 2).isEnd()));
  }

  private static boolean isOrdinary(Token word) {
    return word.isWord() && !Vocabulary.isKeyword(word.text());
  }

  private boolean hasBefore(int i, String text) {
    return tokens.subList(0, i).stream().anyMatch(token -> token.is(text));
  }

  private boolean hasAfter(int i, String text) {
    return tokens.subList(i + 1, tokens.size()).stream().anyMatch(token -> token.is(text));
  }

  private boolean hasWordAfter(int i) {
    return tokens.subList(i + 1, tokens.size()).stream()
        .anyMatch(token -> token.isWord() && !Vocabulary.isKeyword(token.text()));
  }

  private Token at(int i) {
    return i >= 0 && i < tokens.size() ? tokens.get(i) : Token.NONE;
  }
}

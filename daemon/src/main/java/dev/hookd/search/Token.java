package dev.hookd.search;

import java.util.ArrayList;
import java.util.List;

/**
 * A word or a sign of a sketch.
 *
 * @param spaceBefore whether white space comes before it
 * @param edgeBefore whether the pattern says that no name runs into it
 */
record Token(String text, boolean spaceBefore, boolean edgeBefore) {
  static final Token NONE = new Token("", false, false);

  /** Splits a sketch. The last token is an empty one, which tells what follows the others. */
  static List<Token> split(String sketch) {
    List<Token> tokens = new ArrayList<>();
    boolean space = false;
    boolean edge = false;
    int at = 0;
    while (at < sketch.length()) {
      int c = sketch.codePointAt(at);
      int end = at + Character.charCount(c);
      if (c == Sketches.EDGE) {
        edge = true;
      } else if (Character.isWhitespace(c)) {
        space = true;
      } else {
        while (isNamePart(c) && end < sketch.length() && isNamePart(sketch.codePointAt(end))) {
          end += Character.charCount(sketch.codePointAt(end));
        }
        end += sketch.startsWith("::", at) || sketch.startsWith("->", at) ? 1 : 0;
        tokens.add(new Token(sketch.substring(at, end), space, edge));
        space = false;
        edge = false;
      }
      at = end;
    }
    tokens.add(new Token("", space, edge));
    return tokens;
  }

  private static boolean isNamePart(int c) {
    return Character.isJavaIdentifierPart(c) && !Character.isIdentifierIgnorable(c);
  }

  boolean is(String other) {
    return text.equals(other);
  }

  boolean isEnd() {
    return text.isEmpty();
  }

  /** Whether nothing parts it from the token before. */
  boolean isJoined() {
    return !spaceBefore && !edgeBefore && !isEnd();
  }

  boolean isWord() {
    return !isEnd()
        && Character.isJavaIdentifierStart(text.codePointAt(0))
        && text.codePoints().anyMatch(Character::isLetter);
  }

  boolean isGap() {
    return !isEnd() && text.charAt(0) == Sketches.GAP;
  }

  boolean isLetters() {
    return !isEnd() && text.charAt(0) == Sketches.LETTERS;
  }

  boolean isQuote() {
    return is("\"") || is("'") || is("`");
  }

  boolean isAccessor() {
    return is(".") || is("::") || is("->") || (is("#") && isJoined());
  }

  /** Whether only a programmer would spell it so: {@code aB}, {@code a_b}, {@code ABc}. */
  boolean looksLikeCode() {
    boolean lower = false;
    boolean innerUpper = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '_' || c == '$') {
        return true;
      }
      lower |= Character.isLowerCase(c);
      innerUpper |= i > 0 && Character.isUpperCase(c);
    }
    return lower && innerUpper;
  }

  boolean isCapitalised() {
    return text.length() > 1
        && Character.isUpperCase(text.charAt(0))
        && text.chars().anyMatch(Character::isLowerCase);
  }
}

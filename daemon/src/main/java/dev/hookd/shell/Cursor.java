package dev.hookd.shell;

/** A position in a command's text, which only moves forward, and the depth of nesting there. */
final class Cursor {
  static final int MAX_DEPTH = 48;
  static final char END = '\0';

  final String text;
  int position;
  int depth;

  Cursor(String text, int depth) {
    this.text = text;
    this.depth = depth;
  }

  boolean atEnd() {
    return position >= text.length();
  }

  char peek() {
    return peek(0);
  }

  char peek(int ahead) {
    return position + ahead < text.length() ? text.charAt(position + ahead) : END;
  }

  char next() {
    return text.charAt(position++);
  }

  boolean at(String expected) {
    return text.startsWith(expected, position);
  }

  boolean take(String expected) {
    boolean found = at(expected);
    if (found) {
      position += expected.length();
    }
    return found;
  }

  /** Whether this reserved word stands here, unquoted and whole. */
  boolean atWord(String word) {
    return at(word) && endsWord(peek(word.length()));
  }

  boolean takeWord(String word) {
    return atWord(word) && take(word);
  }

  /** Skips spaces, continued lines and a comment, but not the end of the line. */
  void skipBlanks() {
    while (true) {
      char c = peek();
      if (c == ' ' || c == '\t' || c == '\r') {
        position++;
      } else if (c == '#') {
        position = lineEnd();
      } else if (!take("\\\n") && !take("\\\r\n")) {
        return;
      }
    }
  }

  int lineEnd() {
    int end = text.indexOf('\n', position);
    return end < 0 ? text.length() : end;
  }

  /** Skips a bracketed run, such as arithmetic, that starts here. */
  void skipBalanced(char open, char close) {
    int unclosed = 0;
    do {
      if (atEnd()) {
        throw new UnreadableCommandException("a " + open + " is not closed");
      }
      char c = next();
      if (c == '\\' && !atEnd()) {
        position++;
      } else if (c == open) {
        unclosed++;
      } else if (c == close) {
        unclosed--;
      }
    } while (unclosed > 0);
  }

  /** The length of the variable name that starts here; 0 if there is none. */
  int nameLength() {
    int length = 0;
    while (isNameStart(peek(length)) || (length > 0 && isDigit(peek(length)))) {
      length++;
    }
    return length;
  }

  String take(int length) {
    position += length;
    return text.substring(position - length, position);
  }

  void descend() {
    if (++depth > MAX_DEPTH) {
      throw new UnreadableCommandException("it nests more than " + MAX_DEPTH + " deep");
    }
  }

  void ascend() {
    depth--;
  }

  static boolean endsWord(char c) {
    return switch (c) {
      case END, ' ', '\t', '\r', '\n', ';', '&', '|', '(', ')', '<', '>' -> true;
      default -> false;
    };
  }

  static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isNameStart(char c) {
    return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }
}

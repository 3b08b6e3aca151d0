package dev.hookd.calls;

import java.util.regex.Pattern;

/** Makes a repository's text safe to show: one line, of bounded length, with nothing hidden. */
public final class Plain {
  private static final int NAME_LENGTH = 120;
  private static final int CODE_LENGTH = 160;
  private static final int LEAD_IN = 60;
  private static final String GAP = "...";

  /** With other brackets it would be another operator. */
  private static final Pattern OPERATOR =
      Pattern.compile("(?:[\\w.]*\\.)?(?:operator ?)?[<>=-]{1,3}(?:\\([^<>]*\\))?");

  private Plain() {}

  /** Without characters that break a line, steer a terminal, reorder text or cannot be seen. */
  public static String clean(String text) {
    if (isPrintableAscii(text)) {
      return text;
    }
    var clean = new StringBuilder(text.length());
    text.codePoints()
        .map(c -> c == '\t' || c == '\n' ? ' ' : c)
        .filter(Plain::isVisible)
        .forEach(clean::appendCodePoint);
    return clean.toString();
  }

  /** A line of code as its file has it, but with what {@link #clean} would drop spelled out. */
  public static String verbatim(String line) {
    var shown = new StringBuilder(line.length());
    line.codePoints()
        .forEach(
            c ->
                shown.append(
                    c == '\t' || isVisible(c) ? Character.toString(c) : "\\u{%x}".formatted(c)));
    return shown.toString();
  }

  /** A name among an answer's own words, where some hosts would escape angle brackets. */
  public static String name(String text) {
    String name = cut(text, NAME_LENGTH);
    boolean hasBrackets = name.indexOf('<') >= 0 || name.indexOf('>') >= 0;
    return hasBrackets && !OPERATOR.matcher(name).matches()
        ? name.replace('<', '[').replace('>', ']')
        : name;
  }

  public static String cut(String text, int length) {
    return window(clean(text), 0, length);
  }

  /** A line of code. If it is too long, the part that holds the name is kept. */
  public static String code(String line, String name) {
    String text = clean(line).strip();
    int at = text.indexOf(name);
    boolean beyondTheCut = text.length() > CODE_LENGTH && at > CODE_LENGTH - LEAD_IN;
    return window(text, beyondTheCut ? at - LEAD_IN : 0, CODE_LENGTH);
  }

  /** "1 call", "2 calls". */
  public static String count(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Where the name stands in the text as a whole word, from an index on; or -1. */
  public static int indexOfWord(String text, String name, int from) {
    int at = name.isEmpty() ? -1 : text.indexOf(name, from);
    while (at >= 0 && (isWordPart(text, at - 1) || isWordPart(text, at + name.length()))) {
      at = text.indexOf(name, at + 1);
    }
    return at;
  }

  private static boolean isWordPart(String text, int index) {
    return index >= 0
        && index < text.length()
        && (Character.isLetterOrDigit(text.charAt(index)) || text.charAt(index) == '_');
  }

  private static String window(String text, int from, int length) {
    int start = boundary(text, from);
    int end = boundary(text, Math.min(text.length(), start + length));
    return (start > 0 ? GAP : "") + text.substring(start, end) + (end < text.length() ? GAP : "");
  }

  /** Never between the two halves of one character. */
  private static int boundary(String text, int index) {
    return index < text.length() && Character.isLowSurrogate(text.charAt(index))
        ? index - 1
        : index;
  }

  private static boolean isPrintableAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
        return false;
      }
    }
    return true;
  }

  private static boolean isVisible(int codePoint) {
    int type = Character.getType(codePoint);
    return type != Character.CONTROL
        && type != Character.FORMAT
        && type != Character.LINE_SEPARATOR
        && type != Character.PARAGRAPH_SEPARATOR
        && type != Character.SURROGATE;
  }
}

package dev.hookd.host;

/** Takes hosts' wrapping off a tool's output. */
final class Texts {
  /** A longer heading is no path, and is not copied onto each line under it. */
  static final int MAX_PATH = 1024;

  private Texts() {}

  /** What follows the first such mark; all of the text if there is none. */
  static String after(String text, String mark) {
    int at = text.indexOf(mark);
    return at < 0 ? text : text.substring(at + mark.length());
  }

  /** What comes before the last such mark; all of the text if there is none. */
  static String before(String text, String mark) {
    int at = text.lastIndexOf(mark);
    return at < 0 ? text : text.substring(0, at);
  }

  /** Drops the line that a cut tore, which holds this mark. */
  static String withoutLineOf(String text, String mark) {
    int at = text.indexOf(mark);
    if (at < 0) {
      return text;
    }
    int end = text.indexOf('\n', at);
    return text.substring(0, text.lastIndexOf('\n', at) + 1)
        + (end < 0 ? "" : text.substring(end + 1));
  }
}

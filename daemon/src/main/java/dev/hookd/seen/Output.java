package dev.hookd.seen;

/**
 * A tool's output as the model got it, without the host's own wrapping and laid out as grep would.
 *
 * @param cut whether the host left some of it out
 * @param delivered false if the model may not have been shown this text at all
 */
public record Output(String text, boolean cut, boolean delivered) {
  /** The hook is not told what the tool found. */
  public static final Output HIDDEN = new Output("", true, false);

  public static Output whole(String text) {
    return new Output(text, false, true);
  }

  public static Output cut(String text) {
    return new Output(text, true, true);
  }

  /** The whole lines among the first and last so many characters, if the text passes the limit. */
  public static Output endsOf(String text, int limit, int head, int tail) {
    if (text.length() <= limit) {
      return whole(text);
    }
    int tailStart = text.indexOf('\n', text.length() - tail);
    return cut(
        text.substring(0, text.lastIndexOf('\n', head) + 1)
            + (tailStart < 0 ? "" : text.substring(tailStart + 1)));
  }
}

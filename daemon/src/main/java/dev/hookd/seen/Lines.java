package dev.hookd.seen;

/** Small scans of one line of output. */
final class Lines {
  private static final char ESCAPE = 0x1b;
  private static final char BELL = 0x07;

  private Lines() {}

  /** How many digits stand at this index; 0 if they are too many for a line number. */
  static int digitsAt(String line, int start) {
    int end = start;
    while (end < line.length() && line.charAt(end) >= '0' && line.charAt(end) <= '9') {
      if (++end - start > 9) {
        return 0;
      }
    }
    return end - start;
  }

  /** Whether digits stand at this index, and then this sign. */
  static boolean hasNumberAt(String line, int start, char sign) {
    int end = start + digitsAt(line, start);
    return end > start && end < line.length() && line.charAt(end) == sign;
  }

  static int numberAt(String line, int start) {
    return Integer.parseInt(line, start, start + digitsAt(line, start), 10);
  }

  /** Where the file extension that follows this dot ends; -1 if none follows. */
  static int extensionEnd(String line, int dot) {
    int end = dot + 1;
    if (end == line.length() || !Character.isLetter(line.charAt(end))) {
      return -1;
    }
    while (end < line.length() && Character.isLetterOrDigit(line.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Takes out a terminal's colour codes and hyperlinks. */
  static String withoutColours(String line) {
    if (line.indexOf(ESCAPE) < 0) {
      return line;
    }
    StringBuilder plain = new StringBuilder(line.length());
    int at = 0;
    while (at < line.length()) {
      char c = line.charAt(at++);
      if (c != ESCAPE) {
        plain.append(c);
      } else if (line.startsWith("[", at)) {
        do {
          at++;
        } while (at < line.length() && line.charAt(at) < '@');
        at++;
      } else if (line.startsWith("]", at)) {
        while (at < line.length() && line.charAt(at) != BELL && line.charAt(at) != ESCAPE) {
          at++;
        }
        at += at < line.length() && line.charAt(at) == BELL ? 1 : 0;
      } else {
        at++;
      }
    }
    return plain.toString();
  }
}

package dev.hookd.builder.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hookd.bytes.ByteSearch;
import java.util.regex.Pattern;

/** The lines that git leaves around the sides of a conflict. */
final class MergeMarkers {
  private static final int LENGTH = 7;
  private static final Pattern MARKER =
      Pattern.compile("^(?:[<|>]{7} [^\\n]*|={7}\\r?)$", Pattern.MULTILINE | Pattern.UNIX_LINES);

  private MergeMarkers() {}

  static boolean areIn(byte[] utf8) {
    return startsALine(utf8, '<') && startsALine(utf8, '>');
  }

  /** A parser takes a marker for the start of a declaration, and so loses the call behind it. */
  static byte[] blanked(byte[] utf8) {
    return MARKER.matcher(new String(utf8, ISO_8859_1)).replaceAll("").getBytes(ISO_8859_1);
  }

  /** A marker is too long to fit between the bytes that are looked at. */
  private static boolean startsALine(byte[] text, char mark) {
    for (int at = 0; at < text.length; at += LENGTH) {
      for (int start = at; start >= 0 && at - start < LENGTH && text[start] == mark; start--) {
        if ((start == 0 || text[start - 1] == '\n')
            && start + LENGTH < text.length
            && ByteSearch.count(text, mark, start, start + LENGTH) == LENGTH) {
          return true;
        }
      }
    }
    return false;
  }
}

package dev.hookd.install;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;

/**
 * How a file's bytes stand for its text, chosen so that the text gives the same bytes back. All
 * that hookd adds is ASCII, so Latin-1 serves for any other encoding that extends ASCII.
 *
 * @param mark the byte order mark, or empty
 */
record Encoding(Charset charset, String mark) {
  private static final String BOM = "\uFEFF";

  static Encoding of(byte[] bytes) {
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      String text = new String(bytes, charset);
      boolean marked = text.startsWith(BOM);
      if ((marked || charset.equals(UTF_8)) && Arrays.equals(bytes, text.getBytes(charset))) {
        return new Encoding(charset, marked ? BOM : "");
      }
    }
    String markAsLatin1 = new String(BOM.getBytes(UTF_8), ISO_8859_1);
    boolean marked = new String(bytes, ISO_8859_1).startsWith(markAsLatin1);
    return new Encoding(ISO_8859_1, marked ? markAsLatin1 : "");
  }

  String decode(byte[] bytes) {
    return new String(bytes, charset).substring(mark.length());
  }

  byte[] encode(String text) {
    return (mark + text).getBytes(charset);
  }

  /** The line end that a text uses. */
  static String lineEnd(String text) {
    int feed = text.indexOf('\n');
    if (feed < 0) {
      return text.contains("\r") ? "\r" : "\n";
    }
    return text.startsWith("\r", feed - 1) ? "\r\n" : "\n";
  }
}

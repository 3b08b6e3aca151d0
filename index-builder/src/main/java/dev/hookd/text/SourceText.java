package dev.hookd.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.ErrorReportConfiguration;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.io.ContentReference;
import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.core.json.ByteSourceJsonBootstrapper;
import com.fasterxml.jackson.core.util.BufferRecycler;
import dev.hookd.bytes.ByteSearch;
import java.io.IOException;
import java.io.StringWriter;

/**
 * Turns a file's bytes into text. The builder and the notes both read through here, so they agree
 * on names and line numbers.
 *
 * <p>Unicode is decoded, and no other charset is guessed at: statistical detectors mistake short
 * UTF-8 files for others. The ASCII in any file, and so nearly all of its code, reads the same.
 */
public final class SourceText {
  /** Larger files are not parsed or quoted. */
  public static final int MAX_BYTES = 8 << 20;

  /** Stands for bytes that did not decode. It is a letter, so a name that has it stays one name. */
  private static final char UNDECODED = 'ʔ';

  private static final int SNIFFED_BYTES = 4096;

  private SourceText() {}

  public static String decode(byte[] raw) {
    return new String(toUtf8(raw), UTF_8);
  }

  /** Valid UTF-8 without a byte order mark, in which every line ends with a line feed. */
  public static byte[] toUtf8(byte[] raw) {
    byte[] text = isPlainUtf8(raw) ? raw : recode(raw);
    return ByteSearch.contains(text, '\n') || !ByteSearch.contains(text, '\r')
        ? text
        : new String(text, UTF_8).replace('\r', '\n').getBytes(UTF_8);
  }

  /** Whether a line reads as its author wrote it, and so may be quoted. */
  public static boolean isDecoded(String line) {
    return line.indexOf(UNDECODED) < 0;
  }

  /** Whether recoded text is data, whatever its ending: a video's can be ".ts". */
  public static boolean isBinary(byte[] utf8) {
    int sniffed = Math.min(utf8.length, SNIFFED_BYTES);
    int controls = 0;
    for (int i = 0; i < sniffed; i++) {
      if (utf8[i] >= 0 && utf8[i] < '\t') {
        controls++;
      }
    }
    return controls > 2 && controls * 100 > sniffed;
  }

  /** Most files are, and a note has no time to copy each that it quotes. */
  private static boolean isPlainUtf8(byte[] raw) {
    if (ByteSearch.contains(raw, '\0')) {
      return false;
    }
    if (ByteSearch.nextNonAscii(raw, 0) == raw.length) {
      return true;
    }
    String text = new String(raw, UTF_8);
    return text.charAt(0) != '\ufeff' && text.indexOf('\ufffd') < 0;
  }

  /** Jackson's reader takes UTF-8, UTF-16 and UTF-32, with or without a byte order mark. */
  private static byte[] recode(byte[] raw) {
    var context =
        new IOContext(
            StreamReadConstraints.defaults(),
            StreamWriteConstraints.defaults(),
            ErrorReportConfiguration.defaults(),
            new BufferRecycler(),
            ContentReference.unknown(),
            false);
    var source = new ByteSourceJsonBootstrapper(context, raw, 0, raw.length);
    var text = new StringWriter(raw.length);
    try {
      source.detectEncoding();
      source.constructReader().transferTo(text);
    } catch (IOException binaryData) {
      return new String(raw, UTF_8).getBytes(UTF_8);
    }
    return text.toString().replace('\ufffd', UNDECODED).getBytes(UTF_8);
  }
}

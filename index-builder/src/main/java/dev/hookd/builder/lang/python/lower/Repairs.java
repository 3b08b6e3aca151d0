package dev.hookd.builder.lang.python.lower;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Blanks out the newest syntax, which the grammar rejects and which decides no binding. */
public final class Repairs {
  private static final Pattern LAZY_IMPORT =
      Pattern.compile("(?m)^[ \\t]*+(lazy[ \\t]++)(import|from)\\b");
  private static final Pattern TYPE_PARAMETERS =
      Pattern.compile("(?m)^[ \\t]*+(?:class|type|def|async[ \\t]++def)[ \\t]++\\w++\\[");

  private Repairs() {}

  public static Optional<byte[]> of(byte[] source) {
    // One character for each byte, so that offsets in the text are offsets in the source.
    String text = new String(source, StandardCharsets.ISO_8859_1);
    byte[] repaired = source.clone();
    for (Matcher lazy = LAZY_IMPORT.matcher(text); lazy.find(); ) {
      // The keyword moves to the front, which keeps the line's indentation.
      Arrays.fill(repaired, lazy.start(1), lazy.end(), (byte) ' ');
      System.arraycopy(source, lazy.start(2), repaired, lazy.start(1), lazy.group(2).length());
    }
    Matcher list = TYPE_PARAMETERS.matcher(text);
    for (int from = 0; list.find(from); ) {
      from = blankDefaults(repaired, list.end());
    }
    return Arrays.equals(repaired, source) ? Optional.empty() : Optional.of(repaired);
  }

  /** Blanks each {@code = default} in a list of type parameters, and gives the list's end. */
  private static int blankDefaults(byte[] text, int start) {
    boolean inDefault = false;
    int depth = 0;
    for (int at = start; at < text.length; at++) {
      byte next = text[at];
      depth += (next == '[' || next == '(') ? 1 : (next == ']' || next == ')') ? -1 : 0;
      if (depth < 0) {
        return at;
      }
      if (depth == 0 && (next == '=' || next == ',')) {
        inDefault = next == '=';
      }
      if (inDefault && next != '\n') {
        text[at] = ' ';
      }
    }
    return text.length;
  }
}

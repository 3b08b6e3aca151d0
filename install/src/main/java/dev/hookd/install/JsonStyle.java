package dev.hookd.install;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HexFormat;

/**
 * Writes JSON the way that a file's author does.
 *
 * @param step one level of indentation
 * @param space what follows a colon, and a comma within a line
 * @param spread whether members get lines of their own
 */
record JsonStyle(String lineEnd, String step, String space, boolean spread) {
  static JsonStyle of(String text, JsonSpan root) {
    String lineEnd = Encoding.lineEnd(text);
    if (root.children().isEmpty()) {
      return new JsonStyle(lineEnd, "  ", " ", true);
    }
    JsonSpan first = root.children().get(0);
    boolean spread = startsLine(text, first.keyStart());
    return new JsonStyle(
        lineEnd,
        spread ? indentAt(text, first.keyStart()) : "  ",
        text.charAt(first.start() - 1) == ':' ? "" : " ",
        spread);
  }

  JsonStyle spread(boolean overLines) {
    return new JsonStyle(lineEnd, step, space, overLines);
  }

  /** What goes before a member at this indentation, after its comma if it has one. */
  String gap(String indent, boolean afterComma) {
    if (spread) {
      return lineEnd + indent;
    }
    return afterComma ? space : "";
  }

  String member(String key, JsonNode value, String indent) {
    return quote(key) + ":" + space + value(value, indent);
  }

  String value(JsonNode value, String indent) {
    if (!value.isContainerNode()) {
      return value.isTextual() ? quote(value.asText()) : value.toString();
    }
    String inner = indent + step;
    var parts = new ArrayList<String>();
    if (value.isObject()) {
      value.properties().forEach(each -> parts.add(member(each.getKey(), each.getValue(), inner)));
    } else {
      value.forEach(each -> parts.add(value(each, inner)));
    }
    String body =
        gap(inner, false) + String.join("," + gap(inner, true), parts) + gap(indent, false);
    return value.isObject() ? "{" + body + "}" : "[" + body + "]";
  }

  /** A JSON string in ASCII, which is safe in any file's encoding. */
  static String quote(String text) {
    var quoted = new StringBuilder("\"");
    for (char c : JsonStringEncoder.getInstance().quoteAsString(text)) {
      quoted.append(c < 127 ? String.valueOf(c) : "\\u" + HexFormat.of().toHexDigits(c));
    }
    return quoted.append('"').toString();
  }

  static boolean startsLine(String text, int offset) {
    return text.substring(lineStart(text, offset), offset).isBlank();
  }

  /** The indentation of the line that holds an offset. */
  static String indentAt(String text, int offset) {
    String line = text.substring(lineStart(text, offset), offset);
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  private static int lineStart(String text, int offset) {
    return Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  }
}

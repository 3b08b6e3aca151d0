package dev.hookd.install;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Adds values to a JSON text, and removes them, by splicing: every other character stays. A removal
 * takes the white space before the value and one comma, which is just what an addition brings.
 */
final class JsonEditor {
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\r\\n]*");

  private final boolean trailingCommas;
  private final Receipt receipt;
  private String text;
  private JsonSpan root;

  JsonEditor(Path file, String original, Receipt receipt) throws SettingsException {
    // Only OpenCode reads past a trailing comma. Other hosts would ignore the file, hooks and all.
    this.trailingCommas = String.valueOf(file.getFileName()).startsWith("opencode.json");
    this.receipt = receipt;
    this.text = original;
    this.root = JsonSpan.parse(original.isEmpty() ? "{}" : original, trailingCommas);
  }

  String text() {
    return text;
  }

  JsonSpan root() {
    return root;
  }

  /** Adds a member that is not there yet, and any objects that lead to it. */
  void put(List<String> path, JsonNode value) throws SettingsException {
    List<String> parentPath = parentOf(path);
    String key = path.get(path.size() - 1);
    receipt.forget(pointer(path));
    if (text.isEmpty() && parentPath.isEmpty()) {
      receipt.forget(pointer(parentPath));
      var style = JsonStyle.of(text, root);
      splice(0, 0, style.value(objectOf(key, value), "") + style.lineEnd());
    } else if (root.at(parentPath).isEmpty()) {
      put(parentPath, objectOf(key, value));
    } else {
      insert(parentPath, require(parentPath, JsonToken.START_OBJECT), key, value);
    }
  }

  /** Adds an element to the end of an array, which is made if need be. */
  void append(List<String> path, JsonNode element) throws SettingsException {
    if (root.at(path).isEmpty()) {
      put(path, JsonNodeFactory.instance.arrayNode().add(element));
    } else {
      insert(path, require(path, JsonToken.START_ARRAY), "", element);
    }
  }

  /** Removes a value, and whatever held nothing else and was not there before install. */
  void remove(List<String> path) throws SettingsException {
    List<String> parentPath = parentOf(path);
    cut(root.at(parentPath).orElseThrow(), root.at(path).orElseThrow());
    JsonSpan parent = root.at(parentPath).orElseThrow();
    if (!interior(parent).isBlank()) {
      return;
    }
    Optional<String> before = receipt.take(pointer(parentPath)).filter(String::isBlank);
    if (before.isEmpty() && !parentPath.isEmpty()) {
      remove(parentPath);
    } else if (before.isEmpty() && text.strip().length() == parent.end() - parent.start()) {
      splice(0, text.length(), "");
    } else {
      splice(parent.start() + 1, parent.end() - 1, before.orElse(""));
    }
  }

  private JsonSpan require(List<String> path, JsonToken kind) throws SettingsException {
    JsonSpan found = root.at(path).orElseThrow();
    if (found.kind() != kind) {
      String wanted = kind == JsonToken.START_OBJECT ? "an object" : "a list";
      throw SettingsException.atLine(found.line(), '"' + found.key() + "\" is not " + wanted);
    }
    return found;
  }

  private void insert(List<String> path, JsonSpan parent, String key, JsonNode value)
      throws SettingsException {
    List<JsonSpan> siblings = parent.children();
    JsonSpan last = siblings.isEmpty() ? null : siblings.get(siblings.size() - 1);
    int tailStart = last == null ? parent.start() + 1 : last.end();
    String tail = text.substring(tailStart, parent.end() - 1);

    JsonStyle style = JsonStyle.of(text, root);
    String outer = JsonStyle.indentAt(text, parent.start());
    String indent = outer + style.step();
    if (last != null) {
      style = style.spread(JsonStyle.startsLine(text, last.keyStart()));
      indent = JsonStyle.indentAt(text, last.keyStart());
    }
    if (endsInLineComment(tail)) {
      style = style.spread(true);
    }
    String added =
        style.gap(indent, last != null)
            + (parent.isObject() ? style.member(key, value, indent) : style.value(value, indent));

    if (last == null && tail.isBlank()) {
      receipt.record(pointer(path), tail);
      splice(tailStart, parent.end() - 1, added + style.gap(outer, false));
      return;
    }
    // Comments after the last value stay with it, so the new one goes behind them.
    String comments = tail.stripTrailing();
    String replacement;
    if (last == null) {
      replacement = comments + added;
    } else if (commaAfter(last) >= 0) {
      replacement = comments + added + ",";
    } else {
      replacement = "," + comments + added;
    }
    splice(tailStart, tailStart + comments.length(), replacement);
  }

  private void cut(JsonSpan parent, JsonSpan child) throws SettingsException {
    int index = parent.children().indexOf(child);
    JsonSpan previous = index == 0 ? null : parent.children().get(index - 1);
    int gapStart = previous == null ? parent.start() + 1 : previous.end();
    String before = text.substring(gapStart, child.keyStart()).stripTrailing();
    String space = text.substring(gapStart + before.length(), child.keyStart());
    String after = text.substring(child.end());

    if (commaAfter(child) >= 0) {
      after = without(after, commaAfter(child) - child.end());
    } else if (previous != null) {
      before = without(before, commaAfter(previous) - gapStart);
    }
    // The space stays if a line comment would otherwise swallow what follows.
    boolean endsComment =
        endsInLineComment(before) && !after.lines().findFirst().orElse("").isBlank();
    splice(gapStart, text.length(), before + (endsComment ? space : "") + after);
  }

  /** Of the text between two values. */
  private static boolean endsInLineComment(String gap) {
    int end = gap.stripTrailing().length();
    return COMMENT
        .matcher(gap)
        .results()
        .anyMatch(c -> c.end() >= end && c.group().startsWith("//"));
  }

  /** The offset of the comma that follows a value, past any comments, or -1. */
  private int commaAfter(JsonSpan value) {
    var comment = COMMENT.matcher(text);
    int at = value.end();
    while (",]}".indexOf(text.charAt(at)) < 0) {
      at = comment.region(at, text.length()).lookingAt() ? comment.end() : at + 1;
    }
    return text.charAt(at) == ',' ? at : -1;
  }

  /** Reading the result again also makes sure that no edit ever leaves a broken file. */
  private void splice(int start, int end, String replacement) throws SettingsException {
    text = text.substring(0, start) + replacement + text.substring(end);
    root = JsonSpan.parse(text.isEmpty() ? "{}" : text, trailingCommas);
  }

  private String interior(JsonSpan container) {
    return text.substring(container.start() + 1, container.end() - 1);
  }

  private static String without(String text, int offset) {
    return text.substring(0, offset) + text.substring(offset + 1);
  }

  private static JsonNode objectOf(String key, JsonNode value) {
    return JsonNodeFactory.instance.objectNode().set(key, value);
  }

  private static List<String> parentOf(List<String> path) {
    return path.subList(0, path.size() - 1);
  }

  private static String pointer(List<String> path) {
    return path.stream()
        .map(key -> "/" + key.replace("~", "~0").replace("/", "~1"))
        .collect(Collectors.joining());
  }
}

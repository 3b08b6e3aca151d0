package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;

/**
 * Hooks that a host runs before it reads a file. They are programs, so there is no telling which
 * files they refuse.
 */
final class ReadHooks {
  private static final List<String> EVENTS =
      List.of("PreToolUse", "preToolUse", "BeforeTool", "beforeReadFile");
  private static final List<String> READERS = List.of("Read", "ReadFile", "read_file", "view");

  private ReadHooks() {}

  static void add(Survey.Settings settings, Survey survey) {
    JsonNode hooks = settings.content().path("hooks");
    for (String event : EVENTS) {
      // A plugin's manifest may have a list of such tables.
      if (hooks.findValues(event).stream()
          .flatMap(JsonNode::valueStream)
          .anyMatch(ReadHooks::guards)) {
        survey.cannotSee("a " + event + " hook of " + settings.name());
      }
    }
  }

  /** An entry is one hook, or a group of them. */
  private static boolean guards(JsonNode entry) {
    Stream<JsonNode> hooks =
        entry.has("hooks") ? entry.path("hooks").valueStream() : Stream.of(entry);
    return hooks.anyMatch(ReadHooks::canRefuse) && isForReading(entry.path("matcher").asText());
  }

  private static boolean canRefuse(JsonNode hook) {
    return !hook.path("async").asBoolean()
        && isForReading(hook.path("if").asText().split("\\(", 2)[0]);
  }

  private static boolean isForReading(String matcher) {
    String pattern = matcher.replaceAll("\\s*+[,|]\\s*+", "|");
    return pattern.equals("*")
        || READERS.stream().anyMatch(tool -> RationedText.search(tool, pattern).orElse(true));
  }
}

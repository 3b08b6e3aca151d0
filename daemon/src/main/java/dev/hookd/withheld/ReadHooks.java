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

  /** A matcher that takes even this takes every tool. */
  private static final String NO_TOOL = "0";

  private ReadHooks() {}

  /**
   * A hook on every tool is mostly a logger, and so counts only for the hosts that run it. One that
   * is aimed at reads counts for all.
   */
  static void add(Survey.Settings settings, List<String> runBy, Survey survey) {
    JsonNode hooks = settings.content().path("hooks");
    for (String event : EVENTS) {
      // A plugin's manifest may have a list of such tables.
      if (hooks.findValues(event).stream()
          .flatMap(JsonNode::valueStream)
          .flatMap(ReadHooks::guardsIn)
          .anyMatch(guard -> guard.isAimed(event) || AskingHost.mayBeAmong(runBy, survey))) {
        survey.cannotSee("a " + event + " hook of " + settings.name());
      }
    }
  }

  /** A hook that can refuse a read, by its two patterns for the tool's name. */
  private record Guard(String matcher, String condition) {
    boolean takes(String tool) {
      return matches(matcher, tool) && matches(condition, tool);
    }

    boolean isAimed(String event) {
      return event.equals("beforeReadFile") || !takes(NO_TOOL);
    }
  }

  /** An entry is one hook, or a group of them. */
  private static Stream<Guard> guardsIn(JsonNode entry) {
    Stream<JsonNode> hooks =
        entry.has("hooks") ? entry.path("hooks").valueStream() : Stream.of(entry);
    return hooks
        .filter(hook -> !hook.path("async").asBoolean())
        .map(hook -> hook.path("if").asText().split("\\(", 2)[0])
        .map(condition -> new Guard(entry.path("matcher").asText(), condition))
        .filter(guard -> READERS.stream().anyMatch(guard::takes));
  }

  private static boolean matches(String matcher, String tool) {
    String pattern = matcher.replaceAll("\\s*+[,|]\\s*+", "|");
    return pattern.equals("*") || RationedText.search(tool, pattern).orElse(true);
  }
}

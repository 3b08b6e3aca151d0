package dev.hookd.benchmark.trials;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code claude -p}, which reports its own cost and stops at a budget. */
final class ClaudeCode implements Client {
  private static final List<String> MESSAGE_TOKENS =
      List.of(
          "input_tokens",
          "cache_read_input_tokens",
          "cache_creation_input_tokens",
          "output_tokens");
  private static final List<String> MODEL_TOKENS =
      List.of("inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens", "outputTokens");

  @Override
  public List<String> arguments(Launch launch) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-p",
                launch.prompt(),
                "--output-format",
                "stream-json",
                "--verbose",
                "--setting-sources",
                "",
                "--strict-mcp-config",
                "--tools",
                "Bash,Read",
                "--allowedTools",
                "Bash",
                "--permission-mode",
                "acceptEdits",
                "--max-budget-usd",
                String.valueOf(launch.mostDollars())));
    if (!launch.hook().isEmpty()) {
      var handlers =
          List.of(
              Map.of(
                  "matcher",
                  "Bash",
                  "hooks",
                  List.of(Map.of("type", "command", "command", launch.hook()))));
      arguments.add("--settings");
      arguments.add(
          Study.JSON.writeValueAsString(
              Map.of("hooks", Map.of("PostToolUse", handlers, "PostToolUseFailure", handlers))));
    }
    if (!launch.model().isEmpty()) {
      arguments.addAll(List.of("--model", launch.model()));
    }
    return arguments;
  }

  @Override
  public Reading read(List<JsonNode> events, double seconds) {
    // Each block of a message is an event of its own, and repeats the message's usage.
    Map<String, Long> tokensByMessage = new HashMap<>();
    List<String> tools = new ArrayList<>();
    JsonNode result = Study.JSON.missingNode();
    for (JsonNode event : events) {
      if (event.path("type").asText().equals("result")) {
        result = event;
      } else if (event.path("type").asText().equals("assistant")) {
        tokensByMessage.put(
            event.at("/message/id").asText(), sum(event.at("/message/usage"), MESSAGE_TOKENS));
        for (JsonNode block : event.at("/message/content")) {
          if (block.path("type").asText().equals("tool_use")) {
            tools.add(block.path("name").asText());
          }
        }
      }
    }
    long reported = 0;
    for (JsonNode model : result.path("modelUsage")) {
      reported += sum(model, MODEL_TOKENS);
    }
    long tokens =
        Math.max(reported, tokensByMessage.values().stream().mapToLong(Long::longValue).sum());
    var outcome =
        new Outcome(
            tokens,
            tools.size(),
            0,
            result.path("duration_ms").asDouble(seconds * 1000) / 1000,
            result.path("total_cost_usd").asDouble(),
            result.path("result").asText(),
            failure(result));
    return new Reading(outcome, Collections.frequency(tools, "Bash"));
  }

  private static String failure(JsonNode result) {
    if (result.isMissingNode()) {
      return "its events end with no result";
    }
    return result.path("is_error").asBoolean()
        ? result.path("result").asText(result.path("subtype").asText("error"))
        : "";
  }

  private static long sum(JsonNode usage, List<String> fields) {
    return fields.stream().mapToLong(field -> usage.path(field).asLong()).sum();
  }
}

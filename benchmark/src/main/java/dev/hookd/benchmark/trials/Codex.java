package dev.hookd.benchmark.trials;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** {@code codex exec}, which reports tokens once, at the end, and no cost. */
record Codex(double dollarsPerMillionTokens) implements Client {
  /** No flag leaves these out, and they would run in every arm without having been approved. */
  static void refuseUserHooks(Map<String, String> environment) throws IOException {
    Path home =
        Path.of(environment.getOrDefault("CODEX_HOME", environment.get("HOME") + "/.codex"));
    if (Files.exists(home.resolve("hooks.json"))) {
      throw new IOException(
          home.resolve("hooks.json") + " would run in every arm; move it aside for the trials");
    }
  }

  @Override
  public List<String> arguments(Launch launch) throws IOException {
    List<String> arguments =
        new ArrayList<>(
            List.of("exec", "--json", "--ignore-user-config", "--sandbox", "read-only"));
    if (!launch.hook().isEmpty()) {
      // A JSON string is a TOML string too.
      String handler =
          "{type=\"command\",command=" + Study.JSON.writeValueAsString(launch.hook()) + "}";
      arguments.addAll(
          List.of(
              "--dangerously-bypass-hook-trust",
              "-c",
              "hooks.PostToolUse=[{matcher=\"Bash\",hooks=[" + handler + "]}]"));
    }
    if (!launch.model().isEmpty()) {
      arguments.addAll(List.of("--model", launch.model()));
    }
    arguments.add(launch.prompt());
    return arguments;
  }

  @Override
  public Reading read(List<JsonNode> events, double seconds) {
    long tokens = 0;
    int calls = 0;
    String answer = "";
    String failure = "its events end before the turn does";
    for (JsonNode event : events) {
      switch (event.path("type").asText()) {
        case "item.completed" -> {
          String type = event.at("/item/type").asText();
          if (type.equals("command_execution")) {
            calls++;
          } else if (type.equals("agent_message")) {
            answer = event.at("/item/text").asText();
          }
        }
        case "turn.completed" -> {
          // Its input count includes the cached tokens.
          tokens +=
              event.at("/usage/input_tokens").asLong() + event.at("/usage/output_tokens").asLong();
          failure = "";
        }
        case "turn.failed" -> failure = "the turn failed: " + event.at("/error/message").asText();
        default -> {}
      }
    }
    return new Reading(
        new Outcome(
            tokens, calls, 0, seconds, tokens * dollarsPerMillionTokens / 1e6, answer, failure),
        calls);
  }
}

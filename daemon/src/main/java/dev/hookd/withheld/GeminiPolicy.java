package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;

/** One rule of Gemini CLI's policy engine. Its pattern is sought in a call's arguments, as JSON. */
record GeminiPolicy(JsonNode rule) {
  private static final List<String> READERS = List.of("read_file", "read_many_files", "*");

  /** A rule for one mode or subagent counts only if it names files. */
  static boolean isAboutReading(JsonNode rule) {
    List<String> tools = Survey.texts(rule.path("toolName"));
    return (tools.isEmpty() || tools.stream().anyMatch(READERS::contains))
        && !(rule.has("mcpName") || rule.has("commandPrefix") || rule.has("commandRegex"))
        && (new GeminiPolicy(rule).namesFiles() || !(rule.has("modes") || rule.has("subagent")));
  }

  private boolean namesFiles() {
    return rule.has("argsPattern");
  }

  boolean withholds() {
    String decision = rule.path("decision").asText();
    return decision.equals("deny") || (decision.equals("ask_user") && namesFiles());
  }

  double rank() {
    return rule.path("priority").asInt() + (withholds() ? 0.5 : 0);
  }

  boolean matches(String path) {
    String arguments = "{\"file_path\":" + TextNode.valueOf(path) + "}";
    return RationedText.search(arguments, rule.path("argsPattern").asText()).orElse(withholds());
  }
}

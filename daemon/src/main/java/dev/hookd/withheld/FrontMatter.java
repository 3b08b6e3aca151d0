package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The rules at the head of an agent's or skill's Markdown file. The rest is not parsed, since a
 * description is often text that strict YAML refuses.
 */
final class FrontMatter {
  private static final String VALUE = "[\"']? *+:.*+(?:\\R(?![a-zA-Z]).*+)*+";
  private static final Pattern PERMISSIONS = Pattern.compile("(?m)^[\"']?permissions?" + VALUE);
  private static final Pattern DISALLOWED =
      Pattern.compile("(?m)^[\"']?disallowed-?[Tt]ools" + VALUE);
  private static final Pattern PATH_RULE =
      Pattern.compile("\\b\\w++\\(.{0,4096}?\\)(?![^\\s,\"'\\]])");

  private FrontMatter() {}

  static JsonNode permissions(String text) throws IOException {
    String entry = entry(PERMISSIONS, text);
    return entry.isEmpty() ? MissingNode.getInstance() : new YAMLMapper().readTree(entry);
  }

  /** Those that name files, in a list or in one line. */
  static List<String> disallowedTools(String text) {
    return PATH_RULE.matcher(entry(DISALLOWED, text)).results().map(MatchResult::group).toList();
  }

  private static String entry(Pattern key, String text) {
    String[] parts = text.split("(?m)^---\\s*$", 3);
    Matcher entry = key.matcher(parts.length == 3 && parts[0].isBlank() ? parts[1] : "");
    return entry.find() ? entry.group() : "";
  }
}

package dev.hookd.install;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** hookd as an MCP server in Codex's {@code config.toml}: one table, added at the end. */
record TomlServer(Path file, String program) implements Entry {
  /** Codex passes a server only the variables that it lists, and these say where the daemon is. */
  private static final String TABLE =
      """
      [mcp_servers.hookd]
      command = "%s"
      args = ["mcp"]
      env_vars = ["HOOKD_HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"]""";

  private static final Pattern OURS =
      Pattern.compile(
          "(?m)^\\[mcp_servers\\.hookd]\\R"
              + "command = \"((?:.*/)?hookd)\"\\R"
              + "args = \\[\"mcp\"]\\R"
              + "env_vars = \\[\"HOOKD_HOME\".*]$");

  @Override
  public String title() {
    return "the MCP server";
  }

  @Override
  public String add(String text, Receipt receipt) throws SettingsException {
    JsonNode settings = parse(text);
    Matcher ours = OURS.matcher(text);
    if (ours.find()) {
      return text.substring(0, ours.start(1)) + escapedProgram() + text.substring(ours.end(1));
    }
    if (settings.path("mcp_servers").has("hookd")) {
      return text;
    }
    String lineEnd = Encoding.lineEnd(text);
    String table = TABLE.replace("\n", lineEnd).replace("%s", escapedProgram());
    String added;
    if (text.isEmpty()) {
      added = table + lineEnd;
    } else if (text.endsWith(lineEnd)) {
      added = text + lineEnd + table + lineEnd;
    } else {
      added = text + lineEnd + lineEnd + table;
    }
    try {
      parse(added);
    } catch (SettingsException e) {
      throw new SettingsException("mcp_servers is written inline, so no table can be added to it");
    }
    return added;
  }

  @Override
  public String remove(String text, Receipt receipt) throws SettingsException {
    parse(text);
    Matcher ours = OURS.matcher(text);
    if (!ours.find() || ownKeys(text) != ownKeys(ours.group())) {
      return text;
    }
    String lineEnd = Encoding.lineEnd(text);
    String before = text.substring(0, ours.start());
    String after = text.substring(ours.end());
    if (after.startsWith(lineEnd)) {
      after = after.substring(lineEnd.length());
    } else {
      before = withoutEnd(before, lineEnd);
    }
    boolean blankLineBefore = before.endsWith(lineEnd + lineEnd) || ours.end() == text.length();
    return (blankLineBefore ? withoutEnd(before, lineEnd) : before) + after;
  }

  /** With keys of the user's, the table is theirs: without its heading they would join another. */
  private static int ownKeys(String text) throws SettingsException {
    return parse(text).path("mcp_servers").path("hookd").size();
  }

  private static String withoutEnd(String text, String end) {
    return text.endsWith(end) ? text.substring(0, text.length() - end.length()) : text;
  }

  private String escapedProgram() {
    return program
        .codePoints()
        .mapToObj(
            c ->
                c >= ' ' && c < 127 && c != '"' && c != '\\'
                    ? Character.toString(c)
                    : "\\U" + HexFormat.of().toHexDigits(c))
        .collect(Collectors.joining());
  }

  static JsonNode parse(String text) throws SettingsException {
    try {
      return new TomlMapper().readTree(text);
    } catch (JsonProcessingException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      throw SettingsException.atLine(line, "not valid TOML (" + e.getOriginalMessage() + ")");
    }
  }
}

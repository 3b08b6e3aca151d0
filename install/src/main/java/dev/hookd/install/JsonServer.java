package dev.hookd.install;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * hookd as an MCP server in a JSON file. One that the user wrote in another form, or has added to,
 * is theirs, and is left alone.
 *
 * @param path the keys that lead to it
 */
record JsonServer(Path file, List<String> path, JsonNode server) implements Entry {
  @Override
  public String title() {
    return "the MCP server";
  }

  @Override
  public String add(String text, Receipt receipt) throws SettingsException {
    var editor = new JsonEditor(file, text, receipt);
    Optional<JsonSpan> present = editor.root().at(path);
    if (present.isPresent()) {
      JsonNode command = server.path("command");
      String program = (command.isArray() ? command.path(0) : command).asText();
      if (!isOurs(present.get()) || commandLine(present.get()).get(0).equals(program)) {
        return text;
      }
      editor.remove(path);
    }
    editor.put(path, server);
    return editor.text();
  }

  @Override
  public String remove(String text, Receipt receipt) throws SettingsException {
    var editor = new JsonEditor(file, text, receipt);
    if (editor.root().at(path).filter(this::isOurs).isPresent()) {
      editor.remove(path);
    }
    return editor.text();
  }

  private boolean isOurs(JsonSpan present) {
    List<String> words = commandLine(present);
    Set<String> keys = Set.copyOf(present.children().stream().map(JsonSpan::key).toList());
    return keys.size() == server.size()
        && keys.stream().allMatch(server::has)
        && words.size() == 2
        && ("/" + words.get(0)).endsWith("/hookd")
        && words.get(1).equals("mcp");
  }

  private static List<String> commandLine(JsonSpan server) {
    var words = new ArrayList<>(List.of(server.textOf("command")));
    server.childrenOf("command").forEach(word -> words.add(word.scalar()));
    server.childrenOf("args").forEach(word -> words.add(word.scalar()));
    words.remove("");
    return words;
  }
}

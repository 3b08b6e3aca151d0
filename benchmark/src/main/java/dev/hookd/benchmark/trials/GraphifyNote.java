package dev.hookd.benchmark.trials;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The note of the graphify arm: every definition of the names searched for, its callers, and the
 * call lines that the search did not show. It reads hookd's graph, so the arms differ only in what
 * they say.
 */
final class GraphifyNote {
  private static final int MOST_CHARACTERS = 6_000;
  private static final int MOST_CODE = 160;
  private static final Set<String> CALL_KINDS = Set.of("call", "new", "super");

  private GraphifyNote() {}

  /** Empty if the payload is not that of a search for something defined. */
  static String after(Workspace workspace, Path copy, byte[] payload, String shown)
      throws IOException, InterruptedException {
    List<JsonNode> definitions = new ArrayList<>();
    for (JsonNode symbol :
        Study.JSON.readTree(workspace.client(copy, "explain", payload)).path("symbols")) {
      Process query =
          workspace
              .product()
              .command(copy, "hook-client", "note", symbol.asText(), "--json")
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      query.getOutputStream().close();
      byte[] found = query.getInputStream().readAllBytes();
      if (query.waitFor() == 0) {
        Study.JSON.readTree(found).path("definitions").forEach(definitions::add);
      }
    }
    return of(definitions, shown);
  }

  static String of(List<JsonNode> definitions, String shown) {
    List<String> rows = new ArrayList<>();
    for (JsonNode definition : new LinkedHashSet<>(definitions)) {
      rows.add(definition.path("name").asText() + " defined at " + place(definition));
      for (JsonNode call : definition.path("calls")) {
        if (call.path("confidence").asText().equals("exact")
            && CALL_KINDS.contains(call.path("kind").asText())
            && !call.hasNonNull("through")) {
          String code = call.path("code").asText("");
          String quote =
              shown.contains(code)
                  ? ""
                  : ": " + code.substring(0, Math.min(code.length(), MOST_CODE));
          rows.add("  called by " + call.path("caller").asText("") + " at " + place(call) + quote);
        }
      }
    }
    if (rows.isEmpty()) {
      return "";
    }
    var note = new StringBuilder("[code graph]");
    for (int i = 0; i < rows.size(); i++) {
      if (note.length() + rows.get(i).length() > MOST_CHARACTERS) {
        return note + "\n" + (rows.size() - i) + " more rows left out";
      }
      note.append('\n').append(rows.get(i));
    }
    return note.toString();
  }

  private static String place(JsonNode row) {
    return row.path("file").asText() + ":" + row.path("line").asInt();
  }
}

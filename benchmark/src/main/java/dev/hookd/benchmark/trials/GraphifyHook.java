package dev.hookd.benchmark.trials;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The hook that real clients run in the graphify arm. */
final class GraphifyHook {
  private GraphifyHook() {}

  /** Takes the study's folder and the trial's id, and the host's payload on standard input. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Plan plan = Study.open(Path.of(args[0])).plan();
    var workspace = new Workspace(plan);
    byte[] payload = System.in.readAllBytes();
    JsonNode event = Study.JSON.readTree(payload);
    JsonNode response = event.path("tool_response");
    String shown =
        response.isTextual()
            ? response.asText()
            : response.path("stdout").asText(event.path("error").asText());
    if (response.has("persistedOutputPath")) {
      shown = shown.substring(0, Math.min(shown.length(), Wrapper.PREVIEW));
    }
    String note =
        GraphifyNote.after(workspace, workspace.copy(plan.trial(args[1])), payload, shown);
    if (!note.isEmpty()) {
      var reply =
          Map.of(
              "hookEventName", event.path("hook_event_name").asText(), "additionalContext", note);
      System.out.writeBytes(Study.JSON.writeValueAsBytes(Map.of("hookSpecificOutput", reply)));
      System.out.flush();
    }
  }
}

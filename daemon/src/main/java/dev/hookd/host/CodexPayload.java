package dev.hookd.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.search.Reading;
import dev.hookd.search.Searches.Cwd;
import dev.hookd.seen.Output;
import java.nio.file.Path;

/** Codex CLI, which searches only through the shell. */
final class CodexPayload extends StandardPayload {
  CodexPayload(JsonNode json) {
    super(json);
  }

  @Override
  public Host host() {
    return Host.CODEX;
  }

  @Override
  public Reading read(Path cwd) {
    return tool.equals("Bash") ? Tools.shell(input, cwd, Cwd.AT_START) : Tools.other();
  }

  @Override
  public Output output(Reading reading) {
    String text = response.asText();
    boolean cut = text.startsWith("Warning: truncated output");
    if (cut) {
      text = Texts.withoutLineOf(Texts.after(text, "\n\n"), " truncated…");
    }
    boolean scripted = Json.text(json, "tool_use_id").startsWith("exec-");
    boolean delivered = !scripted || CodexScript.printsOutput(Json.text(json, "transcript_path"));
    return new Output(text, cut, delivered);
  }
}

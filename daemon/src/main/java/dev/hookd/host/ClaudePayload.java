package dev.hookd.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.search.Reading;
import dev.hookd.search.Search.Mode;
import dev.hookd.search.Searches.Cwd;
import dev.hookd.seen.Output;
import java.nio.file.Path;

/** Claude Code. Its hook gets more of a long output than its model does. */
final class ClaudePayload extends StandardPayload {
  /** A longer result is saved to a file, and the model gets a preview. */
  private static final int SHELL_LIMIT = 30_000;

  private static final int GREP_LIMIT = 20_000;
  private static final int PREVIEW = 2_000;

  /** The output of a command that failed loses its middle instead. */
  private static final int ERROR_LIMIT = 9_950;

  private static final int ERROR_END = 4_950;

  ClaudePayload(JsonNode json) {
    super(json);
  }

  @Override
  public Host host() {
    return Host.CLAUDE;
  }

  @Override
  public Reading read(Path cwd) {
    return switch (tool) {
      case "Bash" -> Tools.shell(input, cwd, wasReset() ? Cwd.AT_START : Cwd.AT_END);
      case "Grep" -> Tools.search(input, cwd, new Tools.Defaults(Mode.FILES, true, false));
      default -> Tools.other();
    };
  }

  private boolean wasReset() {
    return Json.text(response, "stderr").contains("Shell cwd was reset");
  }

  @Override
  public Output output(Reading reading) {
    if (tool.equals("Grep")) {
      return grepOutput();
    }
    if (!response.isObject()) {
      String error = Json.text(json, "error");
      return error.startsWith("Exit code")
          ? Output.endsOf(Texts.after(error + "\n", "\n"), ERROR_LIMIT, ERROR_END, ERROR_END)
          : Output.HIDDEN;
    }
    if (response.has("backgroundTaskId") || response.path("interrupted").asBoolean()) {
      return Output.HIDDEN;
    }
    int limit = response.has("persistedOutputPath") ? PREVIEW : SHELL_LIMIT;
    return Output.endsOf(Json.text(response, "stdout"), limit, PREVIEW, 0);
  }

  private Output grepOutput() {
    if (!response.isObject()) {
      return Output.HIDDEN;
    }
    String text = String.join("\n", Json.texts(response, "content", "filenames"));
    Output output = Output.endsOf(text, GREP_LIMIT, PREVIEW, 0);
    boolean paged = response.has("appliedLimit") || response.path("appliedOffset").asInt() > 0;
    return paged ? Output.cut(output.text()) : output;
  }
}

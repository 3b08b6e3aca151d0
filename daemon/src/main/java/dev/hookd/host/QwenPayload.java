package dev.hookd.host;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.search.Reading;
import dev.hookd.search.Search.Mode;
import dev.hookd.search.Searches.Cwd;
import dev.hookd.seen.Output;
import java.nio.file.Path;

/** Qwen Code. */
final class QwenPayload extends StandardPayload {
  /** A longer search result loses its middle after the hook has seen it. */
  private static final int SEARCH_LIMIT = 15_000;

  private static final int HEAD = 2_700;
  private static final int TAIL = 11_000;

  QwenPayload(JsonNode json) {
    super(json);
  }

  @Override
  public Host host() {
    return Host.QWEN;
  }

  @Override
  public Reading read(Path cwd) {
    return switch (tool) {
      case "run_shell_command" -> Tools.shell(input, cwd, Cwd.AT_START);
      case "grep_search" -> Tools.search(input, cwd, new Tools.Defaults(Mode.LINES, true, true));
      default -> Tools.other();
    };
  }

  @Override
  public Output output(Reading reading) {
    String text =
        response.isObject() ? Json.text(response, "llmContent") : Json.text(json, "error");
    return tool.equals("grep_search") ? searchOutput(text) : shellOutput(text);
  }

  private static Output shellOutput(String wrapped) {
    if (!wrapped.contains("\nOutput: ")) {
      return Output.HIDDEN;
    }
    String text = Texts.before(Texts.after(wrapped, "\nOutput: "), "\nError: ");
    boolean cut = wrapped.startsWith("Tool output was too large");
    return new Output(text.equals("(empty)") ? "" : text, cut, true);
  }

  private static Output searchOutput(String text) {
    if (!text.contains("\n---\n")) {
      return text.startsWith("No matches") ? Output.whole("") : Output.HIDDEN;
    }
    Output shown = Output.endsOf(text, SEARCH_LIMIT, HEAD, TAIL);
    boolean cut = shown.cut() || text.endsWith(" truncated] ...");
    return new Output(Texts.after(shown.text(), "\n---\n"), cut, true);
  }
}

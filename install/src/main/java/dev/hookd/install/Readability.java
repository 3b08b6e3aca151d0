package dev.hookd.install;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/**
 * hookd keeps a file's comments and byte order mark, but some hosts then skip the whole file
 * without a word. The sets below are what the real clients did.
 */
final class Readability {
  private static final Set<AgentHost> STOPPED_BY_COMMENTS =
      EnumSet.of(AgentHost.CLAUDE, AgentHost.CODEX, AgentHost.COPILOT);
  private static final Set<AgentHost> STOPPED_BY_MARK =
      EnumSet.of(AgentHost.CODEX, AgentHost.GEMINI, AgentHost.COPILOT);

  private Readability() {}

  /** What in a file keeps the host from running the hooks in it, as "comments". */
  static Optional<String> obstacle(AgentHost host, Entry entry, Draft draft) {
    if (!(entry instanceof JsonHooks)) {
      return Optional.empty();
    }
    if (STOPPED_BY_MARK.contains(host) && draft.hasByteOrderMark()) {
      return Optional.of("byte order mark");
    }
    return STOPPED_BY_COMMENTS.contains(host) && !isPlainJson(draft.text())
        ? Optional.of("comments")
        : Optional.empty();
  }

  private static boolean isPlainJson(String text) {
    try {
      return new ObjectMapper().readTree(text) != null;
    } catch (JsonProcessingException e) {
      return false;
    }
  }
}

package dev.hookd.host;

import dev.hookd.search.Search;
import dev.hookd.search.Symbol;
import dev.hookd.seen.Seen;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a host's payload says, in the same terms for every host. For one thread at a time. */
public interface HookEvent {
  /** What happened. */
  enum Kind {
    /** A tool ran; it may or may not have been a search. */
    TOOL_CALL,
    /** The model no longer has the conversation's earlier notes. */
    COMPACTION,
    OTHER
  }

  Host host();

  Kind kind();

  /**
   * Names one model context: a subagent has its own. Empty where the host does not signal subagents
   * and compaction, so that nothing may be held back as already said.
   */
  Optional<String> conversation();

  /**
   * The same for each registration that fires on one tool call. Where the host gives no call id it
   * is made from the call's input and output, so it should be remembered for seconds only.
   */
  Optional<String> callKey();

  /** The agent's working directory: absolute, with links resolved. */
  Path cwd();

  /** Empty unless this is a tool call that searched files' contents. */
  List<Search> searches();

  /** Reads the output on first use. */
  Seen seen();

  /** Why there is no symbol to look up; empty if there is one. */
  String reason();

  /** What the hook prints so that this host shows the note to the model. */
  byte[] reply(String note);

  /** The names that the searches are about, each once, as {@code explain} lists them. */
  default List<String> symbolNames() {
    return searches().stream()
        .flatMap(search -> search.symbols().stream())
        .map(Symbol::name)
        .distinct()
        .toList();
  }
}

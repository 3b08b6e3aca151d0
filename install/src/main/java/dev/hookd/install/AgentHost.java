package dev.hookd.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A coding agent that hookd can be installed into. */
public enum AgentHost {
  CLAUDE("Claude Code"),
  CODEX("Codex"),
  GEMINI("Gemini CLI"),
  OPENCODE("OpenCode"),
  COPILOT("Copilot CLI"),
  QWEN("Qwen Code"),
  CURSOR("Cursor"),
  BOB("IBM Bob");

  private final String title;

  AgentHost(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** The scopes that it has settings for, narrowest first. */
  public List<Scope> scopes() {
    return this == CLAUDE || this == COPILOT
        ? List.of(Scope.values())
        : List.of(Scope.PROJECT, Scope.USER);
  }

  /** Whether its program is on the PATH, or it has left settings for this user or repository. */
  public boolean isFound(Places places) {
    return places.onPath(toString()).isPresent()
        || (this == CURSOR && places.onPath("cursor-agent").isPresent())
        || Files.isDirectory(folder(Scope.USER, places))
        || Files.isDirectory(folder(Scope.PROJECT, places));
  }

  /** What the host asks of the user before it runs newly registered hooks. */
  public Optional<String> usersStep(Scope scope) {
    return switch (this) {
      case CODEX ->
          Optional.of(
              "approve the hooks when it next starts, or with /hooks; until then it skips them");
      case GEMINI, COPILOT, BOB ->
          scope == Scope.USER ? Optional.empty() : Optional.of("trust this folder when it asks");
      default -> Optional.empty();
    };
  }

  /** The folder of its settings. */
  Path folder(Scope scope, Places places) {
    if (scope != Scope.USER) {
      return places.root().resolve(this == COPILOT ? ".github/copilot" : "." + this);
    }
    Path usual = places.user().resolve("." + this);
    return switch (this) {
      case CLAUDE -> places.folderIn("CLAUDE_CONFIG_DIR").orElse(usual);
      case CODEX -> places.folderIn("CODEX_HOME").orElse(usual);
      case COPILOT -> places.folderIn("COPILOT_HOME").orElse(usual);
      case QWEN -> places.folderIn("QWEN_HOME").orElse(usual);
      case GEMINI -> places.folderIn("GEMINI_CLI_HOME").orElse(places.user()).resolve(".gemini");
      case OPENCODE ->
          places
              .folderIn("XDG_CONFIG_HOME")
              .orElse(places.user().resolve(".config"))
              .resolve("opencode");
      case CURSOR -> usual;
      case BOB -> usual.resolve("settings");
    };
  }

  /** Its name on the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

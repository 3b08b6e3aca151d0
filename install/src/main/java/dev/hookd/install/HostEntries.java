package dev.hookd.install;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.install.JsonHooks.Hook;
import dev.hookd.install.JsonHooks.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What one host needs at one scope, and in which files. docs/hosts.md has this as a table. */
record HostEntries(AgentHost host, Scope scope, Places places) {
  private static final int START_SECONDS = 10;
  private static final int HOOK_SECONDS = 5;

  /** What install adds. A host that has no hooks gets the MCP server without asking for it. */
  List<Entry> wanted(boolean mcp) {
    Optional<Entry> hooks = hooks();
    return mcp || hooks.isEmpty()
        ? Stream.concat(hooks.stream(), Stream.of(server())).toList()
        : List.of(hooks.get());
  }

  /** The MCP server's entry, if its file holds one that leads to another installation. */
  Optional<Entry> staleServer() throws IOException {
    Entry server = server();
    try {
      Path file = AtomicFile.target(server.file());
      boolean isStale =
          new Draft(file, places).remove(server) && new Draft(file, places).add(server);
      return isStale ? Optional.of(server) : Optional.empty();
    } catch (SettingsException ofAFileThatHooksDoNotNeed) {
      return Optional.empty();
    }
  }

  private Optional<Entry> hooks() {
    Path folder = host.folder(scope, places);
    return switch (host) {
      case CLAUDE ->
          json(
              folder.resolve(scope == Scope.LOCAL ? "settings.local.json" : "settings.json"),
              Shape.GROUPED,
              start("SessionStart"),
              hook("UserPromptSubmit", ""),
              hook("PreToolUse", "Agent|Task"),
              hook("SubagentStart", ""),
              hook("PostToolUse", "Bash|Grep|Edit|MultiEdit|Write"),
              hook("PostToolUseFailure", "Bash|Grep"),
              hook("PreCompact", ""));
      case CODEX ->
          json(
              folder.resolve("hooks.json"),
              Shape.GROUPED,
              start("SessionStart"),
              hook("UserPromptSubmit", ""),
              hook("PreToolUse", ".*spawn_agent"),
              hook("SubagentStart", ""),
              hook("PostToolUse", "Bash|apply_patch"),
              hook("PreCompact", ""));
      // Gemini's PreCompress comes before every request, so it says nothing of compaction.
      case GEMINI ->
          json(
              folder.resolve("settings.json"),
              Shape.GROUPED_MILLISECONDS,
              start("SessionStart"),
              hook("BeforeAgent", ""),
              hook("AfterTool", "^(grep_search|run_shell_command|replace|write_file)$"));
      // Older releases of Qwen count in milliseconds, and newer ones do from 1,000 on.
      case QWEN ->
          json(
              folder.resolve("settings.json"),
              Shape.GROUPED_MILLISECONDS,
              start("SessionStart"),
              hook("UserPromptSubmit", ""),
              hook("PostToolUse", "^(grep_search|run_shell_command|edit|write_file)$"),
              hook("PostToolUseFailure", "^run_shell_command$"),
              hook("PreCompact", ""));
      case COPILOT ->
          json(
              switch (scope) {
                case LOCAL -> folder.resolve("settings.local.json");
                case PROJECT -> places.root().resolve(".github/hooks/hookd.json");
                case USER -> folder.resolve("hooks/hookd.json");
              },
              scope == Scope.LOCAL ? Shape.COPILOT : Shape.COPILOT_FILE,
              start("sessionStart"),
              hook("userPromptSubmitted", ""),
              hook("postToolUse", "bash|grep|rg|edit|create|apply_patch"),
              hook("preCompact", ""));
      // Cursor runs the user's hooks in ~/.cursor.
      case CURSOR ->
          json(
              folder.resolve("hooks.json"),
              Shape.CURSOR_FILE,
              new Hook(
                  "sessionStart",
                  "",
                  programs().startCommandIn("CURSOR_PROJECT_DIR"),
                  START_SECONDS),
              hook("postToolUse", "Shell|Grep|Write"),
              hook("postToolUseFailure", "Shell|Grep"),
              hook("preCompact", ""));
      case OPENCODE ->
          Optional.of(new OpenCodePlugin(folder.resolve("plugins/hookd.js"), programs()));
      case BOB -> Optional.empty();
    };
  }

  private Entry server() {
    Path folder = host.folder(scope, places);
    return switch (host) {
      case CLAUDE -> claudeServer();
      case CODEX -> new TomlServer(folder.resolve("config.toml"), programs().path("hookd"));
      case GEMINI, QWEN -> mcpServer(folder.resolve("settings.json"));
      case CURSOR, BOB -> mcpServer(folder.resolve("mcp.json"));
      case OPENCODE -> openCodeServer(scope == Scope.USER ? folder : places.root());
      case COPILOT ->
          switch (scope) {
            // It has no local file for servers.
            case LOCAL -> new HostEntries(host, Scope.PROJECT, places).server();
            case PROJECT -> mcpServer(places.root().resolve(".github/mcp.json"));
            case USER -> mcpServer(folder.resolve("mcp-config.json"));
          };
    };
  }

  private Entry claudeServer() {
    Path state = places.folderIn("CLAUDE_CONFIG_DIR").orElse(places.user()).resolve(".claude.json");
    return switch (scope) {
      case LOCAL ->
          new JsonServer(
              state, List.of("projects", places.root().toString(), "mcpServers", "hookd"), stdio());
      case PROJECT -> mcpServer(places.root().resolve(".mcp.json"));
      case USER -> mcpServer(state);
    };
  }

  private Entry openCodeServer(Path folder) {
    Path commented = folder.resolve("opencode.jsonc");
    ObjectNode server = JsonNodeFactory.instance.objectNode().put("type", "local");
    server.putArray("command").add(programs().path("hookd")).add("mcp");
    Path file = Files.exists(commented) ? commented : folder.resolve("opencode.json");
    return new JsonServer(file, List.of("mcp", "hookd"), server);
  }

  private Entry mcpServer(Path file) {
    return new JsonServer(file, List.of("mcpServers", "hookd"), stdio());
  }

  private ObjectNode stdio() {
    ObjectNode server = JsonNodeFactory.instance.objectNode();
    server.put("command", programs().path("hookd")).putArray("args").add("mcp");
    return server;
  }

  private static Optional<Entry> json(Path file, Shape shape, Hook... hooks) {
    return Optional.of(new JsonHooks(file, shape, List.of(hooks)));
  }

  private Hook start(String event) {
    return new Hook(event, "", programs().startCommand(), START_SECONDS);
  }

  private Hook hook(String event, String matcher) {
    return new Hook(event, matcher, programs().hookCommand(), HOOK_SECONDS);
  }

  private Programs programs() {
    return Programs.of(scope, places);
  }
}

package dev.hookd.install;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether hosts' settings lead to this installation of hookd, for {@code hookd doctor}. */
public final class HostCheck {
  /**
   * One thing that is right or wrong.
   *
   * @param remedy what to do about it, or empty
   */
  public record Finding(boolean ok, String text, String remedy) {}

  private final Places places;
  private final List<Finding> findings = new ArrayList<>();

  private HostCheck(Places places) {
    this.places = places;
  }

  /** Never empty. Reads only. */
  public static List<Finding> of(Places places) {
    var check = new HostCheck(places);
    for (AgentHost host : AgentHost.values()) {
      check.checkHost(host);
    }
    if (check.findings.isEmpty()) {
      check.problem("no agent's settings for this repository name hookd", "run `hookd install`");
    }
    return List.copyOf(check.findings);
  }

  private void checkHost(AgentHost host) {
    try {
      boolean registered = checkPlugin(host);
      for (Scope scope : host.scopes()) {
        // In the home folder, the project's files are the user's.
        if (scope == Scope.USER || !places.root().equals(places.user())) {
          registered |= checkScope(host, scope);
        }
      }
      if (registered && host == AgentHost.CLAUDE) {
        checkClaudeSwitch();
      }
    } catch (IOException e) {
      problem(host.title() + ": " + e.getMessage(), "fix that file, then run `hookd install`");
    }
  }

  private boolean checkScope(AgentHost host, Scope scope) throws IOException {
    var entries = new HostEntries(host, scope, places);
    Entry entry = entries.wanted(/* mcp= */ false).get(0);
    if (!inFile(entry.file(), draft -> draft.remove(entry))) {
      return false;
    }
    String renewal = "run `hookd install --host " + host + " --scope " + scope + "`";
    entries
        .staleServer()
        .filter(server -> !server.equals(entry))
        .ifPresent(
            server -> problem(subjectOf(host, server) + ": of another installation", renewal));
    String subject = subjectOf(host, entry);
    Optional<String> obstacle =
        inFile(entry.file(), draft -> Readability.obstacle(host, entry, draft));
    if (obstacle.isPresent()) {
      problem(subject + ": it skips this file", "take the " + obstacle.get() + " out of it");
    } else if (inFile(entry.file(), draft -> draft.add(entry))) {
      problem(subject + ": " + inFile(entry.file(), draft -> whatIsAmiss(entry, draft)), renewal);
    } else if (scope == Scope.PROJECT && !places.findsByName("hook-client")) {
      notOnPath(subject);
    } else if (host == AgentHost.CODEX && !codexHasApproved(entry.file())) {
      problem(subject + ": not approved, so Codex skips them", "start Codex, and run /hooks");
    } else {
      findings.add(new Finding(true, subject, ""));
    }
    return true;
  }

  private String subjectOf(AgentHost host, Entry entry) {
    return host.title() + ": " + entry.title() + " in " + places.show(entry.file());
  }

  private static String whatIsAmiss(Entry entry, Draft draft) throws SettingsException {
    List<String> missing =
        entry instanceof JsonHooks hooks ? hooks.missingEvents(draft.text()) : List.of();
    return missing.isEmpty()
        ? "incomplete, out of date, or of another installation"
        : "out of date: missing for " + String.join(", ", missing);
  }

  private boolean checkPlugin(AgentHost host) throws IOException {
    boolean enabled = false;
    if (host == AgentHost.CLAUDE) {
      enabled = claudeSetting("enabledPlugins", "hookd@hookd").equals("true");
    } else if (host == AgentHost.CODEX) {
      enabled = codexSettings().at("/plugins/hookd@hookd/enabled").asBoolean();
    }
    if (enabled && !places.findsByName("hook-client")) {
      notOnPath(host.title() + ": the plugin");
    } else if (enabled) {
      findings.add(new Finding(true, host.title() + ": the plugin", ""));
    }
    return enabled;
  }

  private void checkClaudeSwitch() throws IOException {
    if (claudeSetting("disableAllHooks").equals("true")) {
      problem("Claude Code: its settings turn all hooks off", "take disableAllHooks out of them");
    }
  }

  /** The value in the narrowest file that has one, or empty. */
  private String claudeSetting(String... keys) throws IOException {
    for (Scope scope : AgentHost.CLAUDE.scopes()) {
      Path file = new HostEntries(AgentHost.CLAUDE, scope, places).wanted(false).get(0).file();
      String value =
          inFile(
              file, draft -> new JsonEditor(file, draft.text(), new Receipt()).root().textOf(keys));
      if (!value.isEmpty()) {
        return value;
      }
    }
    return "";
  }

  /** Codex keys each approval by file, event and position. The hash in it is not checked here. */
  private boolean codexHasApproved(Path hooks) throws IOException {
    List<String> approvals =
        codexSettings().at("/hooks/state").properties().stream().map(Map.Entry::getKey).toList();
    return Stream.of("post_tool_use", "user_prompt_submit")
        .allMatch(
            event -> approvals.stream().anyMatch(key -> key.startsWith(hooks + ":" + event + ":")));
  }

  private JsonNode codexSettings() throws IOException {
    Path file = AgentHost.CODEX.folder(Scope.USER, places).resolve("config.toml");
    return inFile(file, draft -> TomlServer.parse(draft.text()));
  }

  private interface Question<T> {
    T ask(Draft draft) throws SettingsException;
  }

  private <T> T inFile(Path file, Question<T> question) throws IOException {
    try {
      return question.ask(new Draft(AtomicFile.target(file), places));
    } catch (SettingsException e) {
      throw new SettingsException(places.show(file) + ": " + e.getMessage());
    }
  }

  private void notOnPath(String subject) {
    problem(subject + ": hook-client is not on the PATH", "add " + places.bin() + " to the PATH");
  }

  private void problem(String text, String remedy) {
    findings.add(new Finding(false, text, remedy));
  }
}

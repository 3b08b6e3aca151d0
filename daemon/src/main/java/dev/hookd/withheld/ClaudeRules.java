package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Claude Code: {@code Read(...)} rules and the sandbox's {@code denyRead}. */
final class ClaudeRules {
  private ClaudeRules() {}

  static void addTo(Survey survey) {
    ToolRules.addDeniedBy(survey, "--disallowedTools", "--disallowed-tools");
    var sandbox = new SandboxRules(survey);
    for (Survey.Settings settings : settings(survey)) {
      ToolRules.add(settings, survey);
      // What came before Read rules.
      Survey.texts(settings.content().path("ignorePatterns"))
          .forEach(it -> survey.withhold(it, settings.anchor()));
      JsonNode paths = settings.content().at("/sandbox/filesystem");
      Survey.texts(paths.path("denyRead")).forEach(it -> sandbox.deny(it, settings.anchor()));
      Survey.texts(paths.path("allowRead")).forEach(sandbox::allow);
    }
  }

  private static List<Survey.Settings> settings(Survey survey) {
    var managed = new ArrayList<>(Places.systemFolders("claude-code", "ClaudeCode"));
    survey.places.named("CLAUDE_CODE_MANAGED_SETTINGS_PATH").ifPresent(managed::add);
    var all = new ArrayList<Survey.Settings>();
    for (Path folder : managed) {
      survey.settingsAt(folder.resolve("managed-settings.json")).ifPresent(all::add);
      all.addAll(survey.settingsIn(folder.resolve("managed-settings.d"), ".json"));
    }
    // The remote ones are the copy of what an organisation manages on the server.
    all.addAll(
        survey.settings(
            survey.places.userFolders(".claude", "CLAUDE_CONFIG_DIR"),
            ".claude",
            "settings.json",
            "settings.local.json",
            "remote-settings.json"));
    survey.options.of("claude").values("--settings").forEach(it -> all.addAll(given(it, survey)));
    return all;
  }

  private static List<Survey.Settings> given(String jsonOrPath, Survey survey) {
    if (!jsonOrPath.strip().startsWith("{")) {
      return survey
          .places
          .fromEachStart(jsonOrPath)
          .flatMap(file -> survey.settingsAt(file).stream())
          .toList();
    }
    return survey.parse(jsonOrPath, RuleFiles::parseJson, "--settings").stream()
        .flatMap(
            json -> survey.places.starts().stream().map(start -> new Survey.Settings(json, start)))
        .toList();
  }
}

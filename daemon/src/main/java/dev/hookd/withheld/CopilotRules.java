package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** GitHub Copilot CLI: its options, its managed permissions and its sandbox's paths. */
final class CopilotRules {
  private CopilotRules() {}

  static void addTo(Survey survey) {
    addOptions(survey);
    List<Path> userFolders = survey.places.userFolders(".copilot", "COPILOT_HOME");
    var all = new ArrayList<>(managed(survey));
    for (Survey.Settings settings : all) {
      ToolRules.add(settings, survey);
      ToolRules.addPolicyHelper(settings, survey);
    }
    all.addAll(
        survey.settings(userFolders, ".github/copilot", "settings.json", "settings.local.json"));
    survey.folders(userFolders, ".github").stream()
        .filter(folder -> survey.holds(folder, "hooks"))
        .forEach(folder -> all.addAll(survey.settingsIn(folder.resolve("hooks"), ".json")));
    all.addAll(survey.settingsIn(Path.of("/etc/github-copilot/policy.d"), ".json"));
    var sandbox = new SandboxRules(survey);
    for (Survey.Settings settings : all) {
      ReadHooks.add(settings, List.of("copilot"), survey);
      JsonNode paths = settings.content().at("/sandbox/userPolicy/filesystem");
      Survey.texts(paths.path("deniedPaths")).forEach(it -> sandbox.deny(it, settings.anchor()));
    }
  }

  private static void addOptions(Survey survey) {
    ToolRules.addDeniedBy(survey, "--deny-tool", "--excluded-tools");
    // A relative path there matches the end of a file's, at any depth.
    ToolRules.addDenied(
        survey.options.toolRules("--deny-tool").stream()
            .map(rule -> rule.replaceFirst("\\((?:\\./)?+(?=[^/~)].*/)", "(**/"))
            .toList(),
        survey);
    ToolRules.addOnly(survey.options.toolRules("--available-tools"), survey);
  }

  private static List<Survey.Settings> managed(Survey survey) {
    var all = new ArrayList<Survey.Settings>();
    for (Path folder : Places.systemFolders("github-copilot", "GitHubCopilot")) {
      survey.settingsAt(folder.resolve("managed-settings.json")).ifPresent(all::add);
    }
    for (Path cache : caches(survey.places)) {
      for (var copy : survey.settingsIn(cache.resolve("managed-settings"), ".json")) {
        all.add(copy.with(copy.content().path("response")));
      }
    }
    survey.managedPreferences("com.github.copilot").forEach(it -> all.add(nested(it, survey)));
    return all;
  }

  private static List<Path> caches(Places places) {
    var caches =
        new ArrayList<>(places.userFolders("Library/Caches/copilot", "COPILOT_CACHE_HOME"));
    places.userFolders(".cache", "XDG_CACHE_HOME").forEach(it -> caches.add(it.resolve("copilot")));
    return caches;
  }

  /** A preference's key is a path with dots, and its list or object is JSON in a string. */
  static Survey.Settings nested(Survey.Settings preferences, Survey survey) {
    ObjectNode settings = JsonNodeFactory.instance.objectNode();
    for (var entry : preferences.content().properties()) {
      String text = entry.getValue().asText().strip();
      JsonNode value =
          text.startsWith("[") || text.startsWith("{")
              ? survey
                  .parse(text, RuleFiles::parseJson, preferences.name())
                  .orElse(entry.getValue())
              : entry.getValue();
      List<String> steps = List.of(entry.getKey().split("\\.", -1));
      ObjectNode owner = settings;
      for (String step : steps.subList(0, steps.size() - 1)) {
        owner = owner.get(step) instanceof ObjectNode known ? known : owner.putObject(step);
      }
      owner.set(steps.get(steps.size() - 1), value);
    }
    return preferences.with(settings);
  }
}

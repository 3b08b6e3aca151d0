package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Gemini CLI: the ignore files that its settings name, and its policies for {@code read_file}. */
final class GeminiRules {
  private GeminiRules() {}

  static void addTo(Survey survey) {
    Places places = survey.places;
    var folders = new ArrayList<>(Places.systemFolders("gemini-cli", "GeminiCli"));
    places.userFolders("", "GEMINI_CLI_HOME").forEach(it -> folders.add(it.resolve(".gemini")));
    var all =
        new ArrayList<>(
            survey.settings(folders, ".gemini", "settings.json", "system-defaults.json"));
    all.addAll(survey.movedSystemSettings("GEMINI_CLI"));
    for (Survey.Settings settings : all) {
      ToolRules.addExcluded(settings, survey);
      JsonNode lists = settings.content().at("/context/fileFiltering/customIgnoreFilePaths");
      IgnoreFiles.addNamed(Survey.texts(lists), settings, survey);
      addNamedPolicies(settings, survey);
    }
    for (String list : survey.options.of("gemini").values("--policy", "--admin-policy")) {
      List.of(list.split(",")).forEach(named -> addPoliciesAt(named.strip(), survey));
    }
    for (Places.Project project : places.projects()) {
      if (survey.holds(project.settings(), ".gemini")) {
        folders.add(project.settings().resolve(".gemini"));
      }
    }
    folders.stream()
        .distinct()
        .forEach(
            folder -> addPolicies(survey.settingsIn(folder.resolve("policies"), ".toml"), survey));
  }

  /** Settings can name further policies, each a file or a folder of them. */
  private static void addNamedPolicies(Survey.Settings settings, Survey survey) {
    for (String list : List.of("policyPaths", "adminPolicyPaths")) {
      Survey.texts(settings.content().path(list)).forEach(named -> addPoliciesAt(named, survey));
    }
  }

  private static void addPoliciesAt(String named, Survey survey) {
    survey
        .places
        .fromEachStart(named)
        .forEach(path -> addPolicies(policiesAt(path, survey), survey));
  }

  private static List<Survey.Settings> policiesAt(Path path, Survey survey) {
    return Files.isDirectory(path)
        ? survey.settingsIn(path, ".toml")
        : survey.settingsAt(path).stream().toList();
  }

  /** Of one folder's rules, the matching one of the highest priority decides. */
  private static void addPolicies(List<Survey.Settings> files, Survey survey) {
    List<GeminiPolicy> rules =
        files.stream()
            .flatMap(file -> file.content().path("rule").valueStream())
            .filter(GeminiPolicy::isAboutReading)
            .map(GeminiPolicy::new)
            .sorted(Comparator.comparing(GeminiPolicy::rank).reversed())
            .toList();
    if (!rules.isEmpty()) {
      survey.withhold(
          file ->
              survey.places.spellingsOf(file.path()).stream()
                  .flatMap(path -> rules.stream().filter(it -> it.matches(path)).limit(1))
                  .anyMatch(GeminiPolicy::withholds));
    }
  }
}

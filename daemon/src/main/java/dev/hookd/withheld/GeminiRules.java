package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.tree.SourceTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gemini CLI: the ignore files that its settings name, its policies for {@code read_file}, and the
 * limits of that tool.
 */
final class GeminiRules {
  private static final Pattern PROGRAM =
      Pattern.compile("(/.*/|\\S*/)?(gemini|gemini-cli/\\S+\\.js|gemini\\.js)");
  private static final Pattern BLOCKED_FOLDER =
      Pattern.compile("/(node_modules|\\.env(\\.[^/]*+)?)/");

  private GeminiRules() {}

  static void addTo(Survey survey) {
    Places places = survey.places;
    var folders = new ArrayList<>(Places.systemFolders("gemini-cli", "GeminiCli"));
    places.userFolders("", "GEMINI_CLI_HOME").forEach(it -> folders.add(it.resolve(".gemini")));
    var all =
        new ArrayList<>(
            survey.settings(folders, ".gemini", "settings.json", "system-defaults.json"));
    all.addAll(survey.movedSystemSettings("GEMINI_CLI"));
    for (Path extension : extensions(survey.folders(folders, ".gemini"), survey)) {
      survey.settingsAt(extension.resolve("gemini-extension.json")).ifPresent(all::add);
      survey.settingsAt(extension.resolve("hooks/hooks.json")).ifPresent(all::add);
      folders.add(extension);
    }
    for (Survey.Settings settings : all) {
      ToolRules.addExcluded(settings, survey);
      JsonNode lists = settings.content().at("/context/fileFiltering/customIgnoreFilePaths");
      IgnoreFiles.addNamed(Survey.texts(lists), settings, survey);
      addNamedPolicies(settings, survey);
      ReadHooks.add(settings, List.of("gemini"), survey);
    }
    CommandLines options = survey.options.of("gemini");
    options.items("--policy", "--admin-policy").forEach(named -> addPoliciesAt(named, survey));
    survey.folders(folders, ".gemini").stream()
        .filter(folder -> survey.holds(folder, "policies"))
        .forEach(
            folder -> addPolicies(survey.settingsIn(folder.resolve("policies"), ".toml"), survey));
    if (options.includesProgram(PROGRAM)) {
      addBuiltIn(all, options, survey);
    }
  }

  /** One that is linked lies elsewhere. */
  private static List<Path> extensions(List<Path> folders, Survey survey) {
    var all = new ArrayList<Path>();
    for (Path folder : folders) {
      if (survey.holds(folder, "extensions")) {
        all.addAll(survey.entries(folder.resolve("extensions")));
      }
    }
    for (Path installed : List.copyOf(all)) {
      survey
          .settingsAt(installed.resolve(".gemini-extension-install.json"))
          .filter(it -> it.content().path("type").asText().equals("link"))
          .flatMap(it -> survey.places.resolve(installed, it.content().path("source").asText()))
          .ifPresent(all::add);
    }
    return all;
  }

  /** No user wrote these, and they cover ordinary code, so they hold only when Gemini CLI asks. */
  private static void addBuiltIn(List<Survey.Settings> all, CommandLines options, Survey survey) {
    Path root = survey.places.root();
    survey.withhold(file -> BLOCKED_FOLDER.matcher(file.folded()).find());
    survey.withholdBelow(root, SourceTree.of(root)::matchesGitIgnore);
    var further = new ArrayList<>(options.items("--include-directories"));
    all.forEach(it -> further.addAll(Survey.texts(it.content().at("/context/includeDirectories"))));
    survey.withholdOutside(survey.places.workingFolders("GEMINI_PROJECT_DIR", further));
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
    return Stream.concat(
            survey.settingsIn(path, ".toml").stream(), survey.settingsAt(path).stream())
        .toList();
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

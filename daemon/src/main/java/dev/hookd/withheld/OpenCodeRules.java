package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.hookd.tree.Glob;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** OpenCode: the {@code read} permissions of both its formats. The last matching rule decides. */
final class OpenCodeRules {
  private record Rule(Glob glob, boolean withholds) {}

  private static final String[] FILES = {"opencode.json", "opencode.jsonc"};

  private static final Pattern SCRIPT = Pattern.compile("\\.[cm]?[jt]sx?$");
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(env|file):");

  /** A mode is what an agent used to be called. */
  private static final List<String> AGENTS = List.of("agent", "agents", "mode", "modes");

  private final Survey survey;
  private final boolean ofOneAgent;
  private final List<Rule> lastFirst = new ArrayList<>();

  private OpenCodeRules(Survey survey, boolean ofOneAgent) {
    this.survey = survey;
    this.ofOneAgent = ofOneAgent;
    survey.withhold(file -> !lastFirst.isEmpty() && withholds(file.path()));
  }

  static void addTo(Survey survey) {
    addPlugins(survey);
    for (JsonNode config : configs(survey)) {
      new OpenCodeRules(survey, false).addAll(config);
      for (String agents : AGENTS) {
        config.path(agents).forEach(agent -> new OpenCodeRules(survey, true).addAll(agent));
      }
    }
    agentFiles(survey).forEach(agent -> new OpenCodeRules(survey, true).addAll(agent));
    survey
        .settingsInVariable("OPENCODE_PERMISSION")
        .ifPresent(tools -> new OpenCodeRules(survey, false).addByTool(tools));
  }

  /** Such a plugin runs before every tool; see {@link ReadHooks#add}. */
  private static void addPlugins(Survey survey) {
    subfolders(List.of("plugin", "plugins"), survey)
        .flatMap(folder -> survey.entries(folder).stream())
        .filter(file -> SCRIPT.matcher(file.toString()).find())
        .filter(file -> survey.read(survey.files.openCodeGuard, file).orElse(false))
        .filter(file -> AskingHost.mayBeAmong(List.of("opencode"), survey))
        .forEach(file -> survey.cannotSee("the plugin " + survey.places.show(file)));
  }

  static boolean mayRefuseTools(String plugin) {
    return plugin.contains("tool.execute.before");
  }

  private static Stream<Path> subfolders(List<String> names, Survey survey) {
    return survey.folders(sharedFolders(survey.places), ".opencode").stream()
        .flatMap(
            folder ->
                names.stream().filter(name -> survey.holds(folder, name)).map(folder::resolve));
  }

  private static List<Path> sharedFolders(Places places) {
    var folders = new ArrayList<>(Places.systemFolders("opencode", "opencode"));
    folders.addAll(places.userFolders(".opencode", "OPENCODE_CONFIG_DIR"));
    folders.addAll(places.configFolders("opencode"));
    return folders;
  }

  /** An agent can be a Markdown file, with its settings in the front matter. */
  private static List<JsonNode> agentFiles(Survey survey) {
    return subfolders(AGENTS, survey)
        .flatMap(folder -> survey.filesBelow(folder, ".md").stream())
        .flatMap(file -> survey.settingsAt(file).stream())
        .map(Survey.Settings::content)
        .toList();
  }

  private static List<JsonNode> configs(Survey survey) {
    Places places = survey.places;
    var files = new ArrayList<>(survey.settings(sharedFolders(places), ".opencode", FILES));
    files.addAll(survey.settings(List.of(), "", FILES));
    places
        .configFolders("opencode")
        .forEach(it -> survey.settingsAt(it.resolve("config.json")).ifPresent(files::add));
    places.named("OPENCODE_CONFIG").flatMap(survey::settingsAt).ifPresent(files::add);
    files.addAll(survey.managedPreferences("ai.opencode.managed"));
    var configs = new ArrayList<>(files.stream().map(Survey.Settings::content).toList());
    survey.settingsInVariable("OPENCODE_CONFIG_CONTENT").ifPresent(configs::add);
    return configs;
  }

  private void addAll(JsonNode config) {
    // The older switches become permissions, which those that are written as such then override.
    for (var tool : config.path("tools").properties()) {
      add(tool.getKey(), "*", TextNode.valueOf(tool.getValue().asBoolean(true) ? "allow" : "deny"));
    }
    addByTool(config.path("permission"));
    for (JsonNode rule : config.path("permissions")) {
      add(rule.path("action").asText(), rule.path("resource").asText(), rule.path("effect"));
    }
  }

  private void addByTool(JsonNode tools) {
    add("*", "*", tools);
    for (var tool : tools.properties()) {
      add(tool.getKey(), "*", tool.getValue());
      for (var rule : tool.getValue().properties()) {
        add(tool.getKey(), rule.getKey(), rule.getValue());
      }
    }
  }

  /** To ask about every file, or to keep one agent from all, says nothing of any file. */
  private void add(String tool, String pattern, JsonNode effect) {
    if (effect.isTextual() && wildcard(tool).matches("read")) {
      boolean withholds =
          pattern.equals("*")
              ? effect.asText().equals("deny") && !ofOneAgent
              : !effect.asText().equals("allow");
      String home = survey.places.home().toString();
      String path = pattern.startsWith("~") ? home + pattern.substring(1) : pattern;
      path = path.replace("$HOME", home).replace("{env:HOME}", home);
      if (PLACEHOLDER.matcher(effect.asText()).find()
          || (withholds && PLACEHOLDER.matcher(path).find())) {
        survey.cannotSee("a placeholder of OpenCode's permissions");
      }
      lastFirst.add(0, new Rule(wildcard(path), withholds));
    }
  }

  /** Here a star takes slashes too, and brackets are plain text. */
  private static Glob wildcard(String pattern) {
    return new Glob(PathRule.fold(pattern).replaceAll("[\\[/]", "\\\\$0").replaceAll("\\*+", "**"));
  }

  private boolean withholds(String file) {
    List<String> paths = survey.places.spellingsOf(file).stream().map(PathRule::fold).toList();
    return lastFirst.stream()
        .filter(rule -> paths.stream().anyMatch(rule.glob()::matches))
        .findFirst()
        .filter(Rule::withholds)
        .isPresent();
  }
}

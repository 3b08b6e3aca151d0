package dev.hookd.withheld;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Claude Code's skills, commands, subagents and plugins. A request does not tell which are at work,
 * so the files that any of them may not read are always withheld.
 */
final class ClaudeExtensions {
  private ClaudeExtensions() {}

  static void add(
      List<Path> userFolders,
      List<Path> managedFolders,
      List<Survey.Settings> settings,
      CommandLines options,
      Survey survey) {
    survey.folders(userFolders, ".claude").forEach(folder -> addFrom(folder, survey));
    managedFolders.stream()
        .filter(folder -> survey.holds(folder, ".claude"))
        .forEach(folder -> addFrom(folder.resolve(".claude"), survey));
    for (Path plugin : plugins(userFolders, settings, options, survey)) {
      addFrom(plugin, survey);
      addHooksAt(plugin.resolve("hooks/hooks.json"), survey);
      survey
          .settingsAt(plugin.resolve(".claude-plugin/plugin.json"), plugin)
          .ifPresent(manifest -> addManifest(manifest, survey));
    }
  }

  /** It can hold hooks, and name further files and folders for each part of its plugin. */
  private static void addManifest(Survey.Settings manifest, Survey survey) {
    ReadHooks.add(manifest, ClaudeRules.HOOKS_RUN_BY, survey);
    named("hooks", manifest, survey).forEach(file -> addHooksAt(file, survey));
    named("skills", manifest, survey).forEach(folder -> addSkills(folder, survey));
    Stream.of("agents", "commands")
        .flatMap(part -> named(part, manifest, survey))
        .flatMap(path -> Stream.concat(Stream.of(path), survey.filesBelow(path, ".md").stream()))
        .forEach(file -> addDisallowed(file, survey));
  }

  private static Stream<Path> named(String part, Survey.Settings manifest, Survey survey) {
    return Survey.texts(manifest.content().path(part)).stream()
        .flatMap(path -> survey.places.resolve(manifest.anchor(), path).stream())
        .map(Path::normalize);
  }

  private static void addHooksAt(Path file, Survey survey) {
    survey
        .settingsAt(file)
        .ifPresent(hooks -> ReadHooks.add(hooks, ClaudeRules.HOOKS_RUN_BY, survey));
  }

  private static void addFrom(Path folder, Survey survey) {
    if (survey.holds(folder, "skills")) {
      addSkills(folder.resolve("skills"), survey);
    }
    for (String kind : List.of("agents", "commands")) {
      if (survey.holds(folder, kind)) {
        survey.filesBelow(folder.resolve(kind), ".md").forEach(it -> addDisallowed(it, survey));
      }
    }
  }

  /** Takes the folder of one skill, or a folder of such. */
  private static void addSkills(Path folder, Survey survey) {
    addDisallowed(folder.resolve("SKILL.md"), survey);
    survey.entries(folder).forEach(skill -> addDisallowed(skill.resolve("SKILL.md"), survey));
  }

  private static void addDisallowed(Path file, Survey survey) {
    survey
        .read(survey.files.disallowedTools, file)
        .ifPresent(rules -> ToolRules.addNamingFiles(rules, survey));
  }

  private static List<Path> plugins(
      List<Path> userFolders, List<Survey.Settings> settings, CommandLines options, Survey survey) {
    var paths = new ArrayList<>(options.values("--plugin-dir"));
    userFolders.stream()
        .filter(folder -> survey.holds(folder, "plugins"))
        .flatMap(it -> survey.settingsAt(it.resolve("plugins/installed_plugins.json")).stream())
        .flatMap(installed -> installed.content().path("plugins").propertyStream())
        .filter(plugin -> isEnabled(plugin.getKey(), settings))
        .forEach(plugin -> paths.addAll(plugin.getValue().findValuesAsText("installPath")));
    return paths.stream().flatMap(survey.places::fromEachStart).distinct().toList();
  }

  private static boolean isEnabled(String plugin, List<Survey.Settings> settings) {
    return settings.stream()
        .map(it -> it.content().path("enabledPlugins").path(plugin))
        .anyMatch(enabled -> enabled.asBoolean() || enabled.isContainerNode());
  }
}

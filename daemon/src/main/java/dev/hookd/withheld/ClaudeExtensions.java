package dev.hookd.withheld;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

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
      for (String hooks : List.of("hooks/hooks.json", ".claude-plugin/plugin.json")) {
        survey.settingsAt(plugin.resolve(hooks)).ifPresent(it -> ReadHooks.add(it, survey));
      }
    }
  }

  private static void addFrom(Path folder, Survey survey) {
    var files = new ArrayList<Path>();
    if (survey.holds(folder, "skills")) {
      survey.entries(folder.resolve("skills")).forEach(it -> files.add(it.resolve("SKILL.md")));
    }
    for (String kind : List.of("agents", "commands")) {
      if (survey.holds(folder, kind)) {
        files.addAll(survey.filesBelow(folder.resolve(kind), ".md"));
      }
    }
    for (Path file : files) {
      survey
          .read(survey.files.disallowedTools, file)
          .ifPresent(rules -> ToolRules.addNamingFiles(rules, survey));
    }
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

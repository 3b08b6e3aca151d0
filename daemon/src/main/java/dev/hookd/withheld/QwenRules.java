package dev.hookd.withheld;

import java.util.ArrayList;
import java.util.List;

/** Qwen Code: {@code Read(...)} rules, and the ignore files that its settings name. */
final class QwenRules {
  private QwenRules() {}

  static void addTo(Survey survey) {
    ToolRules.addDeniedBy(survey, "--exclude-tools");
    ToolRules.addOnly(survey.options.toolRules("--core-tools"), survey);
    var folders = new ArrayList<>(survey.places.userFolders(".qwen", "QWEN_HOME"));
    folders.addAll(Places.systemFolders("qwen-code", "QwenCode"));
    var all =
        new ArrayList<>(survey.settings(folders, ".qwen", "settings.json", "system-defaults.json"));
    all.addAll(survey.movedSystemSettings("QWEN_CODE"));
    for (Survey.Settings settings : all) {
      ToolRules.add(settings, survey);
      ReadHooks.add(settings, List.of("qwen"), survey);
      ToolRules.addExcluded(settings, survey);
      List<String> lists =
          Survey.texts(settings.content().at("/context/fileFiltering/customIgnoreFiles"));
      IgnoreFiles.addNamed(lists, settings, survey);
    }
  }
}

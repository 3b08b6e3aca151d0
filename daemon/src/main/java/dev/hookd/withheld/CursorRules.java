package dev.hookd.withheld;

import dev.hookd.model.RepoPaths;
import java.util.ArrayList;

/** Cursor: what it ignores by default, and its command line's {@code Read(...)} rules. */
final class CursorRules {
  private CursorRules() {}

  static void addTo(Survey survey) {
    survey.withhold(file -> RepoPaths.fileName(file.path()).regionMatches(true, 0, ".env", 0, 4));
    var folders = new ArrayList<>(survey.places.userFolders(".cursor", "CURSOR_CONFIG_DIR"));
    folders.addAll(survey.places.configFolders("cursor"));
    survey
        .settings(folders, ".cursor", "cli-config.json", "cli.json")
        .forEach(settings -> ToolRules.add(settings, survey));
  }
}

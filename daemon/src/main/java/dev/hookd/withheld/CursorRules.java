package dev.hookd.withheld;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Cursor: the editor's global ignore list, and its command line's {@code Read(...)} rules. */
final class CursorRules {
  private static final String GLOBAL_LIST = "cursor.general.globalCursorIgnoreList";

  private CursorRules() {}

  static void addTo(Survey survey) {
    var folders = new ArrayList<>(survey.places.userFolders(".cursor", "CURSOR_CONFIG_DIR"));
    folders.addAll(survey.places.configFolders("cursor"));
    folders.addAll(Places.systemFolders("cursor", "Cursor"));
    for (var settings :
        survey.settings(folders, ".cursor", "cli-config.json", "cli.json", "hooks.json")) {
      ToolRules.add(settings, survey);
      ReadHooks.add(settings, List.of("cursor"), survey);
    }
    for (Path folder : editorFolders(survey)) {
      survey
          .read(survey.files.cursorList, folder.resolve("settings.json"))
          .ifPresent(
              list ->
                  survey
                      .places
                      .starts()
                      .forEach(start -> survey.withholdBelow(start, list::covers)));
    }
  }

  /** The user's, each profile's, and that of a machine which the editor works on from afar. */
  private static List<Path> editorFolders(Survey survey) {
    Path home = survey.places.home();
    var programs = new ArrayList<>(survey.places.configFolders("Cursor"));
    programs.add(home.resolve("Library/Application Support/Cursor"));
    var folders = new ArrayList<>(List.of(home.resolve(".cursor-server/data/Machine")));
    for (Path program : programs) {
      if (survey.holds(program, "User")) {
        folders.add(program.resolve("User"));
        folders.addAll(survey.entries(program.resolve("User/profiles")));
      }
    }
    return folders;
  }

  /** The editor bears with faults in its settings, so they matter only if they hold the list. */
  static IgnoreFile parseGlobalList(String settings) throws IOException {
    List<String> patterns =
        settings.contains(GLOBAL_LIST)
            ? Survey.texts(RuleFiles.parseJson(settings).path(GLOBAL_LIST))
            : List.of();
    return new IgnoreFile(String.join("\n", patterns));
  }
}

package dev.hookd.withheld;

import java.util.List;

/** The files in gitignore's syntax by which agents and editors keep others from a model. */
final class IgnoreFiles {
  static final List<String> NAMES =
      List.of(
          ".agentignore",
          ".aiderignore",
          ".aiexclude",
          ".aiignore",
          ".augmentignore",
          ".bobignore",
          ".claudeignore",
          ".clineignore",
          ".codebuddyignore",
          ".codeiumignore",
          ".codexignore",
          ".continueignore",
          ".copilotignore",
          ".crushignore",
          ".cursorignore",
          ".geminiignore",
          ".gooseignore",
          ".kilocodeignore",
          ".kiroignore",
          ".llmignore",
          ".qwenignore",
          ".rooignore",
          ".tabnineignore",
          ".windsurfignore");

  private IgnoreFiles() {}

  static void addTo(Survey survey) {
    survey.places.projects().forEach(project -> addFrom(project, survey));
  }

  /**
   * Returns whether the folder has any. Each file counts by itself, so that none brings back what
   * another lists.
   */
  static boolean addFrom(Places.Project project, Survey survey) {
    List<String> held = survey.folder(project.settings()).ignoreFiles();
    for (String name : held) {
      survey.withholdListed(project.settings().resolve(name), project.anchor());
    }
    return !held.isEmpty();
  }

  /** Further such files, which settings name by their path from where the session began. */
  static void addNamed(List<String> paths, Survey.Settings settings, Survey survey) {
    for (String path : paths) {
      for (var start : survey.places.starts()) {
        survey.places.resolve(start, path).ifPresent(list -> survey.withholdListed(list, start));
      }
      survey
          .places
          .resolve(settings.anchor(), path)
          .ifPresent(list -> survey.withholdListed(list, settings.anchor()));
    }
  }
}

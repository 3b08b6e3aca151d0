package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;

/** GitHub Copilot CLI: its sandbox's {@code deniedPaths}. */
final class CopilotRules {
  private CopilotRules() {}

  static void addTo(Survey survey) {
    ToolRules.addDeniedBy(survey, "--deny-tool");
    var sandbox = new SandboxRules(survey);
    for (Survey.Settings settings :
        survey.settings(
            survey.places.userFolders(".copilot", "COPILOT_HOME"),
            ".github/copilot",
            "settings.json",
            "settings.local.json")) {
      ToolRules.add(settings, survey);
      JsonNode paths = settings.content().at("/sandbox/userPolicy/filesystem");
      Survey.texts(paths.path("deniedPaths")).forEach(it -> sandbox.deny(it, settings.anchor()));
    }
  }
}

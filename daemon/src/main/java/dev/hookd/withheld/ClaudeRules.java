package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Claude Code: {@code Read(...)} rules, the sandbox's paths, and limits to working folders. */
final class ClaudeRules {
  static final List<String> HOOKS_RUN_BY = List.of("claude", "copilot", "cursor");

  /** With these, the Agent SDK hands over its options where no other process sees them. */
  private static final List<String> PRIVATE_DELIVERIES =
      List.of("--managed-settings-in-initialize", "--args-from-env", "--await-claim");

  private static final List<String> BOUNDS =
      List.of("blockReadsOutsideWorkingDirectories", "blockFileToolReadsOutsideWorkingDirectories");

  private final Survey survey;
  private final CommandLines allOptions;
  private final CommandLines options;
  private final List<Path> userFolders;
  private final List<Path> managedFolders =
      new ArrayList<>(Places.systemFolders("claude-code", "ClaudeCode"));

  private ClaudeRules(Survey survey) {
    this.survey = survey;
    JsonNode job = backgroundJob(survey);
    ToolRules.addDenied(Survey.texts(job.at("/sessionPermissionRules/deny")), survey);
    allOptions = survey.options.and("claude", Survey.texts(job.path("respawnFlags")));
    options = allOptions.of("claude");
    userFolders = survey.places.userFolders(".claude", "CLAUDE_CONFIG_DIR");
    survey.places.named("CLAUDE_CODE_MANAGED_SETTINGS_PATH").ifPresent(managedFolders::add);
  }

  static void addTo(Survey survey) {
    new ClaudeRules(survey).addAll();
  }

  /** A background session runs in a process that was started before its options were known. */
  private static JsonNode backgroundJob(Survey survey) {
    Optional<JsonNode> job =
        survey
            .places
            .named("CLAUDE_JOB_DIR")
            .flatMap(it -> survey.read(survey.files.jsonNeverKept(), it.resolve("state.json")));
    if (job.isEmpty() && survey.options.has("--bg-spare")) {
      survey.cannotSee("a background session's options");
    }
    return job.orElse(MissingNode.getInstance());
  }

  private void addAll() {
    addOptions();
    var all = new ArrayList<>(managed());
    all.forEach(settings -> ToolRules.addPolicyHelper(settings, survey));
    all.addAll(own());
    var sandbox = new SandboxRules(survey);
    for (Survey.Settings settings : all) {
      ToolRules.add(settings, survey);
      ReadHooks.add(settings, HOOKS_RUN_BY, survey);
      addSandbox(settings, sandbox);
      Survey.texts(settings.content().at("/permissions/workingDirectoriesExclude"))
          .forEach(path -> survey.withhold("/" + path, settings.anchor()));
    }
    addBounds(all);
    ClaudeExtensions.add(userFolders, managedFolders, all, options, survey);
  }

  private void addOptions() {
    ToolRules.addDenied(allOptions.toolRules("--disallowedTools", "--disallowed-tools"), survey);
    List<String> tools = options.toolRules("--tools");
    if (options.has("--tools") && !tools.contains("default")) {
      ToolRules.addOnly(tools.isEmpty() ? List.of("none") : tools, survey);
    }
    given("--agents").stream()
        .flatMap(agents -> agents.content().findValues("disallowedTools").stream())
        .forEach(rules -> ToolRules.addNamingFiles(Survey.texts(rules), survey));
    List<String> fields = survey.options.items("--initialize-fields");
    if (fields.contains("settings")
        || fields.contains("disallowedTools")
        || PRIVATE_DELIVERIES.stream().anyMatch(survey.options::has)) {
      survey.cannotSee("the Agent SDK's options");
    }
  }

  private List<Survey.Settings> managed() {
    var all = new ArrayList<>(survey.managedPreferences("com.anthropic.claudecode"));
    for (Path folder : managedFolders) {
      if (survey.holds(folder, "managed-settings.json")) {
        survey.settingsAt(folder.resolve("managed-settings.json")).ifPresent(all::add);
      }
      if (survey.holds(folder, "managed-settings.d")) {
        all.addAll(survey.settingsIn(folder.resolve("managed-settings.d"), ".json"));
      }
    }
    // The copy of what an organisation manages on the server.
    all.addAll(survey.settings(userFolders, ".claude", "remote-settings.json"));
    all.addAll(given("--managed-settings"));
    return all;
  }

  private List<Survey.Settings> own() {
    String[] names = {"settings.json", "settings.local.json", "cowork_settings.json"};
    var all = new ArrayList<>(survey.settings(userFolders, ".claude", names));
    all.addAll(given("--settings"));
    for (String project : options.values("--project-config-root")) {
      for (String name : names) {
        survey
            .places
            .fromEachStart(project + "/.claude/" + name)
            .forEach(file -> survey.settingsAt(file, survey.places.root()).ifPresent(all::add));
      }
    }
    return all;
  }

  /** What an option gives, as JSON or as a file's path. */
  private List<Survey.Settings> given(String option) {
    var all = new ArrayList<Survey.Settings>();
    for (String value : options.values(option)) {
      List<Survey.Settings> found =
          value.strip().startsWith("{")
              ? survey.parse(value, RuleFiles::parseJson, option).stream()
                  .flatMap(
                      json ->
                          survey.places.starts().stream()
                              .map(start -> new Survey.Settings(json, start, option)))
                  .toList()
              : survey
                  .places
                  .fromEachStart(value)
                  .flatMap(file -> survey.settingsAt(file).stream())
                  .toList();
      all.addAll(found);
    }
    return all;
  }

  private static void addSandbox(Survey.Settings settings, SandboxRules sandbox) {
    JsonNode all = settings.content().path("sandbox");
    Stream.of("/filesystem/denyRead", "/filesystem/deny", "/filesystem/ask", "/credentials/files")
        .flatMap(list -> pathsIn(all.at(list)))
        .forEach(path -> sandbox.deny(path, settings.anchor()));
    Stream.of("/filesystem/allowRead", "/filesystem/allow")
        .flatMap(list -> pathsIn(all.at(list)))
        .forEach(sandbox::allow);
  }

  /** An entry is a path, or an object with one or more, which may be about writing alone. */
  private static Stream<String> pathsIn(JsonNode list) {
    return Stream.concat(
        Survey.texts(list).stream(),
        list.valueStream()
            .filter(entry -> !entry.path("access").asText().equals("write"))
            .flatMap(entry -> Survey.texts(entry.path("path")).stream()));
  }

  private void addBounds(List<Survey.Settings> all) {
    boolean isBound = options.has("--restricted");
    var further = new ArrayList<>(options.items("--add-dir"));
    for (Survey.Settings settings : all) {
      JsonNode permissions = settings.content().path("permissions");
      isBound |= BOUNDS.stream().anyMatch(bound -> permissions.path(bound).asBoolean());
      further.addAll(Survey.texts(permissions.path("additionalDirectories")));
    }
    if (isBound) {
      survey.withholdOutside(survey.places.workingFolders("CLAUDE_PROJECT_DIR", further));
    }
  }
}

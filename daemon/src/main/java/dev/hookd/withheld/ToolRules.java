package dev.hookd.withheld;

import dev.hookd.tree.Glob;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Rules of the form {@code Read(PATTERN)} under {@code permissions}, which three hosts share. */
final class ToolRules {
  private static final Set<String> READERS =
      Set.of("read", "read_file", "readfile", "readfiletool", "view");
  private static final Set<String> SEARCHERS =
      Set.of("grep", "grep_search", "greptool", "search_file_content", "searchfiles");
  private static final Set<String> ANY_FILE = Set.of("", "*", "**");

  private ToolRules() {}

  static void add(Survey.Settings settings, Survey survey) {
    for (String rule : Survey.texts(settings.content().at("/permissions/deny"))) {
      add(rule.strip(), true, settings.anchor(), survey);
    }
    // A quote would get round the question that the user wants to be asked.
    for (String rule : Survey.texts(settings.content().at("/permissions/ask"))) {
      add(rule.strip(), false, settings.anchor(), survey);
    }
  }

  /**
   * The lists of tools that Gemini CLI and Qwen Code may not use, and of the only ones they may.
   */
  static void addExcluded(Survey.Settings settings, Survey survey) {
    for (String list : List.of("/tools/exclude", "/tools/disabled", "/excludeTools")) {
      Survey.texts(settings.content().at(list))
          .forEach(rule -> add(rule.strip(), true, settings.anchor(), survey));
    }
    for (String list : List.of("/tools/core", "/coreTools")) {
      addOnly(Survey.texts(settings.content().at(list)), survey);
    }
  }

  static void addOnly(List<String> tools, Survey survey) {
    if (!tools.isEmpty() && tools.stream().map(ToolRules::toolOf).noneMatch(READERS::contains)) {
      survey.withhold(file -> true);
    }
  }

  /** Those that follow an option on a host's command line. */
  static void addDeniedBy(Survey survey, String... spellings) {
    addDenied(survey.options.toolRules(spellings), survey);
  }

  static void addDenied(List<String> rules, Survey survey) {
    addFromEachStart(rules, true, survey);
  }

  /** To keep a tool from one agent says nothing of any file. */
  static void addNamingFiles(List<String> rules, Survey survey) {
    addFromEachStart(rules, false, survey);
  }

  private static void addFromEachStart(List<String> rules, boolean denies, Survey survey) {
    rules.forEach(
        rule -> survey.places.starts().forEach(start -> add(rule, denies, start, survey)));
  }

  /** Managed settings can name a program that prints further ones. */
  static void addPolicyHelper(Survey.Settings managed, Survey survey) {
    if (managed.content().hasNonNull("policyHelper")
        || managed.content().hasNonNull("policyHelpers")) {
      survey.cannotSee("the policy helper of " + managed.name());
    }
  }

  private static String toolOf(String rule) {
    return rule.split("\\(", 2)[0].strip().toLowerCase(Locale.ROOT);
  }

  private static void add(String rule, boolean denies, Path anchor, Survey survey) {
    String[] parts = rule.replaceFirst("\\)$", "").split("\\(", 2);
    String tool = toolOf(rule);
    String pattern = parts.length > 1 ? parts[1].strip() : "";
    if (!ANY_FILE.contains(pattern)) {
      if (READERS.contains(tool) || SEARCHERS.contains(tool)) {
        survey.withhold(pattern, anchor);
      }
    } else if (denies && READERS.stream().anyMatch(new Glob(tool)::matches)) {
      survey.withhold(file -> true);
    }
  }
}

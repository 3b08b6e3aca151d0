package dev.hookd.withheld;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The paths that a sandbox may not read. The narrowest entry decides, so a policy can deny the home
 * folder and allow the project in it. Nothing allows what a wildcard denies.
 */
final class SandboxRules {
  private final Survey survey;
  private final List<PathRule> denied = new ArrayList<>();
  private final List<PathRule> allowed = new ArrayList<>();

  SandboxRules(Survey survey) {
    this.survey = survey;
    survey.withhold(
        file -> !denied.isEmpty() && denied.stream().anyMatch(rule -> stands(rule, file.folded())));
  }

  void deny(String pattern, Path anchor) {
    denied.addAll(PathRule.readings(absolute(pattern), anchor, survey.places));
  }

  void allow(String path) {
    Places places = survey.places;
    places
        .resolve(places.root(), path.equals("~") ? "~/" : path)
        .ifPresent(it -> allowed.add(PathRule.of(it, "")));
  }

  private static String absolute(String pattern) {
    return pattern.startsWith("/") ? "/" + pattern : pattern;
  }

  private boolean stands(PathRule denial, String file) {
    return denial.covers(file)
        && (denial.hasWildcard()
            || allowed.stream()
                .noneMatch(
                    it -> it.folder().length() > denial.folder().length() && it.covers(file)));
  }
}

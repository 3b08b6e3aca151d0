package dev.hookd.model;

import java.util.regex.Pattern;

/** Tells test code from production code by the usual names of files and folders. */
public final class TestPaths {
  private static final Pattern FOLDER =
      Pattern.compile(
          "(?:^|/)(?:[Tt]ests?|__tests__|__mocks__|spec|e2e|testdata|testFixtures|[^/]+\\.Tests?"
              + "|src/[a-z]+Test|src/it)/");
  private static final Pattern FILE =
      Pattern.compile(
          "test_.*|conftest\\.py|tests?\\.(?:py|rs)|.*[._-](?:test|spec)\\.\\w+"
              + "|.*[a-z0-9]Tests?\\.(?:java|kt|scala|cs|swift|php)");

  private TestPaths() {}

  public static boolean isTest(String path) {
    return mayBeTest(path)
        && !path.contains("src/main/")
        && (FOLDER.matcher(path).find() || FILE.matcher(RepoPaths.fileName(path)).matches());
  }

  /** Spares most paths the patterns. */
  private static boolean mayBeTest(String path) {
    return path.contains("est")
        || path.contains("spec")
        || path.contains("e2e")
        || path.contains("mocks")
        || path.contains("src/it");
  }
}

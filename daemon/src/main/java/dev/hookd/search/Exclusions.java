package dev.hookd.search;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The paths that a search was told to leave out. */
public final class Exclusions {
  private static final int MAX_GLOBS = 16;
  private static final int MAX_LENGTH = 100;
  private static final int MAX_STARS = 5;
  private static final Pattern ENDS = Pattern.compile("^(\\.?/|\\*\\*?/)+|(/\\*{0,2})+$");

  private final Path directory;
  private final List<PathMatcher> matchers;

  /** Takes globs, each of a name or of a run of names at any depth under the directory. */
  Exclusions(Path directory, List<String> globs) {
    this.directory = directory;
    this.matchers =
        globs.stream().limit(MAX_GLOBS).flatMap(glob -> matcherOf(glob).stream()).toList();
  }

  public boolean isEmpty() {
    return matchers.isEmpty();
  }

  /** Whether this absolute path is left out. */
  public boolean hold(Path file) {
    if (matchers.isEmpty() || !file.startsWith(directory)) {
      return false;
    }
    for (int first = directory.getNameCount(); first < file.getNameCount(); first++) {
      for (int end = first + 1; end <= file.getNameCount(); end++) {
        Path run = file.subpath(first, end);
        if (matchers.stream().anyMatch(matcher -> matcher.matches(run))) {
          return true;
        }
      }
    }
    return false;
  }

  private static Optional<PathMatcher> matcherOf(String glob) {
    if (glob.length() > MAX_LENGTH) {
      return Optional.empty();
    }
    String core = ENDS.matcher(glob).replaceAll("");
    // A glob of everything only clears the way for others that take files in again.
    if (core.replace("*", "").isEmpty() || core.chars().filter(c -> c == '*').count() > MAX_STARS) {
      return Optional.empty();
    }
    try {
      return Optional.of(FileSystems.getDefault().getPathMatcher("glob:" + core));
    } catch (PatternSyntaxException noGlob) {
      return Optional.empty();
    }
  }
}

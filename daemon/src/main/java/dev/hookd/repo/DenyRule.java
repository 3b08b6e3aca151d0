package dev.hookd.repo;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.regex.PatternSyntaxException;

/**
 * One pattern in gitignore's syntax, fixed to a folder. Where a pattern cannot be followed exactly,
 * the rule denies more and never less.
 */
final class DenyRule {
  /** Each wildcard multiplies the time to match, and a repository's settings are not trusted. */
  private static final int MAX_WILDCARDS = 4;

  private final Path folder;
  private final PathMatcher rest;

  private DenyRule(Path folder, PathMatcher rest) {
    this.folder = folder;
    this.rest = rest;
  }

  /** The pattern's literal start is resolved like a root is, since it may pass through a link. */
  static DenyRule of(Path anchor, String pattern) {
    Path folder = anchor;
    String rest = pattern.replaceAll("^/+|/+$", "");
    try {
      while (!rest.isEmpty()) {
        String[] parts = rest.split("/+", 2);
        if (parts[0].chars().anyMatch(c -> "*?[\\".indexOf(c) >= 0)) {
          break;
        }
        folder = real(folder).resolve(parts[0]).normalize();
        rest = parts.length > 1 ? parts[1] : "";
      }
      String glob = rest.isEmpty() ? "**" : toGlob(rest) + "{,/**}";
      return new DenyRule(real(folder), FileSystems.getDefault().getPathMatcher("glob:" + glob));
    } catch (PatternSyntaxException | InvalidPathException malformed) {
      return new DenyRule(real(folder), path -> true);
    }
  }

  private static String toGlob(String pattern) {
    var glob = new StringBuilder();
    int wildcards = 0;
    for (int at = 0; at < pattern.length(); at++) {
      char c = pattern.charAt(at);
      if (c == '*' && ++wildcards > MAX_WILDCARDS) {
        return glob + "**";
      } else if (pattern.startsWith("**/", at)) {
        glob.append("{,**/}");
        at += 2;
      } else if (pattern.startsWith("**", at)) {
        glob.append("**");
        at++;
      } else if (pattern.startsWith("[^", at)) {
        glob.append("[!");
        at++;
      } else if (c == '\\' && at + 1 < pattern.length()) {
        glob.append(c).append(pattern.charAt(++at));
      } else {
        glob.append(c == '{' ? "\\{" : String.valueOf(c));
      }
    }
    return glob.toString();
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException notThereYet) {
      return path;
    }
  }

  /** A rule that matches a folder denies all that it holds. */
  boolean denies(Path file) {
    return file.startsWith(folder) && rest.matches(folder.relativize(file));
  }
}

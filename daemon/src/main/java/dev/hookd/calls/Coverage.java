package dev.hookd.calls;

import static java.util.stream.Collectors.joining;

import dev.hookd.index.IndexInfo;
import dev.hookd.repo.RepositoryView;
import dev.hookd.repo.Unchecked;
import java.util.List;

/**
 * How much of the repository an answer rests on, which decides whether it may say "all".
 *
 * @param importedFrom the tool whose graph is used, or empty
 * @param unread source files whose text was never read
 * @param brokenRules where hosts have rules that cannot be read
 */
public record Coverage(
    String importedFrom, Unchecked unchecked, List<String> unread, List<String> brokenRules) {
  private static final int NAMED_FILES = 2;
  private static final int PATH_LENGTH = 120;

  /** Reading a line can show its file to be stale, so take this after the last quote. */
  public static Coverage of(RepositoryView view, IndexInfo info) {
    return new Coverage(info.importedFrom(), view.unchecked(), info.unread(), view.brokenRules());
  }

  /** Whether no file can hold a call that the index does not know of. */
  public boolean isWhole() {
    return importedFrom.isEmpty() && unchecked.isEmpty() && unread.isEmpty();
  }

  /** Whether {@link #describe} has nothing to warn of. */
  public boolean isUsual() {
    return isWhole() && brokenRules.isEmpty();
  }

  /** The sentence that opens an answer. */
  public String describe() {
    return brokenRules.isEmpty()
        ? source()
        : source()
            + " No code is quoted, since the rules in "
            + some(brokenRules)
            + " cannot be read.";
  }

  private String source() {
    if (!importedFrom.isEmpty()) {
      return "From "
          + Plain.name(importedFrom)
          + "'s graph, which can miss calls and may be older than the files.";
    }

    String notRead = unread.isEmpty() ? "" : "; could not read " + some(unread);
    return "Resolved by type; " + freshness() + notRead + ".";
  }

  private String freshness() {
    if (unchecked.isEmpty()) {
      return "current with the files on disk";
    }
    if (unchecked.wholeIndex().isEmpty()) {
      return "could not check the changes to " + some(unchecked.paths());
    }
    String changed = unchecked.paths().isEmpty() ? "" : "; changed: " + some(unchecked.paths());
    return "not brought up to date: " + Plain.cut(unchecked.wholeIndex(), PATH_LENGTH) + changed;
  }

  private static String some(List<String> paths) {
    String named =
        paths.stream()
            .limit(NAMED_FILES)
            .map(path -> Plain.cut(path, PATH_LENGTH))
            .collect(joining(", "));
    int more = paths.size() - NAMED_FILES;
    return more > 0 ? named + " and " + more + " more" : named;
  }
}

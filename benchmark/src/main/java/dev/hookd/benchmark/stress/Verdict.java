package dev.hookd.benchmark.stress;

import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a note amounts to. */
enum Verdict {
  /** It says that it is current, and lists exactly the calls on disk. */
  RIGHT,
  /** It says what it could not check, and quotes nothing that is gone. */
  OWNED_UP,
  SILENT,
  WRONG;

  private static final Pattern QUOTED_CALL =
      Pattern.compile("(?m)^ *\\d+: return (\\w+\\(\\w+\\))$");
  private static final Pattern PLACE = Pattern.compile("\\bf\\d+\\.py:\\d+");

  /**
   * @param calls the calls on disk, as they would be quoted
   * @param places the file name and line of each
   */
  static Verdict on(String note, Set<String> calls, Set<String> places) {
    if (note.isEmpty()) {
      return SILENT;
    }
    Set<String> quoted =
        QUOTED_CALL.matcher(note).results().map(it -> it.group(1)).collect(Collectors.toSet());
    if (!note.contains("current with the files on disk")) {
      return calls.containsAll(quoted) ? OWNED_UP : WRONG;
    }
    Set<String> named =
        PLACE.matcher(note).results().map(MatchResult::group).collect(Collectors.toSet());
    return quoted.equals(calls) && named.containsAll(places) ? RIGHT : WRONG;
  }
}

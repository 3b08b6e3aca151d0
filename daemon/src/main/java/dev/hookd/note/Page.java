package dev.hookd.note;

import dev.hookd.calls.Plain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A note's text while it is written. Paths are filled in last: one that the model has met, in the
 * search or earlier in the note, shrinks to the shortest ending that no other such path shares.
 */
final class Page {
  /** A path before a line number, which a label may make needless. */
  private record Gap(int offset, String path, String label) {}

  private final Shown shown;
  private final StringBuilder text = new StringBuilder();
  private final List<Gap> gaps = new ArrayList<>();

  Page(Shown shown) {
    this.shown = shown;
  }

  Page text(String words) {
    text.append(words);
    return this;
  }

  Page line(int depth, String words) {
    return text("\n" + "  ".repeat(depth) + words);
  }

  Page place(String path, int line) {
    return placeOf("", path, line);
  }

  /** As {@link #place}, but "Cart.total Cart.java:41" shrinks to "Cart.total line 41". */
  Page placeOf(String label, String path, int line) {
    gaps.add(new Gap(text.length(), path, label));
    return text(String.valueOf(line));
  }

  /** Says where paths start, if that is not where the agent stands. */
  Page textOnPaths() {
    return text(shown.whereFrom());
  }

  String finish() {
    var byFileName = new HashMap<String, Set<String>>();
    for (Gap gap : gaps) {
      byFileName
          .computeIfAbsent(
              Shown.fileName(gap.path()), name -> new HashSet<>(shown.pathsNamed(name)))
          .add(gap.path());
    }
    var result = new StringBuilder();
    var met = new HashSet<String>();
    int done = 0;
    for (Gap gap : gaps) {
      String path = gap.path();
      boolean known = !met.add(path) || shown.knowsPath(path);
      result.append(text, done, gap.offset());
      String ending = known ? shortestEnding(path, byFileName) : path;
      result.append(known && isNamedBy(gap.label(), ending) ? "line " : Plain.clean(ending) + ":");
      done = gap.offset();
    }
    return result.append(text, done, text.length()).toString();
  }

  private static boolean isNamedBy(String label, String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot > 0 && (label + ".").startsWith(fileName.substring(0, dot + 1));
  }

  private static String shortestEnding(String path, Map<String, Set<String>> byFileName) {
    Set<String> alike = byFileName.getOrDefault(Shown.fileName(path), Set.of());
    for (int slash = path.lastIndexOf('/'); slash > 0; slash = path.lastIndexOf('/', slash - 1)) {
      String ending = path.substring(slash);
      if (alike.stream()
          .noneMatch(other -> !other.equals(path) && ("/" + other).endsWith(ending))) {
        return ending.substring(1);
      }
    }
    return path;
  }
}

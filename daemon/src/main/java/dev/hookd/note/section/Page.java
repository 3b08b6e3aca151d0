package dev.hookd.note.section;

import dev.hookd.calls.Plain;
import dev.hookd.calls.Row;
import dev.hookd.calls.Sheet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A note's text while it is written. Paths are filled in last: one that the model has met, in the
 * search or earlier in the note, shrinks to the shortest ending that no other such path shares.
 */
public final class Page implements Sheet {
  /** A path before a line number, which a label may make needless. */
  private record Gap(int offset, String path, String fileName, String label, boolean several) {}

  private static final Pattern QUOTE = Pattern.compile("\\d+: ");

  private final Shown shown;
  private final StringBuilder text = new StringBuilder();
  private final List<Gap> gaps = new ArrayList<>();
  private String lastCommand = "";
  private String lastHeading = "";

  public Page(Shown shown) {
    this.shown = shown;
  }

  @Override
  public Page text(String words) {
    text.append(words);
    return this;
  }

  @Override
  public Page line(int depth, String words) {
    text.append('\n').append("  ".repeat(depth));
    if (shown.survives(words)) {
      return text(words);
    }
    Matcher quote = QUOTE.matcher(words);
    return text(
        quote.lookingAt() ? quote.group() + shown.intact(words.substring(quote.end()), "") : words);
  }

  @Override
  public Page place(String path, int line) {
    return placeOf("", path, List.of(line));
  }

  /** As {@link #place}, but "Cart.total Cart.java:41" shrinks to "Cart.total line 41". */
  Page placeOf(String label, String path, List<Integer> lines) {
    gaps.add(new Gap(text.length(), path, Shown.fileName(path), label, lines.size() > 1));
    for (int i = 0; i < lines.size(); i++) {
      text.append(i == 0 ? "" : ",").append(lines.get(i).intValue());
    }
    return this;
  }

  public Page places(List<Place> places) {
    String separator = "";
    for (Place place : places) {
      text(separator + place.label());
      if (!place.path().isEmpty()) {
        text(place.label().isEmpty() ? "" : " ")
            .placeOf(place.label(), place.path(), place.lines());
      }
      text(place.remark().isEmpty() ? "" : " (" + place.remark() + ")");
      separator = ", ";
    }
    return this;
  }

  Page quotes(int depth, List<Row.Quote> quotes) {
    quotes.forEach(quote -> quote.print(this, depth));
    return this;
  }

  /** Starts a line, unless the last heading was the same. */
  public Page heading(String words) {
    boolean again = words.equals(lastHeading);
    lastHeading = words;
    return again ? this : line(0, words);
  }

  /** Ends a line on what was left out. */
  Page printedBy(String command) {
    boolean again = command.equals(lastCommand);
    lastCommand = command;
    return text(
        again ? "; that command prints them too" : "; `" + Plain.clean(command) + "` prints them");
  }

  /** Says where paths start, if that is not where the agent stands. */
  public Page textOnPaths() {
    return text(shown.whereFrom());
  }

  public String finish() {
    var byFileName = new HashMap<String, Set<String>>();
    for (Gap gap : gaps) {
      byFileName.computeIfAbsent(gap.fileName(), name -> new HashSet<>(2)).add(gap.path());
    }
    String written = text.toString();
    var result = new StringBuilder(written.length() * 2);
    var met = new HashSet<String>();
    int done = 0;
    for (Gap gap : gaps) {
      String path = gap.path();
      Set<String> printed = shown.pathsNamed(gap.fileName());
      boolean known = !met.add(path) || printed.contains(path);
      String ending =
          known
              ? shortestEnding(path, byFileName.getOrDefault(gap.fileName(), Set.of()), printed)
              : path;
      // Appending a range would copy it a character at a time.
      result.append(written.substring(done, gap.offset()));
      if (known && isNamedBy(gap.label(), ending)) {
        result.append(gap.several() ? "lines " : "line ");
      } else {
        result.append(Plain.clean(ending)).append(':');
      }
      done = gap.offset();
    }
    return result.append(written.substring(done)).toString();
  }

  private static boolean isNamedBy(String label, String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot > 0 && (label + ".").startsWith(fileName.substring(0, dot + 1));
  }

  private static String shortestEnding(String path, Set<String> inNote, Set<String> printed) {
    for (int slash = path.lastIndexOf('/'); slash > 0; slash = path.lastIndexOf('/', slash - 1)) {
      String ending = path.substring(slash + 1);
      if (!isShared(ending, path, inNote) && !isShared(ending, path, printed)) {
        return ending;
      }
    }
    return path;
  }

  private static boolean isShared(String ending, String path, Collection<String> others) {
    for (String other : others) {
      int start = other.length() - ending.length();
      if (other.endsWith(ending)
          && (start == 0 || other.charAt(start - 1) == '/')
          && !other.equals(path)) {
        return true;
      }
    }
    return false;
  }
}

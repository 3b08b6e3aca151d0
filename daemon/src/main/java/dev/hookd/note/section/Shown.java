package dev.hookd.note.section;

import dev.hookd.calls.Code;
import dev.hookd.host.Origin;
import dev.hookd.host.Searched;
import dev.hookd.model.DefinitionId;
import dev.hookd.prompt.Topic;
import dev.hookd.search.Search;
import dev.hookd.seen.Seen;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the model has in front of it, with paths as the index spells them. */
public final class Shown {
  private final Code code;
  private final Path cwd;
  private final boolean escaped;
  private final @Nullable Seen seen;
  private final List<String> searched;
  private final List<Search> searches = new ArrayList<>();
  private final Function<String, Path> absolute;
  private final Map<String, Path> files = new HashMap<>();
  private boolean eachSearchExcludes;
  private Topic topic = Topic.NONE;
  private final Map<DefinitionId, Trail> trails = new HashMap<>();
  private final Map<String, Boolean> excluded = new HashMap<>();
  private final Map<String, Set<String>> pathsByFileName = new HashMap<>();

  private Shown(Code code, Path cwd, boolean escaped, @Nullable Seen seen, List<String> searched) {
    this.code = code;
    this.absolute = code::absolute;
    this.cwd = cwd;
    this.escaped = escaped;
    this.seen = seen;
    this.searched = searched;
  }

  public static Shown nothing(Code code, Path cwd) {
    return new Shown(code, cwd, false, null, List.of());
  }

  public static Shown nothing(Code code, Origin origin) {
    return new Shown(code, origin.cwd(), origin.host().escapesBrackets(), null, List.of());
  }

  public static Shown ofPrompt(Code code, Origin origin, Topic topic) {
    Shown shown = nothing(code, origin);
    shown.topic = topic;
    return shown;
  }

  public static Shown by(Searched event, Code code) {
    Origin origin = event.origin();
    Seen seen = event.seen();
    var searched = new ArrayList<String>();
    for (Search search : event.searches()) {
      search.paths().forEach(path -> code.relative(path).ifPresent(searched::add));
    }
    var shown = new Shown(code, origin.cwd(), origin.host().escapesBrackets(), seen, searched);
    shown.searches.addAll(event.searches());
    shown.eachSearchExcludes = event.searches().stream().noneMatch(it -> it.exclusions().isEmpty());
    Stream<String> printed =
        seen.printedPaths().stream().flatMap(path -> code.relative(path).stream());
    Stream.concat(searched.stream(), printed).forEach(shown::addPath);
    return shown;
  }

  static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  public static boolean isUnder(String path, String folder) {
    return folder.isEmpty()
        || (path.startsWith(folder)
            && (path.length() == folder.length() || path.charAt(folder.length()) == '/'));
  }

  boolean sawLine(String path, int line, String currentText) {
    return seen != null && seen.sawLine(files.computeIfAbsent(path, absolute), line, currentText);
  }

  /** As {@link #sawLine(String, int, String)}, but a file that no search named is not read. */
  public boolean sawLine(String path, int line) {
    if (!knowsPath(path) && !wasSearched(path)) {
      return false;
    }
    List<String> text = code.quotes().lines(path, line, line);
    return !text.isEmpty() && sawLine(path, line, text.get(0));
  }

  boolean wasSearched(String path) {
    for (String folder : searched) {
      if (isUnder(path, folder)) {
        return true;
      }
    }
    return false;
  }

  /** Whether each search of the call was told to leave this file out. */
  boolean wasExcluded(String path) {
    return eachSearchExcludes
        && excluded.computeIfAbsent(
            path,
            key ->
                searches.stream().allMatch(search -> search.exclusions().hold(code.absolute(key))));
  }

  /** Whether the command or its output spelled this path out. */
  boolean knowsPath(String path) {
    return pathsNamed(fileName(path)).contains(path);
  }

  Set<String> pathsNamed(String fileName) {
    return pathsByFileName.getOrDefault(fileName, Set.of());
  }

  /** Whether the host passes this text on as it is. */
  boolean survives(String text) {
    return !escaped || (text.indexOf('<') < 0 && text.indexOf('>') < 0);
  }

  /** The code, or else its longest part that survives; one that holds the name, if there is one. */
  String intact(String line, String name) {
    if (survives(line)) {
      return line;
    }
    List<String> parts = List.of(line.split("[<>]", -1));
    String kept =
        Collections.max(
            parts,
            Comparator.comparing((String part) -> part.contains(name))
                .thenComparing(String::length));
    int at = parts.indexOf(kept);
    return (at > 0 ? "..." : "") + kept + (at < parts.size() - 1 ? "..." : "");
  }

  Topic topic() {
    return topic;
  }

  /** Several sections ask for it, and it takes a while to find. */
  Trail trailOf(Situation situation) {
    // Not computeIfAbsent: one search asks for the trails before it.
    Trail trail = trails.get(situation.definition().id());
    if (trail == null) {
      trail = TrailSearch.from(situation);
      trails.put(situation.definition().id(), trail);
    }
    return trail;
  }

  String whereFrom() {
    return code.whereFrom(cwd);
  }

  private void addPath(String path) {
    pathsByFileName.computeIfAbsent(fileName(path), name -> new HashSet<>()).add(path);
  }
}

package dev.hookd.builder.lang.c;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.typed.Dialect;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.model.RepoPaths;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a file can see through its includes. */
final class Includes {
  /** The name of the members that stand for a file's includes. */
  static final String NAME = "#include";

  static final int INCLUDED = 1;

  /** A header may rely on what was included before it. */
  private static final int BESIDE = 2;

  /** Of what only the includes that the usual build leaves out lead to. */
  static final int IN_OTHER_BUILD = 3;

  private static final int MOST_INCLUDERS = 3;
  private static final int FEW_MATCHES = 16;
  private static final int FEW_NAMERS = 32;
  private static final int LEAST_IN_UMBRELLA = 32;

  /** The files that one includes, and whether it names one in quotes that is not there. */
  private record Direct(List<FileFacts> files, List<FileFacts> usual, boolean missesSome) {}

  /** The files that one leads to. Those behind an umbrella header are kept once, for all users. */
  private record Reach(Set<FileFacts> own, Set<FileFacts> shared) {
    static final Reach NONE = new Reach(Set.of(), Set.of());

    boolean contains(FileFacts file) {
      return own.contains(file) || shared.contains(file);
    }

    Stream<FileFacts> stream() {
      return Stream.concat(own.stream(), shared.stream());
    }
  }

  private final Project project;
  private final Memo<FileFacts, Direct> direct;
  private final Memo<FileFacts, Reach> reachable;
  private final Memo<FileFacts, Reach> usual;
  private final Memo<FileFacts, List<FileFacts>> includers;
  private final Memo<FileFacts, List<FileFacts>> inSight;
  private final Memo<FileFacts, Set<String>> certain;

  /** By key, the files that include one of that name. */
  private final Memo<String, List<FileFacts>> namers;

  Includes(Project project) {
    this.project = project;
    direct = project.memo(new Direct(List.of(), List.of(), true), this::findDirect);
    reachable = reachThrough(Direct::files);
    usual = reachThrough(Direct::usual);
    includers = project.memo(List.of(), this::findIncluders);
    certain = project.fileMemo(Set.of(), this::findCertain);
    inSight = project.fileMemo(List.of(), this::findInSight);
    namers =
        project.memo(
            List.of(), key -> project.published(key).stream().map(Decl::file).distinct().toList());
  }

  /** The key under which the includes of files of this name are published. */
  static String key(String path) {
    return NAME + " " + RepoPaths.fileName(path);
  }

  int distance(FileFacts from, Decl decl) {
    FileFacts file = decl.file();
    if (file == from || from.isLibrary() || file.isLibrary()) {
      return 0;
    }
    if (reachable.get(from).contains(file)) {
      return usual.get(from).contains(file) ? INCLUDED : IN_OTHER_BUILD;
    }
    for (FileFacts includer : includers.get(from)) {
      boolean isWhole = CLanguage.isHeader(file.path()) || !CLanguage.isHeader(from.path());
      if (isWhole
          && (includer == file || usual.get(includer).contains(file))
          && !reachable.get(file).contains(from)) {
        return BESIDE;
      }
      if (includer == file && (!CLanguage.isHeader(from.path()) || precedes(decl, from))) {
        return BESIDE;
      }
    }
    return Dialect.OUT_OF_SIGHT;
  }

  /** Whether it stands before its file includes another, as a class does before its inline code. */
  private static boolean precedes(Decl decl, FileFacts included) {
    return decl.file().module().members(NAME).stream()
        .anyMatch(it -> it.publishedAs().contains(key(included.path())) && decl.isBefore(it));
  }

  /** Each file that {@link #distance} may find in sight, sorted by path. */
  List<FileFacts> inSight(FileFacts from) {
    return inSight.get(from);
  }

  private List<FileFacts> findInSight(FileFacts from) {
    var files = new HashSet<>(List.of(from));
    reachable.get(from).stream().forEach(files::add);
    for (FileFacts includer : includers.get(from)) {
      files.add(includer);
      usual.get(includer).stream().forEach(files::add);
    }
    return files.stream().sorted(Comparator.comparing(FileFacts::path)).toList();
  }

  /** Whether it is sure to include a system's header, given as {@code <math.h>}, at any depth. */
  boolean has(FileFacts file, String header) {
    return certain.get(file).contains(header);
  }

  private Set<String> findCertain(FileFacts start) {
    return Stream.concat(Stream.of(start), usual.get(start).stream())
        .flatMap(file -> file.module().members(NAME).stream())
        .filter(it -> !Mark.DORMANT.isOn(it) && !Mark.CONDITIONAL.isOn(it))
        .map(it -> Objects.requireNonNull(it.type()).name())
        .collect(Collectors.toSet());
  }

  boolean missesSome(FileFacts file) {
    return direct.get(file).missesSome;
  }

  /** Whether it may include, at any depth, a header that the build generates. */
  boolean missesAny(FileFacts file) {
    return missesSome(file) || reachable.get(file).stream().anyMatch(this::missesSome);
  }

  private List<FileFacts> findIncluders(FileFacts file) {
    List<FileFacts> all = namers.get(key(file.path()));
    // Each of many vendored projects has its own config.h, and none need read the others' files.
    List<FileFacts> near =
        all.size() > FEW_NAMERS
            ? includersAmong(nearest(all, FileFacts::path, file), file)
            : List.of();
    return near.isEmpty() ? includersAmong(all, file) : near;
  }

  private List<FileFacts> includersAmong(List<FileFacts> candidates, FileFacts file) {
    return candidates.stream()
        .filter(each -> direct.get(each).files.contains(file))
        .limit(MOST_INCLUDERS)
        .toList();
  }

  /** Those that share the most folders with a file. */
  private static <T> List<T> nearest(List<T> all, Function<T, String> pathOf, FileFacts file) {
    ToIntFunction<T> depth = each -> RepoPaths.sharedDepth(pathOf.apply(each), file.path());
    int most = all.stream().mapToInt(depth).max().orElse(0);
    return all.stream().filter(each -> depth.applyAsInt(each) == most).toList();
  }

  private Memo<FileFacts, Reach> reachThrough(Function<Direct, List<FileFacts>> followed) {
    Memo<FileFacts, Set<FileFacts>> umbrellas =
        project.memo(Set.of(), file -> findReach(file, followed, null).own);
    return project.memo(Reach.NONE, file -> findReach(file, followed, umbrellas));
  }

  /** Takes what is behind the first umbrella that it meets from the memo, if it is given one. */
  private Reach findReach(
      FileFacts start,
      Function<Direct, List<FileFacts>> followed,
      @Nullable Memo<FileFacts, Set<FileFacts>> umbrellas) {
    var own = new LinkedHashSet<FileFacts>();
    Set<FileFacts> shared = Set.of();
    var waiting = new ArrayDeque<>(List.of(start));
    for (FileFacts file = waiting.poll(); file != null; file = waiting.poll()) {
      List<FileFacts> next = followed.apply(direct.get(file));
      if (umbrellas != null && shared.isEmpty() && next.size() >= LEAST_IN_UMBRELLA) {
        shared = umbrellas.get(file);
        continue;
      }
      for (FileFacts each : next) {
        if (!shared.contains(each) && own.add(each)) {
          waiting.add(each);
        }
      }
    }
    return new Reach(own, shared);
  }

  private Direct findDirect(FileFacts file) {
    var found = new ArrayList<FileFacts>();
    var live = new ArrayList<FileFacts>();
    boolean missesSome = false;
    for (Decl include : file.module().members(NAME)) {
      String written = Objects.requireNonNull(include.type()).name();
      List<String> paths = pathsOf(file, written);
      List<FileFacts> files = paths.stream().map(project::file).filter(Objects::nonNull).toList();
      found.addAll(files);
      if (!Mark.DORMANT.isOn(include)) {
        live.addAll(files);
        missesSome |= paths.isEmpty() && written.startsWith("\"");
      }
    }
    return new Direct(found, live, missesSome);
  }

  /**
   * The include path is the build's secret, so any folder may be on it. Many matches are each of a
   * project of its own, and the nearest count.
   */
  private List<String> pathsOf(FileFacts from, String written) {
    String relative = written.substring(1, written.length() - 1);
    String beside = RepoPaths.resolve(RepoPaths.parent(from.path()), relative);
    if (written.startsWith("\"") && beside != null && project.exists(beside)) {
      return List.of(beside);
    }
    List<String> matching =
        project.filesNamed(RepoPaths.fileName(relative)).stream()
            .filter(path -> ("/" + path).endsWith("/" + relative))
            .toList();
    return matching.size() <= FEW_MATCHES ? matching : nearest(matching, path -> path, from);
  }
}

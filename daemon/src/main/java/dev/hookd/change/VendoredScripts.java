package dev.hookd.change;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.hookd.calls.CallGraph;
import dev.hookd.calls.Plain;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.Fault;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Sets aside what only seems broken when one release of a JavaScript library takes another's place.
 * Such a script makes names in ways that no binder follows, and among the many that its earlier
 * release had, some will be their namesakes.
 */
final class VendoredScripts {
  /** A script that stands alone is another text once so many definitions came, and so many went. */
  private static final int MANY = 25;

  private static final int BANNER_LINES = 5;
  private static final int LONGEST_WRITTEN_LINE = 1_000;
  private static final Pattern SCRIPT = Pattern.compile("\\.[cm]?js$");
  private static final Pattern BANNER =
      Pattern.compile(
          "(?i)^\\s*(/\\*!.*|(/\\*|\\*|//).*(@license.*|\\bv|\\bversion:? +))\\d+\\.\\d+\\.\\d+");
  private static final Pattern VENDORED_PATH =
      Pattern.compile(
          "(?i)(^|/)(vendor(s|ed)?|(third|3rd)[_-]?party|bower_components|node_modules)/"
              + "|[-@./]v?\\d+\\.\\d+\\.\\d+");

  private static final String ASSIGNED_GLOBAL =
      "\\b(root|global\\w*)(\\.|\\[[\"'])NAME[\"'\\]\\s]*=(?!=)";
  private static final String DECLARED_ANYHOW = "(?<![\\w$])NAME([\"']|\\s*[=(:{])";

  /** Why the places that a script accounts for may not be broken. */
  private record Doubt(String script, String wording) {}

  private final Delta delta;
  private final CallGraph graph;
  private final List<Problem> broken = new ArrayList<>();
  private final Map<Doubt, List<Site>> doubted = new LinkedHashMap<>();
  private final Map<String, Optional<Doubt>> byGlobal = new HashMap<>();
  private final List<Definition> removed;
  private final Set<String> replaced;

  VendoredScripts(Delta delta, List<Problem> problems) {
    this.delta = delta;
    graph = delta.code().graph();
    removed = delta.removed().stream().filter(one -> isScript(one.path())).toList();
    replaced = problems.isEmpty() || removed.isEmpty() ? Set.of() : findReplaced();
    for (Problem problem : problems) {
      doubtOn(problem.site())
          .ifPresentOrElse(
              doubt ->
                  doubted.computeIfAbsent(doubt, unused -> new ArrayList<>()).add(problem.site()),
              () -> broken.add(problem));
    }
  }

  List<Problem> broken() {
    return broken;
  }

  List<Change.Untraced> undecided() {
    var scripts = new ArrayList<Change.Untraced>();
    doubted.forEach(
        (doubt, sites) -> {
          String places =
              "%s (as %s:%d)"
                  .formatted(
                      Plain.count(sites.size(), "place"),
                      Plain.clean(sites.get(0).path()),
                      sites.get(0).line());
          scripts.add(
              new Change.Untraced(
                  doubt.script,
                  "names that it had are used in " + places + ", but " + doubt.wording));
        });
    return scripts;
  }

  private Optional<Doubt> doubtOn(Site site) {
    if (replaced.contains(site.path())) {
      return Optional.of(new Doubt(site.path(), "it looks like another release of a library"));
    }
    return site.fault() == Fault.MISSING && site.kind() != SiteKind.IMPORT
        ? byGlobal.computeIfAbsent(site.name(), this::doubtOnGlobal)
        : Optional.empty();
  }

  private Set<String> findReplaced() {
    Set<String> earlierNames = removed.stream().map(Definition::qualifiedName).collect(toSet());
    Set<Definition> renamed =
        removed.stream().flatMap(one -> delta.renamed(one.id()).stream()).collect(toSet());
    Map<String, Long> came =
        delta.added().stream()
            .filter(one -> isScript(one.path()) && !renamed.contains(one))
            .filter(one -> !earlierNames.contains(one.qualifiedName()))
            .collect(groupingBy(Definition::path, counting()));
    // A deleted script may have come back under any name.
    Map<String, Long> went =
        removed.stream()
            .filter(one -> delta.renamed(one.id()).isEmpty() && delta.moved(one).isEmpty())
            .collect(groupingBy(one -> delta.isDeleted(one.path()) ? "" : one.path(), counting()));
    return came.keySet().stream()
        .filter(
            path -> {
              long lost = went.getOrDefault(delta.isAdded(path) ? "" : path, 0L);
              long turnover = Math.min(came.getOrDefault(path, 0L), lost);
              return (turnover > 0 && isMarked(path)) || (turnover >= MANY && standsAlone(path));
            })
        .collect(toSet());
  }

  private boolean isMarked(String script) {
    return VENDORED_PATH.matcher(script).find()
        || (linesOf(script).limit(BANNER_LINES).anyMatch(BANNER.asPredicate())
            && standsAlone(script));
  }

  private boolean standsAlone(String script) {
    return graph.sitesIn(script).stream()
        .filter(site -> site.confidence() == Confidence.EXACT)
        .allMatch(site -> site.target() == null || site.target().path().equals(script));
  }

  private Optional<Doubt> doubtOnGlobal(String name) {
    return removed.stream()
        .filter(one -> one.name().equals(name) && one.owner() == null)
        .flatMap(
            global ->
                supplierOf(global).stream()
                    .map(it -> new Doubt(global.path(), Plain.clean(it) + " may supply them")))
        .findFirst();
  }

  private Optional<String> supplierOf(Definition global) {
    String minified = global.path().replaceFirst("\\.js$", ".min.js");
    boolean isDeleted = delta.isDeleted(global.path());
    return Stream.concat(
            delta.editedAndLeft().stream(), isDeleted ? Stream.of(minified) : Stream.empty())
        .filter(
            path -> isScript(path) ? mayDefine(path, global) : isDeleted && mayLoad(path, global))
        .findFirst();
  }

  private boolean mayDefine(String script, Definition global) {
    // A bundle that was built from the script says nothing of what the script still has.
    boolean isSuccessor = script.equals(global.path()) || delta.isDeleted(global.path());
    boolean isOpaque = isSuccessor && (replaced.contains(script) || isMinified(script));
    String form = isOpaque ? DECLARED_ANYHOW : ASSIGNED_GLOBAL;
    return holds(script, form.replace("NAME", Pattern.quote(global.name())));
  }

  /** The index keeps no definition of such a script. */
  private boolean isMinified(String script) {
    return script.endsWith(".min.js")
        || (graph.definitionsIn(script).isEmpty()
            && linesOf(script).anyMatch(line -> line.length() > LONGEST_WRITTEN_LINE));
  }

  /** Whether a page or a manifest now names the library, as one on another host or as a package. */
  private boolean mayLoad(String path, Definition global) {
    String library = Pattern.quote(RepoPaths.fileName(global.path()).replaceFirst("[-.@].*", ""));
    String form =
        path.endsWith("package.json")
            ? "\"@?NAME\\b[^\"]*\"\\s*:"
            : "\\bsrc=.?(https?:)?//\\S*\\bNAME\\b";
    return holds(path, "(?i)" + form.replace("NAME", library));
  }

  private boolean holds(String path, String pattern) {
    return linesOf(path).anyMatch(Pattern.compile(pattern).asPredicate());
  }

  private Stream<String> linesOf(String path) {
    return delta.code().view().lines(path).stream();
  }

  private static boolean isScript(String path) {
    return SCRIPT.matcher(path).find();
  }
}

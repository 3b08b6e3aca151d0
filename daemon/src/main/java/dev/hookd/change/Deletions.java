package dev.hookd.change;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.hookd.calls.Plain;
import dev.hookd.model.FileKinds;
import dev.hookd.model.Site;
import dev.hookd.model.Wiring;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Accounts for each place that still uses a deleted file: it is broken, or counted as undecided.
 */
final class Deletions {
  private final Delta delta;
  private final Set<List<Object>> reported;
  private final List<Problem> broken = new ArrayList<>();
  private final List<Change.Untraced> undecided = new ArrayList<>();
  private @Nullable Map<String, List<String>> filesByModuleName;

  /** The lines of the problems that are {@code known} are left out. */
  Deletions(Delta delta, List<Problem> known, long mostBytes) {
    this.delta = delta;
    reported = known.stream().map(Deletions::lineOf).collect(toCollection(HashSet::new));
    List<String> deleted =
        delta.files().keySet().stream()
            .filter(path -> delta.isDeleted(path) && !FileKinds.of(path).language().isEmpty())
            .toList();
    if (!deleted.isEmpty()) {
      judge(deleted, mostBytes);
    }
  }

  List<Problem> broken() {
    return broken;
  }

  List<Change.Untraced> undecided() {
    return undecided;
  }

  private void judge(List<String> deleted, long mostBytes) {
    List<String> edited = delta.editedAndLeft();
    var importers = new Importers(delta.code(), deleted, mostBytes);
    Map<String, List<Site>> lost =
        delta.files().values().stream()
            .flatMap(file -> file.lost().stream())
            .filter(
                site ->
                    site.target() != null
                        && (site.wiring() == Wiring.WRITTEN || site.wiring() == Wiring.ROUTE))
            .filter(site -> !delta.isDeleted(site.path()))
            .collect(groupingBy(site -> Objects.requireNonNull(site.target()).path()));
    var remains = new Remains(delta);
    var standIns = new StandIns(delta);
    for (String path : deleted) {
      var file = new DeletedFile(delta.code(), path, this::filesOfModulesNamed);
      var orphans = new Orphans(delta, file, edited, remains, standIns);
      account(path, orphans.find(lost.getOrDefault(path, List.of()), importers.of(file)));
    }
    if (importers.unread() > 0) {
      String far = Plain.count(importers.unread(), "distant file");
      String reason = "deleted; " + far + " went unsearched for imports that use none of its names";
      deleted.forEach(path -> undecided.add(new Change.Untraced(path, reason)));
    }
  }

  private void account(String path, List<Orphans.Use> uses) {
    var lines = new HashSet<List<Object>>();
    List<Orphans.Use> fresh =
        uses.stream().filter(use -> !reported.contains(lineOf(use.problem()))).toList();
    fresh.stream()
        .filter(use -> use.doubt() == null && lines.add(lineOf(use.problem())))
        .forEach(use -> broken.add(use.problem()));
    List<Orphans.Use> open = fresh.stream().filter(it -> lines.add(lineOf(it.problem()))).toList();
    if (!open.isEmpty()) {
      Site first = open.get(0).problem().site();
      String reason =
          "deleted, and still named in %s (as %s:%d), but %s"
              .formatted(
                  Plain.count(open.size(), "place"),
                  Plain.clean(first.path()),
                  first.line(),
                  open.get(0).doubt());
      undecided.add(new Change.Untraced(path, reason));
    }
  }

  private List<String> filesOfModulesNamed(String name) {
    if (filesByModuleName == null) {
      filesByModuleName =
          delta.code().graph().index().paths().stream().collect(groupingBy(DeletedFile::nameOf));
    }
    return filesByModuleName.getOrDefault(name, List.of());
  }

  private static List<Object> lineOf(Problem problem) {
    return List.of(problem.site().path(), problem.site().line());
  }
}

package dev.hookd.change;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a change broke.
 *
 * @param problems those with one reason together, in the order of their places, production code
 *     first
 * @param undecided the deleted or replaced files that are still used, where something else may
 *     supply them
 */
public record Damage(List<Problem> problems, List<Change.Untraced> undecided) {
  /** How much source is read for imports of a deleted file. A note has little time. */
  private static final long BYTES_FOR_A_NOTE = 500_000;

  private static final long BYTES_FOR_A_QUERY = 24_000_000;

  public static Damage of(Delta delta) {
    return of(delta, BYTES_FOR_A_QUERY);
  }

  public static Damage quicklyOf(Delta delta) {
    return of(delta, BYTES_FOR_A_NOTE);
  }

  private static Damage of(Delta delta, long mostBytes) {
    List<Problem> baseless = new LostBases(delta).find();
    // A binder may find these too, but cannot say what became of the base.
    Set<List<Object>> explained = baseless.stream().map(Damage::spotOf).collect(toSet());
    List<Problem> found =
        Stream.of(
                new NewFaults(delta)
                    .find().stream().filter(one -> !explained.contains(spotOf(one))).toList(),
                new Stranded(delta).find(),
                baseless,
                new Leftovers(delta).find())
            .flatMap(List::stream)
            .toList();
    var deletions = new Deletions(delta, found, mostBytes);
    var scripts =
        new VendoredScripts(
            delta, inOrder(delta, Stream.concat(found.stream(), deletions.broken().stream())));
    return new Damage(
        scripts.broken(),
        Stream.concat(deletions.undecided().stream(), scripts.undecided().stream()).toList());
  }

  private static List<Problem> inOrder(Delta delta, Stream<Problem> problems) {
    var met = new HashSet<List<Object>>();
    return problems
        .filter(problem -> !delta.halfWritten().contains(problem.site().path()))
        .filter(one -> met.add(List.of(one.site().path(), one.site().line(), one.reason())))
        .sorted(
            Comparator.<Problem, Boolean>comparing(one -> delta.code().graph().isInTest(one.site()))
                .thenComparing(one -> one.site().path())
                .thenComparingInt(one -> one.site().line()))
        .collect(groupingBy(Problem::reason, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private static List<Object> spotOf(Problem problem) {
    return List.of(problem.site().path(), problem.site().line(), problem.site().name());
  }
}

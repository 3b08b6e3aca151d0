package dev.hookd.change;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.hookd.calls.Code;
import dev.hookd.calls.Row;
import dev.hookd.model.Site;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A place that a change broke.
 *
 * @param reason ready to print; it holds no line number, so it stays the same while lines move
 */
public record Problem(Site site, String reason) {
  /** Those with one reason come together, in the order of their places, production code first. */
  public static List<Problem> causedBy(Delta delta) {
    Code code = delta.code();
    var met = new HashSet<List<Object>>();
    List<Problem> baseless = new LostBases(delta).find();
    // A binder may find these too, but cannot say what became of the base.
    Set<List<Object>> explained = baseless.stream().map(Problem::spot).collect(toSet());
    List<Problem> faults = new NewFaults(delta).find();
    Set<Site> faulted = faults.stream().map(Problem::site).collect(toSet());
    return Stream.of(
            faults.stream().filter(one -> !explained.contains(one.spot())).toList(),
            new WithheldPlaces(delta)
                .find().stream().filter(one -> !faulted.contains(one.site)).toList(),
            new Stranded(delta).find(),
            baseless,
            new Leftovers(delta).find())
        .flatMap(List::stream)
        .filter(problem -> !delta.halfWritten().contains(problem.site.path()))
        .filter(one -> met.add(List.of(one.site.path(), one.site.line(), one.reason)))
        .sorted(
            Comparator.<Problem, Boolean>comparing(one -> code.graph().isInTest(one.site))
                .thenComparing(one -> one.site.path())
                .thenComparingInt(one -> one.site.line()))
        .collect(groupingBy(Problem::reason, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .flatMap(List::stream)
        .toList();
  }

  private List<Object> spot() {
    return List.of(site.path(), site.line(), site.name());
  }

  public Row row(Code code) {
    return Row.of(code, site, List.of());
  }
}

package dev.hookd.change;

import static java.util.stream.Collectors.groupingBy;

import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.Site;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds where a site that has lost its target stands now. */
final class Remains {
  private record Spot(int line, String name) {}

  private final Delta delta;
  private final Map<String, Map<Spot, List<Site>>> sites = new HashMap<>();

  Remains(Delta delta) {
    this.delta = delta;
  }

  /** If it has neither a target, nor a candidate, nor a fault of its own. */
  Optional<Site> unboundOf(Site lost) {
    List<Site> there = inPlaceOf(lost);
    // Beside a library's, a candidate is one that cannot take so many arguments.
    boolean hasCandidate =
        there.stream().anyMatch(site -> site.target() != null)
            && there.stream().noneMatch(site -> site.confidence() == Confidence.EXTERNAL);
    return hasCandidate ? Optional.empty() : undecidedOf(lost);
  }

  /** If it has neither a target nor a fault of its own. */
  Optional<Site> undecidedOf(Site lost) {
    List<Site> there = inPlaceOf(lost);
    if (there.stream().anyMatch(it -> it.confidence() == Confidence.EXACT || it.fault() != null)) {
      return Optional.empty();
    }
    // The index keeps no use of a library's name but a call.
    return there.isEmpty() && !delta.isEdited(lost.path())
        ? Optional.of(lost)
        : there.stream().findFirst();
  }

  private List<Site> inPlaceOf(Site lost) {
    int line = lost.line();
    if (delta.isEdited(lost.path())) {
      Optional<Definition> then = delta.then(lost.caller());
      Optional<Definition> now = delta.now(lost.caller());
      if (then.isEmpty() || now.isEmpty()) {
        return List.of();
      }
      line += now.get().line() - then.get().line();
    }
    return sites
        .computeIfAbsent(
            lost.path(),
            path ->
                delta.code().graph().sitesIn(path).stream()
                    .collect(groupingBy(site -> new Spot(site.line(), site.name()))))
        .getOrDefault(new Spot(line, lost.name()), List.of());
  }
}

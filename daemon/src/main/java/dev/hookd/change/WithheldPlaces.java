package dev.hookd.change;

import static java.util.stream.Collectors.groupingBy;

import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.Fault;
import dev.hookd.model.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Finds the broken sites that lie in a withheld file, or led into one. Its earlier names have not
 * been masked, so sites are matched by line alone, and only in files whose text is the same.
 */
final class WithheldPlaces {
  private final Delta delta;
  private final Reasons reasons;

  WithheldPlaces(Delta delta) {
    this.delta = delta;
    reasons = new Reasons(delta);
  }

  List<Problem> find() {
    var problems = new ArrayList<Problem>();
    if (delta.halfWritten().isEmpty()) {
      for (var files : List.of(delta.files(), delta.withheld())) {
        files.forEach(
            (path, file) -> {
              List<Site> lost = file.lost().stream().filter(this::touchesWithheld).toList();
              if (file.edit() == null && !lost.isEmpty()) {
                problems.addAll(in(path, lost, file.faulty()));
              }
            });
      }
    }
    return problems;
  }

  private boolean touchesWithheld(Site lost) {
    DefinitionId target = lost.target();
    return delta.withheld().containsKey(lost.path())
        || (target != null && delta.withheld().containsKey(target.path()));
  }

  private List<Problem> in(String path, List<Site> lost, List<Site> faultyBefore) {
    Map<Integer, List<Site>> faulty =
        delta.code().graph().sitesIn(path).stream()
            .filter(site -> site.fault() != null)
            .collect(groupingBy(Site::line));
    faultyBefore.forEach(site -> faulty.remove(site.line()));
    return lost.stream()
        .filter(site -> faulty.containsKey(site.line()))
        .map(site -> blame(site, Objects.requireNonNull(faulty.get(site.line())).get(0)))
        .toList();
  }

  private Problem blame(Site lost, Site now) {
    Fault fault = Objects.requireNonNull(now.fault());
    Optional<Definition> gone = delta.then(lost.target()).filter(it -> delta.isRemoved(it.id()));
    Definition target = delta.code().graph().definition(now.target()).orElse(null);
    return new Problem(
        now, gone.map(reasons::ofLoss).orElseGet(() -> reasons.ofMisfit(now, fault, target)));
  }
}

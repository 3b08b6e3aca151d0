package dev.hookd.calls;

import static java.util.stream.Collectors.toSet;

import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gathers the sites that can run one definition, through dispatch and construction too. */
final class CallerSearch {
  private static final Comparator<Call> BY_PLACE =
      Comparator.<Call, String>comparing(call -> call.site().path())
          .thenComparingInt(call -> call.site().line());

  private record Spot(String path, int line, @Nullable DefinitionId caller) {
    static Spot of(Site site) {
      return new Spot(site.path(), site.line(), site.caller());
    }
  }

  private final Callers callers =
      new Callers(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

  /** An undecided site may be a candidate for the method and for each that it overrides. */
  private final Set<Spot> doubted = new HashSet<>();

  private final CallGraph graph;
  private final Definition callee;
  private final Map<DefinitionId, Boolean> byReceiver = new HashMap<>();

  private CallerSearch(CallGraph graph, Definition callee) {
    this.graph = graph;
    this.callee = callee;
  }

  static Callers callersOf(CallGraph graph, Definition definition) {
    var found = new CallerSearch(graph, definition);
    found.add(definition, null);
    if (definition.kind().isType()) {
      graph.constructorsOf(definition).forEach(constructor -> found.add(constructor, null));
      // One constructor's call of another builds nothing more.
      Predicate<Call> chained =
          call ->
              call.site().kind() == SiteKind.SUPER && !definition.id().equals(call.site().target());
      found.callers.exact().removeIf(chained);
      found.callers.possible().removeIf(chained);
      found.callers.exact().sort(BY_PLACE);
    } else if (definition.kind() == DefinitionKind.CONSTRUCTOR) {
      graph.heirsOf(definition).forEach(heir -> found.addConstructions(heir));
    } else {
      graph.ancestorsOf(definition).forEach(overridden -> found.add(overridden, overridden));
    }
    // A line that is certain to call it is no more in doubt for holding an undecided call too.
    if (!found.callers.isDecided()) {
      Set<Spot> certain =
          found.callers.exact().stream().map(call -> Spot.of(call.site())).collect(toSet());
      found.callers.possible().removeIf(call -> certain.contains(Spot.of(call.site())));
    }
    return found.callers;
  }

  /** Whether a call of what the callee overrides can run it: not on an object of a sibling. */
  private boolean dispatches(Site site, Definition overridden) {
    DefinitionId receiver = site.receiver();
    DefinitionId owner = callee.owner();
    return !site.undispatched()
        && (receiver == null
            || owner == null
            || byReceiver.computeIfAbsent(
                receiver,
                it ->
                    !Collections.disjoint(graph.kindsOf(it), graph.kindsOf(owner))
                        || graph.isAdrift(callee, overridden)
                        || graph.isProxied(it)));
  }

  private void add(Definition target, @Nullable Definition through) {
    for (Site site : graph.sitesTo(target.id())) {
      if (through != null && !dispatches(site, through)) {
        continue;
      }
      if (site.kind().isCall() || site.kind() == SiteKind.REF) {
        callers.exact().add(new Call(site, through));
      } else if (site.kind() == SiteKind.IMPORT) {
        if (through == null) {
          callers.imports().add(site);
        }
      } else if (through == null || !target.kind().isFunction()) {
        callers.uses().add(site);
      }
    }
    addPossible(target, through);
  }

  private void addConstructions(Definition heir) {
    graph.sitesTo(heir.id()).stream()
        .filter(site -> site.kind().isCall())
        .forEach(site -> callers.exact().add(new Call(site, heir)));
    addPossible(heir, heir);
  }

  private void addPossible(Definition target, @Nullable Definition through) {
    for (Site site : graph.possibleSitesTo(target)) {
      if (mayRun(site, target)
          && (through == null || dispatches(site, through))
          && doubted.add(Spot.of(site))) {
        callers.possible().add(new Call(site, through));
      }
    }
  }

  private static boolean mayRun(Site site, Definition target) {
    return switch (site.kind()) {
      case CALL, NEW, SUPER, REF, MENTION -> true;
      case USE -> target.kind() == DefinitionKind.PROPERTY;
      case IMPORT, TYPE -> false;
    };
  }
}

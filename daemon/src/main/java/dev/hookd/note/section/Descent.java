package dev.hookd.note.section;

import dev.hookd.calls.CallGraph;
import dev.hookd.calls.Callees;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Follows calls down from a function. It goes first where there is little choice, and where it is
 * led, so it gets deep into a flow long before it has seen all that is near.
 */
final class Descent {
  /** The calls of so many functions can be read within the hook's time. */
  private static final int MOST_OPENED = 300;

  /** A call that can run more overrides than this says nothing of which one runs. */
  private static final int MOST_OVERRIDES = 12;

  /** Nor does an undecided call of a name with more definitions than this. */
  private static final int MOST_NAMESAKES = 3;

  /** What a step costs more if it is no plain and certain call. */
  private static final double DETOUR = 1.5;

  /**
   * A function, or a constant that holds some, and the likeliest way to it.
   *
   * @param site in the step before; null for the first
   * @param cost grows with the choices on the way
   */
  record Step(Definition definition, @Nullable Step before, @Nullable Site site, double cost) {
    /** Down to this one, without the first. */
    List<Step> way() {
      if (before == null) {
        return new ArrayList<>();
      }
      List<Step> way = before.way();
      way.add(this);
      return way;
    }
  }

  private final CallGraph graph;

  private final List<Definition> ends;

  /** The ends are reached however many overrides stand beside them. */
  Descent(CallGraph graph, List<Definition> ends) {
    this.graph = graph;
    this.ends = ends;
  }

  /**
   * What the start leads to, the likeliest first.
   *
   * @param reluctance scales the cost of a step to a definition; at infinity it is not taken
   */
  List<Step> from(Definition start, ToDoubleFunction<Definition> reluctance) {
    var waiting = new PriorityQueue<>(Comparator.comparingDouble(Step::cost));
    var reached = new ArrayList<Step>();
    Set<DefinitionId> met = new HashSet<>();
    waiting.add(new Step(start, null, null, 0));
    while (!waiting.isEmpty()) {
      Step step = waiting.remove();
      if (met.add(step.definition.id()) && reached.add(step) && reached.size() <= MOST_OPENED) {
        Map<Definition, Site> next = below(step.definition);
        double choice = 1 + Math.log(next.size());
        next.forEach(
            (callee, site) -> {
              double cost = choice * reluctance.applyAsDouble(callee) + detourTo(callee, site);
              if (Double.isFinite(cost)) {
                waiting.add(new Step(callee, step, site, step.cost + cost));
              }
            });
      }
    }
    return reached.subList(1, reached.size());
  }

  private double detourTo(Definition callee, Site site) {
    boolean isMeant =
        callee.id().equals(site.target())
            || graph.definition(site.target()).filter(it -> it.is(Trait.ABSTRACT)).isPresent();
    return isMeant && site.kind().isCall() && site.confidence() == Confidence.EXACT ? 0 : DETOUR;
  }

  /** Each with its first site. */
  private Map<Definition, Site> below(Definition caller) {
    var found = new LinkedHashMap<Definition, Site>();
    Callees callees = graph.calleesOf(caller);
    for (Site site : callees.exact()) {
      graph.definition(site.target()).ifPresent(target -> add(target, site, found));
    }
    for (Site site : callees.possible()) {
      candidatesFor(site, caller).forEach(target -> add(target, site, found));
    }
    for (Site site : graph.sitesIn(caller.path())) {
      if (site.kind() == SiteKind.USE && caller.id().equals(site.caller())) {
        graph
            .definition(site.target())
            .filter(this::isTable)
            .ifPresent(it -> found.putIfAbsent(it, site));
      }
    }
    found
        .keySet()
        .removeIf(it -> it.is(Trait.ABSTRACT) || (it.is(Trait.TEST) && !caller.is(Trait.TEST)));
    return found;
  }

  private List<Definition> candidatesFor(Site site, Definition caller) {
    if (site.target() != null) {
      return graph.definition(site.target()).stream().toList();
    }
    return !site.kind().isCall() || graph.countNamed(site.name()) > MOST_NAMESAKES
        ? List.of()
        : graph.definitionsNamed(site.name()).stream()
            .filter(it -> it.kind() == DefinitionKind.METHOD && it.family().equals(caller.family()))
            .toList();
  }

  private void add(Definition target, Site site, Map<Definition, Site> found) {
    if (target.kind().isFunction()) {
      found.putIfAbsent(target, site);
    }
    List<DefinitionId> overrides =
        target.kind() == DefinitionKind.METHOD ? graph.descendantsOf(target.id()) : List.of();
    if (overrides.size() > MOST_OVERRIDES) {
      ends.stream()
          .filter(it -> overrides.contains(it.id()) && !site.undispatched())
          .forEach(it -> found.putIfAbsent(it, site));
    } else if (!overrides.isEmpty()) {
      graph.overridesRunBy(site, target).forEach(it -> found.putIfAbsent(it, site));
    }
  }

  /** As a list of rules or a map of handlers, through which a loop calls them. */
  private boolean isTable(Definition value) {
    return !value.kind().isFunction()
        && !value.kind().isType()
        && value.endLine() > value.line()
        && graph.calleesOf(value).exact().stream().anyMatch(site -> site.kind() == SiteKind.REF);
  }
}

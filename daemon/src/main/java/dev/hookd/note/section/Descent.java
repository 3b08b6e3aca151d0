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
import dev.hookd.model.Wiring;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Follows calls down from a function. It goes first where there is little choice, and where it is
 * led, so it gets deep into a flow long before it has seen all that is near.
 */
final class Descent {
  /** The calls of so many functions can be read within the hook's time. */
  private static final int MOST_OPENED = 200;

  /** Of more overrides than this, a call is taken to run only a few in the files on its way. */
  private static final int MOST_OVERRIDES = 12;

  /** Nor does an undecided call of a name with more definitions than this. */
  private static final int MOST_NAMESAKES = 3;

  /** How much less likely a step is if it is no plain and certain call. */
  private static final double DETOUR = 0.4;

  /** What any step costs, so that of two ways without choices the shorter is taken. */
  private static final double STEP = 0.05;

  /**
   * A function, or a constant that holds some, and the likeliest way to it.
   *
   * @param site in the step before; null for the first
   * @param cost the logarithm of how unlikely the way is
   */
  record Step(Definition definition, @Nullable Step before, @Nullable Site site, double cost) {
    boolean passes(String path) {
      return definition.path().equals(path) || (before != null && before.passes(path));
    }

    boolean isPlainCall() {
      return site != null && site.kind().isCall() && site.confidence() == Confidence.EXACT;
    }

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

  private final Predicate<Definition> isWanted;

  /** An override that is wanted is followed, however many stand beside it. */
  Descent(CallGraph graph, Predicate<Definition> isWanted) {
    this.graph = graph;
    this.isWanted = isWanted;
  }

  /**
   * What the start leads to, the likeliest first.
   *
   * @param appeal weighs a step to a definition against the others; at 0 it is not taken
   */
  List<Step> from(Definition start, ToDoubleFunction<Definition> appeal) {
    var waiting = new PriorityQueue<>(Comparator.comparingDouble(Step::cost));
    var reached = new ArrayList<Step>();
    Set<DefinitionId> met = new HashSet<>();
    waiting.add(new Step(start, null, null, 0));
    while (!waiting.isEmpty() && reached.size() <= MOST_OPENED) {
      Step step = waiting.remove();
      if (met.add(step.definition.id())) {
        reached.add(step);
        waiting.addAll(onFrom(step, appeal));
      }
    }
    return reached.subList(1, reached.size());
  }

  private List<Step> onFrom(Step step, ToDoubleFunction<Definition> appeal) {
    List<Map.Entry<Definition, Site>> callees = List.copyOf(below(step).entrySet());
    var weights = new double[callees.size()];
    double total = 0;
    for (int i = 0; i < weights.length; i++) {
      Definition callee = callees.get(i).getKey();
      weights[i] = appeal.applyAsDouble(callee) * certaintyOf(callee, callees.get(i).getValue());
      total += weights[i];
    }
    var next = new ArrayList<Step>();
    for (int i = 0; i < weights.length; i++) {
      if (weights[i] > 0) {
        double cost = step.cost + STEP + Math.log(total / weights[i]);
        next.add(new Step(callees.get(i).getKey(), step, callees.get(i).getValue(), cost));
      }
    }
    return next;
  }

  private double certaintyOf(Definition callee, Site site) {
    boolean isMeant =
        callee.id().equals(site.target())
            || graph.definition(site.target()).filter(it -> it.is(Trait.ABSTRACT)).isPresent();
    return isMeant && site.kind().isCall() && site.confidence() == Confidence.EXACT ? 1 : DETOUR;
  }

  /** Each with its first site. */
  private Map<Definition, Site> below(Step step) {
    Definition caller = step.definition;
    var found = new LinkedHashMap<Definition, Site>();
    Callees callees = graph.calleesOf(caller);
    for (Site site : callees.exact()) {
      boolean isDecorator = site.line() < caller.line();
      graph
          .definition(isDecorator ? null : site.target())
          .ifPresent(target -> add(target, site, step, found));
    }
    for (Site site : callees.possible()) {
      candidatesFor(site, caller).stream()
          .filter(it -> it.kind().isFunction())
          .forEach(it -> found.putIfAbsent(it, site));
    }
    for (Site site : graph.sitesIn(caller.path())) {
      if (site.kind() == SiteKind.USE && caller.id().equals(site.caller())) {
        graph
            .definition(site.target())
            .filter(it -> isTable(it) || isComputed(it))
            .ifPresent(it -> found.putIfAbsent(it, site));
      }
    }
    found
        .keySet()
        .removeIf(it -> it.is(Trait.ABSTRACT) || (it.is(Trait.TEST) && !caller.is(Trait.TEST)));
    return found;
  }

  private List<Definition> candidatesFor(Site site, Definition caller) {
    // An operator on an untyped value is nearly always a built-in type's.
    if (site.wiring() != Wiring.WRITTEN || site.name().startsWith("__")) {
      return List.of();
    }
    if (site.target() != null) {
      return graph.definition(site.target()).stream().toList();
    }
    return !site.kind().isCall() || graph.countNamed(site.name()) > MOST_NAMESAKES
        ? List.of()
        : graph.definitionsNamed(site.name()).stream()
            .filter(it -> it.kind() == DefinitionKind.METHOD && it.family().equals(caller.family()))
            .toList();
  }

  private void add(Definition target, Site site, Step step, Map<Definition, Site> found) {
    if (target.kind().isFunction()) {
      found.putIfAbsent(target, site);
    }
    List<DefinitionId> overrides =
        target.kind() == DefinitionKind.METHOD && !site.undispatched()
            ? graph.descendantsOf(target.id())
            : List.of();
    if (overrides.size() > MOST_OVERRIDES) {
      List<Definition> all =
          overrides.stream()
              .limit(MOST_OPENED)
              .flatMap(id -> graph.definition(id).stream())
              .toList();
      List<Definition> near = all.stream().filter(it -> step.passes(it.path())).toList();
      all.stream()
          .filter(it -> isWanted.test(it) || (near.size() <= MOST_OVERRIDES && near.contains(it)))
          .forEach(it -> found.putIfAbsent(it, site));
    } else if (!overrides.isEmpty()) {
      graph.overridesRunBy(site, target).forEach(it -> found.putIfAbsent(it, site));
    }
  }

  /** Using such a property runs code. */
  private boolean isComputed(Definition value) {
    return value.kind() == DefinitionKind.PROPERTY && !graph.calleesOf(value).exact().isEmpty();
  }

  /** As a list of rules or a map of handlers, through which a loop calls them. */
  private boolean isTable(Definition value) {
    return !value.kind().isFunction()
        && !value.kind().isType()
        && value.endLine() > value.line()
        && graph.calleesOf(value).exact().stream().anyMatch(site -> site.kind() == SiteKind.REF);
  }
}

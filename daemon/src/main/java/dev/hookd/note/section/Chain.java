package dev.hookd.note.section;

import dev.hookd.calls.Call;
import dev.hookd.calls.CallGraph;
import dev.hookd.calls.Claim;
import dev.hookd.calls.Code;
import dev.hookd.calls.Labels;
import dev.hookd.calls.Plain;
import dev.hookd.calls.Row;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A shortest chain of calls from the definition to each other function that the prompt names. */
public final class Chain implements Section {
  private static final int MAX_SUBJECTS = 4;

  /** The search gives up before it passes so many functions, to keep within the hook's time. */
  private static final int MAX_VISITED = 500;

  /**
   * One call on the way, and the function that it runs.
   *
   * @param only whether no other way from its caller to the end is as short
   */
  private record Step(Call call, Definition callee, boolean only) {}

  /** The claim is on all the lists of callers that were looked through. */
  private record Way(List<Step> steps, Claim claim) {}

  @Override
  public Optional<Offer> offer(Situation situation) {
    Definition from = situation.definition();
    if (!startsAt(situation)) {
      return Optional.empty();
    }
    List<Passage> chains =
        endsFor(situation).stream()
            .flatMap(to -> between(situation.code(), from, to).stream())
            .map(way -> passage(situation, way))
            .toList();
    return chains.isEmpty()
        ? Optional.empty()
        : Optional.of(Offer.wholeOrNone(page -> chains.forEach(chain -> chain.print(page))));
  }

  @Override
  public void fingerprint(Situation situation, Fingerprint facts) {
    facts.add(situation.subjects()).add(situation.code().info().generation());
  }

  static boolean startsAt(Situation situation) {
    long functions =
        situation.subjects().stream()
            .filter(one -> one.kind().isFunction())
            .map(Definition::qualifiedName)
            .distinct()
            .count();
    DefinitionKind kind = situation.definition().kind();
    return functions <= MAX_SUBJECTS && (kind.isFunction() || kind == DefinitionKind.PROPERTY);
  }

  static List<Definition> endsFor(Situation situation) {
    String from = situation.definition().qualifiedName();
    return situation.subjects().stream()
        .filter(to -> to.kind().isFunction() && !to.qualifiedName().equals(from))
        .toList();
  }

  /** None if no chain is found. */
  static List<Descent.Step> stepsBetween(Code code, Definition from, Definition to) {
    var last = new Descent.Step(from, null, null, 0);
    for (Step step : between(code, from, to).map(Way::steps).orElse(List.of())) {
      last = new Descent.Step(step.callee(), last, step.call().site(), 0);
    }
    return last.way();
  }

  /** Goes up from the end, since only callers follow dispatch. */
  private static Optional<Way> between(Code code, Definition from, Definition to) {
    var onward = new HashMap<Definition, Step>();
    var passed = new ArrayList<Definition>();
    List<Definition> level = List.of(to);
    while (!onward.containsKey(from)) {
      if (level.isEmpty() || passed.size() + level.size() > MAX_VISITED) {
        return Optional.empty();
      }
      passed.addAll(level);
      Map<Definition, Step> next = above(code.graph(), level, onward);
      next.remove(to);
      onward.putAll(next);
      level = List.copyOf(next.keySet());
    }
    List<Step> steps =
        Stream.iterate(onward.get(from), Objects::nonNull, step -> onward.get(step.callee()))
            .toList();
    Claim claim =
        passed.stream()
            .map(one -> Claim.onCallers(code, one).claim())
            .reduce(Claim.onFiles(code), Claim::and);
    return Optional.of(new Way(steps, claim));
  }

  private static Map<Definition, Step> above(
      CallGraph graph, List<Definition> level, Map<Definition, Step> onward) {
    var next = new LinkedHashMap<Definition, Step>();
    for (Definition callee : level) {
      boolean only = !onward.containsKey(callee) || onward.get(callee).only();
      for (Call call : graph.callersOf(callee).exact()) {
        graph
            .definition(call.site().caller())
            .filter(caller -> !onward.containsKey(caller))
            .ifPresent(caller -> next.merge(caller, new Step(call, callee, only), Chain::either));
      }
    }
    return next;
  }

  private static Step either(Step first, Step second) {
    return first.callee().equals(second.callee())
        ? first
        : new Step(first.call(), first.callee(), false);
  }

  private static Passage passage(Situation situation, Way way) {
    List<Step> steps = way.steps();
    String end = situation.code().labels().of(steps.get(steps.size() - 1).callee());
    List<Row> rows = steps.stream().map(step -> row(situation, step)).toList();
    return page -> {
      boolean whole = way.claim().isWhole();
      String chain = whole ? "a shortest chain of calls" : "a shortest chain of known calls";
      String unique = whole && steps.get(0).only() ? "; no other is as short" : "";
      page.line(
          1,
          chain + " from it to " + end + " (" + Plain.count(steps.size(), "call") + unique + "):");
      rows.forEach(row -> row.print(page, 2));
    };
  }

  private static Row row(Situation situation, Step step) {
    Labels labels = situation.code().labels();
    var remarks = new ArrayList<>(labels.remarksOn(step.call(), step.callee()));
    remarks.add(0, "to " + labels.of(step.callee()));
    return Row.of(situation.code(), step.call().site(), remarks);
  }
}

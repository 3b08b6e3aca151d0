package dev.hookd.note.section;

import dev.hookd.calls.CallGraph;
import dev.hookd.calls.Plain;
import dev.hookd.model.Definition;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/**
 * Accounts for the other hits that a text search for the name would find, which an agent doubts.
 */
public final class Rivals implements Section {
  private static final int NAMED = 4;

  @Override
  public Optional<Offer> offer(Situation situation) {
    Definition subject = situation.definition();
    CallGraph graph = situation.graph();
    int others = graph.countNamed(subject.name()) - 1;
    if (!subject.kind().isFunction() || others < 1 || graph.isCrowded(subject.name())) {
      return Optional.empty();
    }
    if (situation.above().stream().anyMatch(one -> one.name().equals(subject.name()))) {
      return Optional.empty();
    }
    List<Definition> rivals = rivalsOf(situation);
    List<Place> named = rivals.stream().limit(NAMED).map(one -> place(situation, one)).toList();
    String more = rivals.size() > NAMED ? ", and " + (rivals.size() - NAMED) + " more" : "";
    String title = "told apart from it, so their calls are not listed: ";
    return rivals.isEmpty()
        ? Optional.empty()
        : Optional.of(Offer.wholeOrNone(page -> page.line(1, title).places(named).text(more)));
  }

  @Override
  public void fingerprint(Situation situation, Fingerprint facts) {
    facts.add(situation.graph().countNamed(situation.definition().name()));
  }

  /** The functions of its name that are unrelated to it, the most called first. */
  private static List<Definition> rivalsOf(Situation situation) {
    Definition subject = situation.definition();
    CallGraph graph = situation.graph();
    var related = new HashSet<>(situation.subjects());
    related.addAll(graph.ancestorsOf(subject));
    related.addAll(graph.descendantsOf(subject));
    return graph.definitionsNamed(subject.name()).stream()
        .filter(one -> one.kind().isFunction() && !related.contains(one) && calls(graph, one) > 0)
        .sorted(Comparator.comparingLong(one -> -calls(graph, one)))
        .toList();
  }

  private static Place place(Situation situation, Definition rival) {
    String remark = Plain.count(calls(situation.graph(), rival), "call");
    return new Place(situation.code().labels().of(rival), rival.path(), rival.line(), remark);
  }

  private static long calls(CallGraph graph, Definition function) {
    return graph.sitesTo(function.id()).stream().filter(site -> site.kind().isCall()).count();
  }
}

package dev.hookd.note.section;

import dev.hookd.calls.CallGraph;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.Trait;
import dev.hookd.note.section.Descent.Step;
import dev.hookd.note.section.Trail.Basis;
import dev.hookd.prompt.Topic;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Chooses, of all that a function leads to, the way that a prompt asks about: to another function
 * that it names, else to one that holds a message which it quotes, else to one that is named like
 * its words. A wrong way costs an agent more than none, so a single word is not enough.
 */
final class TrailSearch {
  private static final int MOST_ABOVE = 600;
  private static final int MOST_READ_FOR_PHRASES = 400;
  private static final int LEAST_WORDS = 2;

  /** A shorter function is an accessor, at which no flow ends. */
  private static final int LEAST_LINES = 4;

  /** The share of a step's cost that is left if its name has one of the prompt's words. */
  private static final double PROMISING = 0.3;

  /** A word counts so much where only the way to an end, or the end's owner, has it. */
  private static final double IN_PASSING = 0.5;

  /** So much of an end's worth goes with each unit of its way's cost. */
  private static final double DISTANCE = 0.03;

  private final Situation situation;
  private final CallGraph graph;
  private final List<String> phrases;
  private final Set<String> stems;
  private final Map<String, Set<String>> stemsByName = new HashMap<>();

  private TrailSearch(Situation situation) {
    this.situation = situation;
    graph = situation.graph();
    Topic topic = situation.shown().topic();
    phrases = topic.phrases();
    stems = new HashSet<>(topic.stems());
    stems.removeAll(Topic.stemsOf(situation.definition().qualifiedName()));
  }

  static Trail from(Situation situation) {
    if (!Chain.startsAt(situation)) {
      return Trail.NONE;
    }
    List<Definition> ends = Chain.endsFor(situation);
    var search = new TrailSearch(situation);
    Optional<Trail> found =
        ends.isEmpty()
            ? search.byTopic().map(end -> new Trail(end.way(), Basis.WORDS))
            : search
                .chainToAny(ends)
                .or(() -> search.toAny(ends).map(end -> new Trail(end.way(), Basis.NAME)));
    return found.orElse(Trail.NONE);
  }

  private Optional<Trail> chainToAny(List<Definition> ends) {
    return ends.stream()
        .map(end -> Chain.stepsBetween(situation.code(), situation.definition(), end))
        .filter(steps -> !steps.isEmpty())
        .max(Comparator.comparingInt(List::size))
        .map(steps -> new Trail(steps, Basis.CHAIN));
  }

  /** The farthest, since the nearer are likely on its way. */
  private Optional<Step> toAny(List<Definition> ends) {
    Set<DefinitionId> above = above(ends);
    double elsewhere = above.size() > MOST_ABOVE ? 1 / PROMISING : Double.POSITIVE_INFINITY;
    return new Descent(graph, ends)
            .from(
                situation.definition(),
                it -> above.contains(it.id()) ? PROMISING * reluctanceFor(it) : elsewhere)
            .stream()
            .filter(step -> ends.contains(step.definition()))
            .max(Comparator.comparingDouble(Step::cost));
  }

  /** These, and the nearest of the production code that leads to them. */
  private Set<DefinitionId> above(List<Definition> ends) {
    var met = new HashSet<>(ends.stream().map(Definition::id).toList());
    var waiting = new ArrayDeque<>(ends);
    while (!waiting.isEmpty() && met.size() <= MOST_ABOVE) {
      Level.callsOf(graph.callersOf(waiting.remove()))
          .filter(call -> !graph.isTestFile(call.site().path()))
          .flatMap(call -> graph.definition(call.site().caller()).stream())
          .filter(caller -> !caller.is(Trait.TEST) && met.add(caller.id()))
          .limit(MOST_ABOVE)
          .forEach(waiting::add);
    }
    return met;
  }

  private Optional<Step> byTopic() {
    if (stems.size() < LEAST_WORDS) {
      return Optional.empty();
    }
    List<Step> reached =
        new Descent(graph, List.of()).from(situation.definition(), this::reluctanceFor);
    return reached.stream()
        .limit(phrases.isEmpty() ? 0 : MOST_READ_FOR_PHRASES)
        .filter(this::holdsAPhrase)
        .findFirst()
        .or(() -> namedLikeTheWords(reached));
  }

  private double reluctanceFor(Definition next) {
    return stemsIn(next.name()).isEmpty() ? 1 : PROMISING;
  }

  private boolean holdsAPhrase(Step step) {
    return Listing.linesOf(situation.code(), step.definition()).stream()
        .filter(line -> line.contains("\"") || line.contains("'"))
        .anyMatch(line -> phrases.stream().anyMatch(line::contains));
  }

  private Optional<Step> namedLikeTheWords(List<Step> reached) {
    // A word that few names have says more.
    var rarity = new HashMap<String, Double>();
    reached.forEach(
        step ->
            stemsIn(step.definition().qualifiedName())
                .forEach(it -> rarity.merge(it, 1.0, Double::sum)));
    rarity.replaceAll((stem, names) -> Math.log(1 + reached.size() / names));
    return reached.stream()
        .filter(step -> !stemsIn(step.definition().name()).isEmpty())
        .filter(step -> step.definition().endLine() - step.definition().line() + 1 >= LEAST_LINES)
        .filter(step -> stemsOnTheWayTo(step).size() >= LEAST_WORDS)
        .map(step -> Map.entry(step, worthOf(step, rarity)))
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey);
  }

  private double worthOf(Step end, Map<String, Double> rarity) {
    String name = end.definition().name();
    double worth = 0;
    for (String stem : stemsOnTheWayTo(end)) {
      worth += rarity.getOrDefault(stem, 0.0) * (stemsIn(name).contains(stem) ? 1 : IN_PASSING);
    }
    double fit = stemsIn(name).size() / (double) Topic.stemsOf(name).size();
    return worth * Math.sqrt(fit) / (1 + DISTANCE * end.cost());
  }

  private Set<String> stemsOnTheWayTo(Step end) {
    var found = new HashSet<>(stemsIn(end.definition().qualifiedName()));
    end.way().forEach(step -> found.addAll(stemsIn(step.definition().name())));
    return found;
  }

  private Set<String> stemsIn(String name) {
    return stemsByName.computeIfAbsent(
        name,
        unused -> {
          Set<String> found = Topic.stemsOf(name);
          found.retainAll(stems);
          return found;
        });
  }
}

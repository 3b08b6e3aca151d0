package dev.hookd.note.section;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.hookd.calls.CallGraph;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Site;
import dev.hookd.model.Trait;
import dev.hookd.note.section.Descent.Step;
import dev.hookd.prompt.Topic;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the way from a function to another that a prompt names, or to one that holds a message
 * which it quotes. Failing that, it ranks all that the function leads to by the prompt's plain
 * words.
 */
final class TrailSearch {
  private static final int MOST_ABOVE = 600;
  private static final int MOST_READ_FOR_PHRASES = 400;

  /** The code of so few functions is given instead of a map. */
  private static final int FEW = 12;

  /** A shorter function is an accessor or a wrapper, and of interest only on the way to another. */
  private static final int LEAST_LINES = 5;

  /** How many times likelier a step is if its name has one of the prompt's words. */
  private static final double PROMISING = 4;

  /** How many times likelier, if it is known to lead to the end. */
  private static final double LEADING = 100;

  private static final double COMMON_SHARE = 0.2;
  private static final double CONSTRUCTING = 0.2;
  private static final int LONG = 100;

  private final Situation situation;
  private final CallGraph graph;
  private final List<String> phrases;
  private final Set<String> stems;
  private final Set<DefinitionId> handlers = new HashSet<>();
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
    return search
        .chainToAny(ends)
        .or(() -> search.toAny(ends).map(Trail::to))
        .orElseGet(search::byTopic);
  }

  private Optional<Trail> chainToAny(List<Definition> ends) {
    return ends.stream()
        .map(end -> Chain.stepsBetween(situation.code(), situation.definition(), end))
        .filter(steps -> !steps.isEmpty())
        .max(Comparator.comparingInt(List::size))
        .map(steps -> new Trail(steps, true, List.of()));
  }

  /** The farthest, since the nearer are likely on its way. */
  private Optional<Step> toAny(List<Definition> ends) {
    if (ends.isEmpty()) {
      return Optional.empty();
    }
    Set<DefinitionId> above = above(ends);
    double elsewhere = above.size() > MOST_ABOVE ? 1 : 0;
    return new Descent(graph, it -> above.contains(it.id()))
            .from(
                situation.definition(),
                it -> above.contains(it.id()) ? LEADING * appealOf(it) : elsewhere)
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

  private Trail byTopic() {
    // Of namesakes, either may be the start.
    Definition start = situation.definition();
    if (situation.subjects().stream()
        .takeWhile(it -> !it.name().equals(start.name()))
        .anyMatch(situation::hasTrailFrom)) {
      return Trail.NONE;
    }
    situation.subjects().stream()
        .filter(it -> !it.kind().isFunction())
        .forEach(this::markWhatHandles);
    List<Step> first = descend();
    List<Step> reached = dropCommonStems(first) ? descend() : first;
    return reached.stream()
        .limit(phrases.isEmpty() ? 0 : MOST_READ_FOR_PHRASES)
        .filter(this::holdsAPhrase)
        .findFirst()
        .map(Trail::to)
        .orElseGet(
            () -> isSmall(reached) ? Trail.NONE : new Trail(List.of(), false, ranked(reached)));
  }

  /** Whether {@link CalleeCode} gets to all of it. */
  private static boolean isSmall(List<Step> reached) {
    return reached.size() <= FEW && reached.stream().allMatch(Step::isPlainCall);
  }

  private List<Step> descend() {
    return new Descent(graph, this::fitsTheWords).from(situation.definition(), this::appealOf);
  }

  /** A type or value that the prompt names tells of the few functions that use it. */
  private void markWhatHandles(Definition named) {
    List<DefinitionId> users =
        graph.sitesTo(named.id()).stream()
            .filter(site -> !graph.isTestFile(site.path()))
            .map(Site::caller)
            .filter(Objects::nonNull)
            .distinct()
            .limit(FEW + 1)
            .toList();
    if (users.size() <= FEW) {
      handlers.addAll(users);
    }
  }

  /** A word in many names, as that of the library's subject, points nowhere. */
  private boolean dropCommonStems(List<Step> reached) {
    Map<String, Long> names = countStems(reached);
    boolean dropped =
        stems.removeIf(
            stem -> names.getOrDefault(stem, 0L) > Math.max(FEW, reached.size() * COMMON_SHARE));
    stemsByName.clear();
    return dropped;
  }

  private Map<String, Long> countStems(List<Step> reached) {
    return reached.stream()
        .flatMap(step -> stemsIn(step.definition().qualifiedName()).stream())
        .collect(groupingBy(stem -> stem, counting()));
  }

  /** A flow runs through long functions, and past constructors and what many files use. */
  private double appealOf(Definition next) {
    double appeal = fitsTheWords(next) ? PROMISING : 1;
    appeal *= next.kind() == DefinitionKind.CONSTRUCTOR ? CONSTRUCTING : 1;
    return appeal * Math.sqrt(Math.min(lengthOf(next), LONG)) / filesUsing(next);
  }

  private boolean fitsTheWords(Definition function) {
    return handlers.contains(function.id()) || !stemsIn(function.qualifiedName()).isEmpty();
  }

  private int filesUsing(Definition function) {
    int files = 0;
    String last = "";
    for (Site site : graph.sitesTo(function.id())) {
      files += site.path().equals(last) || graph.isTestFile(site.path()) ? 0 : 1;
      last = site.path();
    }
    return Math.max(1, files);
  }

  private boolean holdsAPhrase(Step step) {
    return Listing.linesOf(situation.code(), step.definition()).stream()
        .filter(line -> line.contains("\"") || line.contains("'"))
        .anyMatch(line -> phrases.stream().anyMatch(line::contains));
  }

  private List<Step> ranked(List<Step> reached) {
    // A word that few names have says more.
    var rarity = new HashMap<String, Double>();
    countStems(reached)
        .forEach((stem, names) -> rarity.put(stem, Math.log((double) reached.size() / names)));
    return reached.stream()
        .filter(step -> lengthOf(step.definition()) >= LEAST_LINES)
        .map(step -> Map.entry(step, worthOf(step, rarity)))
        .sorted(Map.Entry.<Step, Double>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  private double worthOf(Step step, Map<String, Double> rarity) {
    Definition end = step.definition();
    double worth = (handlers.contains(end.id()) ? Math.log(LEADING) : 0) - step.cost();
    for (String stem : stemsIn(end.qualifiedName())) {
      worth += rarity.getOrDefault(stem, 0.0);
    }
    return worth;
  }

  private static int lengthOf(Definition definition) {
    return definition.endLine() - definition.line() + 1;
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

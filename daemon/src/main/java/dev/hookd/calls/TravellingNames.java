package dev.hookd.calls;

import static java.util.stream.Collectors.toSet;

import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Occurrence;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.Site;
import dev.hookd.model.Words;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Whether a string with a function's plain name is likely to reach a look-up that calls what it
 * finds. The others are {@link UntracedNames}.
 */
final class TravellingNames {
  /** With more files than this, nearly every plain word is some string that is passed on. */
  private static final int SMALL_REPOSITORY = 300;

  /** Each costs a read of its file. */
  private static final int MOST_DISPATCHERS = 40;

  /** How far below a call's name its arguments may stand. */
  private static final int ARGUMENT_LINES = 3;

  private final CallGraph graph;
  private final Definition function;
  private final Predicate<String> hasItInHand;
  private @Nullable List<Site> dispatches;
  private @Nullable Set<String> filesLookingUp;

  /**
   * Takes the function that may be named.
   *
   * @param hasItInHand whether a file uses or names the function or its class
   */
  TravellingNames(CallGraph graph, Definition function, Predicate<String> hasItInHand) {
    this.graph = graph;
    this.function = function;
    this.hasItInHand = hasItInHand;
  }

  boolean mayArriveFrom(Occurrence string) {
    if (!function.kind().isFunction() || !string.family().equals(function.family())) {
      return false;
    }
    return mayTakeAnyWay(string)
        || (ComputedNames.DYNAMIC.contains(function.family()) && takesAShortWay(string));
  }

  /** A queue, a field or a database may lie between, so the way is not traced. */
  private boolean mayTakeAnyWay(Occurrence string) {
    return !filesLookingUp().isEmpty()
        && graph.occurrencesOf(Words.passed(function.name())).stream()
            .anyMatch(it -> it.path().equals(string.path()))
        && (graph.index().info().files() <= SMALL_REPOSITORY
            || filesLookingUp().stream().anyMatch(path -> isNear(path, string)));
  }

  private boolean isNear(String lookUp, Occurrence string) {
    String folder = RepoPaths.parent(lookUp);
    return (folder.equals(RepoPaths.parent(string.path()))
            && graph.countNamed(function.name()) <= Candidate.FEW_NAMESAKES)
        || folder.equals(RepoPaths.parent(function.path()))
        || hasItInHand.test(lookUp);
  }

  private boolean takesAShortWay(Occurrence string) {
    boolean isMethod = function.kind() == DefinitionKind.METHOD;
    return filesLookingUp().contains(string.path())
        || (isMethod && (sharesAFunction(string) || isDispatched(string)))
        || isInATableOfALookUp(string);
  }

  private Set<String> filesLookingUp() {
    if (filesLookingUp == null) {
      filesLookingUp =
          ComputedNames.canFind(function)
              ? lookUpsOn(ComputedNames.unknownReceiverOf(function))
                  .map(Occurrence::path)
                  .collect(toSet())
              : Set.of();
    }
    return filesLookingUp;
  }

  /** A variable holds it, and is read in the file of a look-up, or where a dispatcher is called. */
  private boolean isInATableOfALookUp(Occurrence string) {
    return !filesLookingUp().isEmpty()
        && definitionsAround(string)
            .filter(table -> !table.kind().isFunction() && !table.kind().isType())
            .distinct()
            .flatMap(table -> graph.sitesTo(table.id()).stream())
            .anyMatch(use -> filesLookingUp().contains(use.path()) || isBesideADispatch(use));
  }

  private boolean isBesideADispatch(Site use) {
    return dispatches().stream()
        .anyMatch(
            call -> call.path().equals(use.path()) && Objects.equals(call.caller(), use.caller()));
  }

  /** What most look-ups find is a field, so one that is not seen to call counts only nearby. */
  private boolean sharesAFunction(Occurrence string) {
    return lookUpsOn("")
        .filter(it -> it.path().equals(string.path()))
        .flatMap(this::definitionsAround)
        .anyMatch(around -> ComputedNames.holds(around, string));
  }

  private Stream<Definition> definitionsAround(Occurrence word) {
    return word.lines().stream()
        .flatMap(line -> graph.definitionAround(word.path(), line).stream());
  }

  private List<Site> dispatches() {
    if (dispatches == null) {
      dispatches =
          lookUpsOn(Words.CALLED_OBJECT)
              .limit(MOST_DISPATCHERS)
              .flatMap(this::definitionsAround)
              .distinct()
              .flatMap(dispatcher -> graph.sitesTo(dispatcher.id()).stream())
              .filter(site -> site.kind().isCall())
              .toList();
    }
    return dispatches;
  }

  private boolean isDispatched(Occurrence string) {
    return dispatches().stream()
        .filter(call -> call.path().equals(string.path()))
        .anyMatch(
            call ->
                string.lines().stream()
                    .anyMatch(line -> call.line() <= line && line <= call.line() + ARGUMENT_LINES));
  }

  private Stream<Occurrence> lookUpsOn(String receiver) {
    return ComputedNames.lookUpsBeside(graph, function, receiver);
  }
}

package dev.hookd.calls;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.hookd.calls.Spellings.Way;
import dev.hookd.model.Definition;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Site;
import dev.hookd.model.Trait;
import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The strings and look-ups that could lead to a function, though nothing ties them to it. Few of
 * them do, so a list is still "all", apart from these.
 */
final class UntracedNames {
  /** Here macros put names together, though nothing looks them up. */
  private static final Set<String> PASTING = Set.of("c", "rust");

  private final CallGraph graph;
  private final Definition function;
  private @Nullable Set<String> filesLookingUp;
  private @Nullable Map<String, Set<Integer>> linesOfCalls;

  private UntracedNames(CallGraph graph, Definition function) {
    this.graph = graph;
    this.function = function;
  }

  /** Of the likeliest kind that there is: its whole name, a piece of it, or no name at all. */
  static List<Naming> of(CallGraph graph, Definition function) {
    var names = new UntracedNames(graph, function);
    if (!ComputedNames.canFind(function)) {
      return function.kind().isFunction() && PASTING.contains(function.family())
          ? names.pieces()
          : List.of();
    }
    List<Naming> found = names.strings();
    found = found.isEmpty() ? names.pieces() : found;
    return found.isEmpty() ? names.lookUps() : found;
  }

  /** What follows "apart from any through", or empty. */
  static String wayOf(CallGraph graph, Definition function) {
    List<Naming> namings = graph.untracedNamingsOf(function);
    if (namings.isEmpty()) {
      return "";
    }
    Naming first = namings.get(0);
    if (first.isComputed()) {
      return "a computed name";
    }
    if (first.spelling().equals(function.name())) {
      return "its name in a string";
    }
    boolean isWhole = Spellings.of(function).containsKey(first.spelling());
    return (isWhole ? "the name \"" : "a name built from \"") + Plain.name(first.spelling()) + "\"";
  }

  private List<Naming> strings() {
    var found = new ArrayList<Naming>();
    Spellings.of(function)
        .forEach(
            (spelling, way) ->
                spelledAs(spelling, way)
                    .map(word -> new Naming(word.path(), unlistedLinesOf(word), spelling))
                    .filter(naming -> !naming.lines().isEmpty())
                    .forEach(found::add));
    return found;
  }

  private Stream<Occurrence> spelledAs(String spelling, Way way) {
    return switch (way) {
      case SAME -> passed(spelling).filter(word -> isKin(word) || !filesLookingUp().isEmpty());
      case RECASED -> passed(spelling).filter(word -> !filesLookingUp().isEmpty());
      case SHORTENED ->
          Candidate.hasProperty(function)
              ? Stream.concat(passed(spelling).filter(this::isKin), inSettings(spelling))
              : Stream.of();
      default -> Stream.of();
    };
  }

  private Stream<Occurrence> passed(String spelling) {
    return graph.occurrencesOf(Words.passed(spelling)).stream();
  }

  private Stream<Occurrence> inSettings(String spelling) {
    return graph.index().occurrencesOf(spelling, Set.of(WordForm.TEXT)).stream()
        .filter(word -> word.family().isEmpty());
  }

  /** In its own body, the name labels a message. */
  private List<Integer> unlistedLinesOf(Occurrence string) {
    if (linesOfCalls == null) {
      linesOfCalls =
          graph.callersOf(function).exact().stream()
              .map(Call::site)
              .collect(groupingBy(Site::path, mapping(Site::line, toSet())));
    }
    Set<Integer> listed = linesOfCalls.getOrDefault(string.path(), Set.of());
    boolean isOwnFile = string.path().equals(function.path());
    return string.lines().stream()
        .filter(line -> !listed.contains(line))
        .filter(line -> !isOwnFile || line < function.line() || line > function.endLine())
        .toList();
  }

  private List<Naming> pieces() {
    var found = new ArrayList<Naming>();
    for (String piece : Spellings.piecesOf(function.name(), true).keySet()) {
      for (Occurrence word : graph.occurrencesOfPiece(piece)) {
        if (filesLookingUp().contains(word.path())) {
          found.add(new Naming(word.path(), word.lines(), piece));
        }
      }
    }
    return found;
  }

  private Set<String> filesLookingUp() {
    if (filesLookingUp == null) {
      filesLookingUp =
          Stream.of(Words.PIECED_NAME, Words.CALLED_OBJECT)
              .flatMap(receiver -> ComputedNames.lookUpsBeside(graph, function, receiver))
              .map(Occurrence::path)
              .collect(toSet());
    }
    return filesLookingUp;
  }

  /** A name from outside is in no string. Agents delete on "no calls", so there this counts. */
  private List<Naming> lookUps() {
    if (!graph.callersOf(function).exact().isEmpty()
        || function.is(Trait.TEST)
        || !ComputedNames.isOpen(function)) {
      return List.of();
    }
    String receiver = ComputedNames.unknownReceiverOf(function);
    return ComputedNames.lookUpsBeside(graph, function, receiver)
        .map(word -> new Naming(word.path(), word.lines(), Words.computedOn(receiver)))
        .toList();
  }

  private boolean isKin(Occurrence word) {
    return word.family().equals(function.family());
  }
}

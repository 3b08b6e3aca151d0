package dev.hookd.calls;

import static java.util.stream.Collectors.toSet;

import dev.hookd.model.Definition;
import dev.hookd.model.Occurrence;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.UnwrittenCaller;
import dev.hookd.model.WordForm;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A module that no other uses is dead, or else a tool loads it by its path and calls into it. */
final class LoadedFile {
  private static final Set<String> LOADED_BY_PATH = Set.of("python", "typescript");

  /** The names of the files and folders that tools look in. */
  private static final Pattern CONVENTIONAL =
      Pattern.compile(
          "(^|[./_-])(conf|config|settings|\\w*rc(?=\\.)|\\w+file|stories|story|migrations?|versions"
              + "|seed(er)?s?|plugins?|extensions?|(?<!src/)hooks(?=\\.)|tasks|commands|functions"
              + "|lambdas?|handlers?|workers?|middleware|routes|pages|api(?=/)|steps|setup|teardown"
              + "|gatsby|instrumentation|custom_components)"
              + "[./_-]");

  private static final List<String> LISTINGS =
      List.of("readdir", "readdirSync", "glob", "globSync", "listdir", "iterdir", "iter_modules");

  /** Each costs a read. A module with more that are all unused is generated. */
  private static final int MOST_DEFINITIONS = 200;

  private LoadedFile() {}

  /** For a function that nothing is seen to call. */
  static Optional<Handover> of(CallGraph graph, Definition function) {
    if (isOffered(graph, function) && hasConventionalSibling(graph, function)) {
      return Optional.of(new Handover("a framework loads its file, and may call it"));
    }
    if (!isInUnusedFile(graph, function)) {
      return Optional.empty();
    }
    String reason = "a tool may load its file, into which no other calls";
    return graph.occurrencesOf(Spellings.moduleOf(function)).stream()
        .filter(word -> !word.path().equals(function.path()) && word.form() != WordForm.PREFIX)
        .filter(word -> !word.form().isIdentifier())
        .findFirst()
        .or(() -> listingOfFolder(graph, function))
        .map(word -> new Handover(reason + "; see ", word.path(), word.lines().get(0)))
        .or(
            () ->
                Optional.of(new Handover(reason))
                    .filter(unused -> CONVENTIONAL.matcher(function.path()).find()));
  }

  private static boolean hasConventionalSibling(CallGraph graph, Definition function) {
    return graph.definitionsIn(function.path()).stream()
        .anyMatch(
            it ->
                it.owner() == null
                    && it.registration().orElse(null) instanceof UnwrittenCaller.Convention);
  }

  /** Its folder's name, in code that lists the files of some folder. */
  private static Optional<Occurrence> listingOfFolder(CallGraph graph, Definition function) {
    Set<String> listers =
        LISTINGS.stream()
            .flatMap(name -> graph.occurrencesOf(name).stream())
            .map(Occurrence::path)
            .collect(toSet());
    return graph.occurrencesOf(RepoPaths.fileName(RepoPaths.parent(function.path()))).stream()
        .filter(word -> !word.form().isIdentifier() && listers.contains(word.path()))
        .findFirst();
  }

  private static boolean isOffered(CallGraph graph, Definition function) {
    return LOADED_BY_PATH.contains(function.family())
        && graph.definition(function.owner()).filter(it -> it.kind().isType()).isEmpty()
        && Namings.isOpenToOthers(function)
        && !function.name().startsWith("_");
  }

  /** Whether it is offered by a module of which no other file uses anything. */
  static boolean isInUnusedFile(CallGraph graph, Definition function) {
    return isOffered(graph, function)
        && graph.definitionsIn(function.path()).stream()
            .filter(one -> one.owner() == null && !one.kind().isReachedLate())
            .limit(MOST_DEFINITIONS)
            .map(one -> graph.sitesTo(one.id()))
            .flatMap(List::stream)
            .allMatch(site -> site.path().equals(function.path()));
  }
}

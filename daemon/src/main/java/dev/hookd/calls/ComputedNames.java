package dev.hookd.calls;

import static java.util.stream.Collectors.toSet;

import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Words;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether code that looks a function up by a computed name can find this one. */
final class ComputedNames {
  /** The families in which a look-up is seen to call what it finds. */
  static final Set<String> DYNAMIC = Set.of("python", "ruby", "php", "typescript");

  /** The families in which a class lists its methods, as by {@code Menu::class.members}. */
  private static final Set<String> LISTING = Set.of("jvm", "csharp");

  /** Each costs a read of its file. */
  private static final int MOST_DISPATCHERS = 40;

  /** How far below a call's name its arguments may stand. */
  private static final int ARGUMENT_LINES = 3;

  private final CallGraph graph;
  private final Definition function;
  private @Nullable List<Site> dispatches;
  private @Nullable Set<String> filesLookingUp;

  ComputedNames(CallGraph graph, Definition function) {
    this.graph = graph;
    this.function = function;
  }

  /** The receivers whose lists of methods hold it: its class, and those that inherit from that. */
  List<String> listedClasses() {
    if (!LISTING.contains(function.family()) || function.kind() != DefinitionKind.METHOD) {
      return List.of();
    }
    Stream<String> names =
        graph.definition(function.owner()).stream()
            .flatMap(own -> Stream.concat(Stream.of(own), graph.descendantsOf(own).stream()))
            .map(Definition::name)
            .filter(name -> !name.isEmpty());
    return Stream.concat(Stream.of(Words.OWN_OBJECT), names).distinct().toList();
  }

  /** The string is in the file of such a look-up, or may be passed or handed to one. */
  boolean mayComeFrom(Occurrence string) {
    if (!DYNAMIC.contains(function.family()) || !string.family().equals(function.family())) {
      return false;
    }
    boolean isMethod = function.kind() == DefinitionKind.METHOD;
    return filesLookingUp().contains(string.path())
        || (isMethod && (sharesAFunction(string) || isDispatched(string)))
        || isInATableOfALookUp(string);
  }

  /** In JavaScript a function may be a member of {@code window} or of its module's object. */
  private Set<String> filesLookingUp() {
    if (filesLookingUp == null) {
      Stream<String> receivers =
          function.kind() == DefinitionKind.METHOD
              ? Stream.of(Words.CALLED_OBJECT)
              : function.family().equals("typescript")
                  ? Stream.of(Words.CALLED_NAME, Words.CALLED_OBJECT)
                  : Stream.of(Words.CALLED_NAME);
      filesLookingUp =
          receivers.flatMap(it -> lookUpsOn(it).stream()).map(Occurrence::path).collect(toSet());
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

  /**
   * Whether {@code getattr(self, name)} in its class or a base could find it by a name that no
   * string holds. Such a name comes from outside, and is no private one unless the code makes it
   * so.
   */
  boolean mayFindOnSelf(Occurrence lookUp) {
    if (!function.family().equals("python")) {
      return !LISTING.contains(function.family()) || isInClassOrBase(lookUp);
    }
    return (!function.name().startsWith("_") || isBeside(Words.OWN_PRIVATE_MEMBER, lookUp))
        && isInClassOrBase(lookUp);
  }

  private boolean isInClassOrBase(Occurrence lookUp) {
    return graph.definition(function.owner()).stream()
        .flatMap(own -> Stream.concat(Stream.of(own), graph.ancestorsOf(own).stream()))
        .anyMatch(type -> holds(type, lookUp));
  }

  /** Whether a look-up is in a function that builds an object of its class. */
  boolean isWhereOwnerIsBuilt(Occurrence lookUp) {
    return graph.definition(function.owner()).stream()
        .flatMap(owner -> graph.callersOf(owner).exact().stream())
        .map(Call::site)
        .filter(site -> site.kind() == SiteKind.NEW && site.path().equals(lookUp.path()))
        .anyMatch(
            site -> graph.definition(site.caller()).map(it -> holds(it, lookUp)).orElse(true));
  }

  private static boolean holds(Definition around, Occurrence word) {
    return around.path().equals(word.path())
        && word.lines().stream()
            .anyMatch(line -> around.line() <= line && line <= around.endLine());
  }

  private boolean isBeside(String receiver, Occurrence string) {
    return lookUpsOn(receiver).stream().anyMatch(it -> it.path().equals(string.path()));
  }

  /** What most look-ups find is a field, so one that is not seen to call counts only nearby. */
  private boolean sharesAFunction(Occurrence string) {
    return lookUpsOn("").stream()
        .filter(it -> it.path().equals(string.path()))
        .flatMap(this::definitionsAround)
        .anyMatch(around -> holds(around, string));
  }

  private Stream<Definition> definitionsAround(Occurrence word) {
    return word.lines().stream()
        .flatMap(line -> graph.definitionAround(word.path(), line).stream());
  }

  private List<Site> dispatches() {
    if (dispatches == null) {
      dispatches =
          lookUpsOn(Words.CALLED_OBJECT).stream()
              .filter(it -> it.family().equals(function.family()))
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

  private List<Occurrence> lookUpsOn(String receiver) {
    return graph.occurrencesOf(Words.computedOn(receiver));
  }
}

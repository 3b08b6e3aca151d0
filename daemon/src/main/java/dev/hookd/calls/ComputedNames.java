package dev.hookd.calls;

import static java.util.stream.Collectors.toSet;

import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Trait;
import dev.hookd.model.Visibility;
import dev.hookd.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether code that looks a function up by a computed name can find this one. */
final class ComputedNames {
  /** The families in which a look-up is seen to call what it finds. */
  static final Set<String> DYNAMIC = Set.of("python", "ruby", "php", "typescript");

  /** The families in which a class is asked for its methods, as by {@code Menu::class.members}. */
  private static final Set<String> REFLECTED = Set.of("jvm", "csharp", "go");

  /** A function that builds an object of the method's class, or a file's top level. */
  private record Maker(String path, @Nullable DefinitionId function) {
    static Maker of(Site site) {
      return new Maker(site.path(), site.caller());
    }
  }

  private final CallGraph graph;
  private final Definition function;
  private @Nullable Set<DefinitionId> calledByMakers;

  ComputedNames(CallGraph graph, Definition function) {
    this.graph = graph;
    this.function = function;
  }

  /** What a look-up must be made on to find the method; see {@link Words#computedOn}. */
  List<String> receivers(boolean isUncalled) {
    var receivers = new ArrayList<String>();
    boolean isDynamic = DYNAMIC.contains(function.family());
    if (isUncalled) {
      receivers.add("");
    } else if (isDynamic) {
      receivers.addAll(List.of(Words.OWN_OBJECT, Words.CALLED_OBJECT));
    } else if (isReflected()) {
      receivers.add(Words.OWN_OBJECT);
    }
    if (isReflected()) {
      receivers.addAll(classesWithIt(false));
    } else if (isDynamic
        && function.kind() == DefinitionKind.METHOD
        && isOpen(function)
        && anyLookUpOn(Words.CALLED_OBJECT)) {
      receivers.add(Words.GIVEN_OBJECT);
      receivers.addAll(anyLookUpOn(Words.TYPED_OBJECT) ? classesWithIt(true) : List.of());
    }
    return receivers;
  }

  private boolean isReflected() {
    return REFLECTED.contains(function.family()) && function.kind() == DefinitionKind.METHOD;
  }

  /** Whether a name from outside is meant to find it. */
  static boolean isOpen(Definition function) {
    return function.visibility() != Visibility.PRIVATE && !function.name().startsWith("_");
  }

  /** Whether its language can find it by its name at run time. */
  static boolean canFind(Definition function) {
    String family = function.family();
    return switch (function.kind()) {
      case METHOD ->
          family.equals("go")
              ? Character.isUpperCase(function.name().charAt(0))
              : DYNAMIC.contains(family) || REFLECTED.contains(family);
      case FUNCTION ->
          DYNAMIC.contains(family) && !function.is(Trait.LOCAL) && !function.is(Trait.FILE_PRIVATE);
      default -> false;
    };
  }

  /** Outside PHP, a function may be a member of its module's object. */
  static String unknownReceiverOf(Definition function) {
    return function.kind() != DefinitionKind.METHOD && function.family().equals("php")
        ? Words.CALLED_NAME
        : Words.CALLED_OBJECT;
  }

  private List<String> classesWithIt(boolean orBases) {
    return graph.definition(function.owner()).stream()
        .flatMap(
            own ->
                Stream.of(
                    List.of(own),
                    graph.descendantsOf(own),
                    orBases ? graph.ancestorsOf(own) : List.<Definition>of()))
        .flatMap(List::stream)
        .map(Definition::name)
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  private boolean anyLookUpOn(String receiver) {
    return lookUpsBeside(graph, function, receiver).findAny().isPresent();
  }

  /** The look-ups on a receiver in code that can call the function. */
  static Stream<Occurrence> lookUpsBeside(CallGraph graph, Definition function, String receiver) {
    return graph.occurrencesOfPiece(Words.computedOn(receiver)).stream()
        .filter(it -> it.family().equals(function.family()));
  }

  /** Whether a function that builds an object of its class calls the one with this look-up. */
  boolean isGivenItsObject(Occurrence lookUp) {
    return calledByMakers().stream()
        .filter(callee -> callee.path().equals(lookUp.path()))
        .flatMap(callee -> graph.definition(callee).stream())
        .anyMatch(callee -> callee.kind().isFunction() && holds(callee, lookUp));
  }

  private Set<DefinitionId> calledByMakers() {
    if (calledByMakers == null) {
      Set<Maker> makers = creations().map(Maker::of).collect(toSet());
      calledByMakers =
          makers.stream()
              .map(Maker::path)
              .distinct()
              .flatMap(path -> graph.sitesIn(path).stream())
              .filter(site -> site.kind().isCall() && makers.contains(Maker.of(site)))
              .filter(site -> site.confidence() == Confidence.EXACT)
              .flatMap(site -> Stream.ofNullable(site.target()))
              .collect(toSet());
    }
    return calledByMakers;
  }

  private Stream<Site> creations() {
    return graph.definition(function.owner()).stream()
        .flatMap(owner -> graph.callersOf(owner).exact().stream())
        .map(Call::site)
        .filter(site -> site.kind() == SiteKind.NEW);
  }

  /**
   * Whether {@code getattr(self, name)} in its class or a base could find it by a name that no
   * string holds. Such a name comes from outside, and is no private one unless the code makes it
   * so.
   */
  boolean mayFindOnSelf(Occurrence lookUp) {
    if (!function.family().equals("python")) {
      return !REFLECTED.contains(function.family()) || isInClassOrBase(lookUp);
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
    return creations()
        .filter(site -> site.path().equals(lookUp.path()))
        .anyMatch(
            site -> graph.definition(site.caller()).map(it -> holds(it, lookUp)).orElse(true));
  }

  static boolean holds(Definition around, Occurrence word) {
    return around.path().equals(word.path())
        && word.lines().stream()
            .anyMatch(line -> around.line() <= line && line <= around.endLine());
  }

  private boolean isBeside(String receiver, Occurrence string) {
    return lookUpsOn(receiver).stream().anyMatch(it -> it.path().equals(string.path()));
  }

  private List<Occurrence> lookUpsOn(String receiver) {
    return graph.occurrencesOfPiece(Words.computedOn(receiver));
  }
}

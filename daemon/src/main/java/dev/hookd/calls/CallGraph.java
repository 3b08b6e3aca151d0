package dev.hookd.calls;

import static java.util.stream.Collectors.toSet;

import dev.hookd.index.Graph;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.IndexedFile;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Trait;
import dev.hookd.model.Wiring;
import dev.hookd.repo.OtherRoots;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows dispatch over a {@link Graph}, and reads nothing twice. For one request. */
public final class CallGraph {

  private static final int CROWDED = 100;

  private final Graph graph;
  private final OtherRoots otherRoots;
  private final Memo<String, Integer> counts;
  private final Memo<String, List<Definition>> byFile;
  private final Memo<String, List<Definition>> byName;
  private final Memo<DefinitionId, Optional<Definition>> byId;
  private final Memo<String, Optional<IndexedFile>> files;
  private final Memo<String, List<Site>> sitesByFile;
  private final Memo<DefinitionId, List<Site>> sitesByTarget;
  private final Memo<Definition, List<Site>> possibleSites;
  private final Memo<String, List<Occurrence>> occurrences;
  private final Memo<String, List<Occurrence>> pieces;
  private final Memo<DefinitionId, List<DefinitionId>> supers;
  private final Memo<DefinitionId, List<DefinitionId>> subs;
  private final Memo<DefinitionId, List<Definition>> ancestors;
  private final Memo<DefinitionId, List<DefinitionId>> descendants;
  private final Memo<Definition, Callers> callers =
      new Memo<>(it -> CallerSearch.callersOf(this, it));
  private final Memo<Definition, List<Naming>> namings = new Memo<>(it -> Namings.of(this, it));
  private final Memo<Definition, List<Naming>> untraced =
      new Memo<>(it -> UntracedNames.of(this, it));
  private final Memo<Definition, Optional<Handover>> handovers =
      new Memo<>(it -> Handover.of(this, it));
  private final TemplateUses templateUses;

  CallGraph(Graph graph, OtherRoots otherRoots, Quotes quotes) {
    this.graph = graph;
    this.otherRoots = otherRoots;
    counts = new Memo<>(graph::countNamed);
    byFile = new Memo<>(graph::definitionsIn);
    byName = new Memo<>(graph::definitionsNamed);
    byId = new Memo<>(graph::definition);
    files = new Memo<>(graph::file);
    sitesByFile = new Memo<>(graph::sitesIn);
    sitesByTarget = new Memo<>(graph::sitesTo);
    possibleSites = new Memo<>(graph::possibleSitesTo);
    occurrences = new Memo<>(graph::occurrencesOf);
    pieces = new Memo<>(piece -> graph.occurrencesOf(piece, Spellings.Way.PREFIX.forms()));
    supers = new Memo<>(graph::supersOf);
    subs = new Memo<>(graph::subsOf);
    ancestors = new Memo<>(id -> resolve(closure(id, supers)));
    descendants = new Memo<>(id -> closure(id, subs));
    templateUses = new TemplateUses(this, quotes);
  }

  OtherRoots otherRoots() {
    return otherRoots;
  }

  public Graph index() {
    return graph;
  }

  public Optional<Definition> definition(@Nullable DefinitionId id) {
    return id == null ? Optional.empty() : byId.of(id);
  }

  public List<Definition> definitionsIn(String path) {
    return byFile.of(path);
  }

  public List<Definition> definitionsNamed(String name) {
    return byName.of(name);
  }

  public int countNamed(String name) {
    return counts.of(name);
  }

  /** Whether a name has so many definitions that a note has no time to read them all. */
  public boolean isCrowded(String name) {
    return countNamed(name) > CROWDED;
  }

  public List<Site> sitesIn(String path) {
    return sitesByFile.of(path);
  }

  public List<Site> sitesTo(DefinitionId id) {
    return sitesByTarget.of(id);
  }

  public Optional<IndexedFile> file(String path) {
    return files.of(path);
  }

  /** None for a route whose handler has no name, so that the route stands for it. */
  public List<Definition> handlersOf(Definition route) {
    return route.kind() != DefinitionKind.ROUTE
        ? List.of()
        : sitesIn(route.path()).stream()
            .filter(site -> site.wiring() == Wiring.ROUTE && route.id().equals(site.caller()))
            .flatMap(site -> definition(site.target()).stream())
            .distinct()
            .toList();
  }

  Optional<Definition> templateAt(String path) {
    boolean isSource = file(path).filter(one -> one.language().isEmpty()).isEmpty();
    return isSource ? Optional.empty() : definitionsIn(path).stream().findFirst();
  }

  /** Guesses for a walk to follow. A list of callers gives them as {@link #namingsOf} instead. */
  public List<Call> templatesNaming(Definition member) {
    return templateUses.of(member);
  }

  public boolean isTestFile(String path) {
    Optional<IndexedFile> file = file(path);
    return file.isPresent() && file.get().test();
  }

  public boolean isInTest(Site site) {
    return isTestFile(site.path())
        || definition(site.caller()).map(caller -> caller.is(Trait.TEST)).orElse(false);
  }

  /** The innermost definition whose lines include this one. */
  public Optional<Definition> definitionAround(String path, int line) {
    return definitionsIn(path).stream()
        .filter(around -> !around.kind().isReachedLate() || isInlineHandler(around))
        .filter(around -> around.startLine() <= line && line <= around.endLine())
        .min(
            Comparator.<Definition>comparingInt(around -> around.endLine() - around.startLine())
                .thenComparingInt(around -> -around.qualifiedName().length()));
  }

  private boolean isInlineHandler(Definition one) {
    return one.kind() == DefinitionKind.ROUTE && one.endLine() > one.line();
  }

  public List<Definition> supersOf(Definition definition) {
    return resolve(supers.of(definition.id()));
  }

  /** Everything that a method overrides, or a type extends; the nearest first. */
  public List<Definition> ancestorsOf(Definition definition) {
    return ancestors.of(definition.id());
  }

  /** Every override of a method, or subtype of a type; the nearest first. */
  public List<DefinitionId> descendantsOf(DefinitionId id) {
    return descendants.of(id);
  }

  public List<Definition> descendantsOf(Definition definition) {
    return resolve(descendantsOf(definition.id()));
  }

  /**
   * The overrides that a call of this method can run: none in a sibling of its receiver's class.
   */
  public List<Definition> overridesRunBy(Site call, Definition method) {
    DefinitionId receiver = call.receiver();
    List<Definition> overrides = call.undispatched() ? List.of() : descendantsOf(method);
    if (receiver == null || overrides.isEmpty()) {
      return overrides;
    }
    Set<DefinitionId> kinds = kindsOf(receiver);
    return overrides.stream()
        .filter(
            one ->
                one.owner() == null
                    || !Collections.disjoint(kinds, kindsOf(one.owner()))
                    || isAdrift(one, method)
                    || isProxied(receiver))
        .toList();
  }

  /** An interface that no class implements gets a proxy, which may delegate to a sibling. */
  boolean isProxied(DefinitionId type) {
    Predicate<DefinitionId> isInterface =
        id -> definition(id).filter(it -> it.kind() == DefinitionKind.INTERFACE).isPresent();
    return isInterface.test(type) && descendantsOf(type).stream().allMatch(isInterface);
  }

  /** In a part of a partial or reopened class that names no base, its siblings are not known. */
  boolean isAdrift(Definition override, Definition overridden) {
    return definition(override.owner()).stream()
        .flatMap(owner -> ancestorsOf(owner).stream())
        .noneMatch(base -> base.id().equals(overridden.owner()));
  }

  Set<DefinitionId> kindsOf(DefinitionId type) {
    return Stream.concat(Stream.of(type), descendantsOf(type).stream()).collect(toSet());
  }

  public List<Definition> constructorsOf(Definition type) {
    return definitionsIn(type.path()).stream()
        .filter(member -> member.kind() == DefinitionKind.CONSTRUCTOR)
        .filter(member -> type.id().equals(member.owner()))
        .toList();
  }

  /** The library's method that it overrides, itself or by way of an ancestor; or empty. */
  public String libraryMethodOf(Definition method) {
    if (method.kind().isType()) {
      return "";
    }
    String name = method.overridesExternal();
    for (Definition ancestor : ancestorsOf(method)) {
      name = name.isEmpty() ? ancestor.overridesExternal() : name;
    }
    return name;
  }

  public List<Site> importsOf(Definition definition) {
    return sitesTo(definition.id()).stream()
        .filter(site -> site.kind() == SiteKind.IMPORT)
        .toList();
  }

  public Callers callersOf(Definition definition) {
    return callers.of(definition, definition.id());
  }

  /** A callback that only a library calls runs on behalf of the function that holds it. */
  public Optional<Call> holderOf(Definition inner) {
    Optional<Definition> owner = definition(inner.owner());
    while (owner.isPresent() && !owner.get().kind().isFunction()) {
      owner = definition(owner.get().owner());
    }
    // A suite holds its tests, but does not stand for them.
    return owner
        .filter(holder -> !(inner.is(Trait.UNNAMED) && inner.is(Trait.TEST)))
        .map(
            holder ->
                new Site(
                    inner.path(),
                    inner.line(),
                    inner.name(),
                    SiteKind.REF,
                    Confidence.EXACT,
                    holder.id(),
                    inner.id()))
        .map(site -> new Call(site, null));
  }

  public List<Occurrence> occurrencesOf(String word) {
    return occurrences.of(word);
  }

  /** Where code builds a name from this, or computes one. Many functions ask for the same. */
  List<Occurrence> occurrencesOfPiece(String piece) {
    return pieces.of(piece);
  }

  /** Where else it is named, which may be by a caller that no binder understands. */
  public List<Naming> namingsOf(Definition definition) {
    return namings.of(definition, definition.id());
  }

  /** What could lead to it by a way that is not traced; none where a likelier way is known. */
  public List<Naming> untracedNamingsOf(Definition function) {
    return namingsOf(function).isEmpty() ? untraced.of(function, function.id()) : List.of();
  }

  Optional<Handover> handoverOf(Definition function) {
    return handovers.of(function, function.id());
  }

  List<Site> possibleSitesTo(Definition definition) {
    return possibleSites.of(definition, definition.id());
  }

  public Callees calleesOf(Definition definition) {
    var callees = new Callees(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Site site : sitesIn(definition.path())) {
      if (site.kind() == SiteKind.MENTION ? spans(definition, site) : isCallIn(definition, site)) {
        switch (site.confidence()) {
          case EXACT -> callees.exact().add(site);
          case POSSIBLE -> callees.possible().add(site);
          case EXTERNAL -> callees.external().add(site);
        }
      }
    }
    return callees;
  }

  private static boolean spans(Definition definition, Site site) {
    return definition.kind() != DefinitionKind.TEMPLATE
        && definition.startLine() <= site.line()
        && site.line() <= definition.endLine();
  }

  private boolean isCallIn(Definition definition, Site site) {
    boolean value = site.kind() == SiteKind.REF && site.confidence() == Confidence.EXACT;
    if (!site.kind().isCall() && !value) {
      return false;
    }
    DefinitionId around = site.caller();
    // Only sites within the span can belong to a nested function, which spares the rest a look-up.
    while (around != null && !around.equals(definition.id()) && spans(definition, site)) {
      around = definition(around).map(Definition::owner).orElse(null);
    }
    return definition.id().equals(around);
  }

  /**
   * The subtypes that run this constructor for want of their own. Where there are several to choose
   * from, that is the one without arguments.
   */
  List<Definition> heirsOf(Definition constructor) {
    Optional<Definition> type = definition(constructor.owner());
    if (type.isEmpty()
        || (constructor.minArguments() > 0
            && constructorsOf(type.get()).stream().anyMatch(other -> other.minArguments() == 0))) {
      return List.of();
    }
    return resolve(closure(type.get().id(), new Memo<>(this::subtypesWithoutConstructor)));
  }

  private List<DefinitionId> subtypesWithoutConstructor(DefinitionId type) {
    return resolve(subs.of(type)).stream()
        .filter(sub -> constructorsOf(sub).isEmpty())
        .map(Definition::id)
        .toList();
  }

  private List<Definition> resolve(List<DefinitionId> ids) {
    var found = new ArrayList<Definition>(ids.size());
    for (DefinitionId id : ids) {
      definition(id).ifPresent(found::add);
    }
    return found;
  }

  /** Broken code can inherit in a circle, so what was met is remembered. */
  private static List<DefinitionId> closure(
      DefinitionId start, Memo<DefinitionId, List<DefinitionId>> next) {
    if (next.of(start).isEmpty()) {
      return List.of();
    }
    var found = new ArrayList<DefinitionId>();
    var met = new HashSet<>(Set.of(start));
    var waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      for (DefinitionId id : next.of(waiting.remove())) {
        if (met.add(id)) {
          found.add(id);
          waiting.add(id);
        }
      }
    }
    return found;
  }
}

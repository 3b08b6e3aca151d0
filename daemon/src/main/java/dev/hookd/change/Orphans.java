package dev.hookd.change;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.hookd.calls.CallGraph;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Fault;
import dev.hookd.model.FileKind;
import dev.hookd.model.FileKinds;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Wiring;
import dev.hookd.model.WordForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the places that still use one deleted file. To a binder most look like uses of a library;
 * what they meant before the change, and the imports around them, tell them apart.
 */
final class Orphans {
  /** A place, and why it may not be broken after all; null if it is. */
  record Use(Problem problem, @Nullable String doubt) {}

  private static final String EDITED = "their files changed too, and may mean a library's now";

  private final Delta delta;
  private final CallGraph graph;
  private final DeletedFile file;
  private final Suppliers suppliers;
  private final Reasons reasons;
  private final Remains remains;
  private final StandIns standIns;
  private final List<String> edited;
  private final Map<String, Optional<String>> handedOn = new HashMap<>();
  private final List<Use> uses = new ArrayList<>();

  Orphans(Delta delta, DeletedFile file, List<String> edited, Remains remains, StandIns standIns) {
    this.delta = delta;
    this.file = file;
    this.edited = edited;
    this.remains = remains;
    this.standIns = standIns;
    graph = delta.code().graph();
    suppliers = new Suppliers(delta, file, edited);
    reasons = new Reasons(delta);
  }

  /** Given the sites that were bound to its definitions, in the files that are left. */
  List<Use> find(List<Site> bound, Set<String> importers) {
    List<Site> lost = bound.stream().filter(site -> site.wiring() == Wiring.WRITTEN).toList();
    Set<DefinitionId> named =
        lost.stream()
            .flatMap(site -> meaningOf(site).stream())
            .map(Definition::id)
            .collect(toSet());
    Map<String, List<Site>> users =
        lost.stream().collect(groupingBy(Site::path, TreeMap::new, toList()));
    if (file.language().equals("python")) {
      addMissingModules();
    }
    users.forEach(
        (user, sites) -> {
          if (delta.isEdited(user)) {
            addEdited(user, sites.stream().flatMap(site -> meaningOf(site).stream()).toList());
          } else {
            addUnedited(user, sites, named);
          }
        });
    List<Definition> types = lostTypes();
    addNewFiles(types);
    addUnparsed(types);
    addRoutes(bound);
    // An import of the whole file, or of what it only handed on, is no site of its definitions.
    importers.stream()
        .filter(user -> !users.containsKey(user) && isInItsLanguage(user))
        .forEach(user -> file.importsIn(user).forEach(line -> addImport(user, line, null)));
    String doubt = uses.isEmpty() ? null : suppliers.ofFile().orElse(null);
    return doubt == null ? uses : uses.stream().map(use -> new Use(use.problem, doubt)).toList();
  }

  /** A constructor stands for its class. */
  private Optional<Definition> meaningOf(Site lost) {
    return delta
        .then(lost.target())
        .map(it -> it.kind() == DefinitionKind.CONSTRUCTOR ? ownerOf(it).orElse(it) : it);
  }

  private Optional<Definition> ownerOf(Definition former) {
    return delta.then(former.owner()).filter(owner -> owner.kind() != DefinitionKind.NAMESPACE);
  }

  /** As in {@code from app import icons}, where the name that is missing is the file's own. */
  private void addMissingModules() {
    delta
        .files()
        .forEach(
            (user, change) -> {
              if (isInItsLanguage(user)
                  && change.faulty().stream().noneMatch(it -> it.name().equals(file.name()))) {
                graph.sitesIn(user).stream()
                    .filter(site -> site.fault() == Fault.MISSING)
                    .filter(site -> site.name().equals(file.name()))
                    .forEach(site -> add(site, reasons.ofLostFile(file.path()), null));
              }
            });
  }

  private void addUnedited(String user, List<Site> lost, Set<DefinitionId> named) {
    boolean namesFile = !file.importsIn(user).isEmpty() || !file.pathsIn(user).isEmpty();
    Set<String> imported =
        lost.stream().filter(it -> it.kind() == SiteKind.IMPORT).map(Site::name).collect(toSet());
    // The names in an import of several lines are places enough.
    if (imported.isEmpty() || file.language().equals("rust")) {
      file.importsIn(user).forEach(line -> addImport(user, line, null));
    }
    if (imported.isEmpty() && file.language().equals("python")) {
      addPaths(user);
    }
    for (Site site : lost) {
      Definition former = meaningOf(site).orElse(null);
      Site now = remains.undecidedOf(site).orElse(null);
      if (former == null || now == null || Stranded.mayOnlyPointAt(site, former)) {
        continue;
      }
      boolean isImported = imported.contains(site.name());
      boolean isMember = !former.kind().isType() && ownerOf(former).isPresent() && !isImported;
      if (!isMember) {
        add(now, reasons.ofLoss(former), doubtOn(now, former, namesFile, isImported));
      } else if (!delta.isRemoved(former.owner()) || !named.contains(former.owner())) {
        // Any other member is mended with the places that name its class.
        boolean isLost = now.target() == null && standIns.areRuledOut(former);
        add(now, reasons.ofLoss(former), isLost ? null : Suppliers.LIBRARY);
      }
    }
  }

  private @Nullable String doubtOn(
      Site now, Definition former, boolean namesFile, boolean isImported) {
    if (namesFile && !file.language().equals("rust")) {
      return null;
    }
    if (now.confidence() == Confidence.POSSIBLE && now.target() != null && !isImported) {
      return "another file defines the same names";
    }
    boolean isUndecided = now.confidence() == Confidence.POSSIBLE;
    boolean isOwn =
        switch (file.language()) {
          case "go" -> isUndecided;
          case "typescript" -> isUndecided && isImported;
          case "python" -> isImported;
          case "rust" -> true;
          case "csharp", "ruby", "php" ->
              isImported || (isClass(former) && !Suppliers.mayBeStandard(former));
          default -> isImported;
        };
    return isOwn ? doubtOnName(former.name()) : Suppliers.LIBRARY;
  }

  /** A Ruby module is named as a class is. */
  private static boolean isClass(Definition one) {
    return one.kind().isType() || one.kind() == DefinitionKind.NAMESPACE;
  }

  /** Its uses may have been turned to a library's namesakes, so only an import is proof. */
  private void addEdited(String user, List<Definition> used) {
    var left = new LinkedHashMap<Site, Definition>();
    used.stream()
        .distinct()
        .filter(former -> former.kind().isType() || ownerOf(former).isEmpty())
        .forEach(former -> unboundIn(user, former).forEach(site -> left.put(site, former)));
    List<Integer> imports = file.importsIn(user);
    imports.forEach(line -> addImport(user, line, null));
    if (imports.isEmpty() && !addPaths(user)) {
      left.forEach(
          (site, former) -> {
            boolean isOpen =
                site.confidence() == Confidence.POSSIBLE && file.language().equals("typescript");
            if (isOpen || !file.isReplacedIn(user, former.name())) {
              add(site, reasons.ofLoss(former), EDITED);
            }
          });
    }
  }

  /** Whether it has any line that spells the file's path, and is bound to nothing. */
  private boolean addPaths(String user) {
    List<Integer> lines =
        file.pathsIn(user).stream().filter(it -> !delta.isBound(user, it)).toList();
    // A Rust module is a name in its parent, which may bind it anew.
    String doubt = file.language().equals("rust") ? doubtOnName(file.name()) : null;
    lines.forEach(line -> addImport(user, line, doubt));
    return !lines.isEmpty();
  }

  private @Nullable String doubtOnName(String name) {
    return handedOn.computeIfAbsent(name, suppliers::ofName).orElse(null);
  }

  /** A user that moved has lost no site under its new path. */
  private void addNewFiles(List<Definition> types) {
    if (!types.isEmpty()) {
      edited.stream()
          .filter(user -> delta.isAdded(user) && isInItsLanguage(user))
          .forEach(user -> addEdited(user, types));
    }
  }

  private List<Definition> lostTypes() {
    return delta.definitionsThen(file.path()).stream()
        .filter(one -> one.kind().isType() && ownerOf(one).isEmpty())
        .filter(one -> graph.countNamed(one.name()) == 0)
        .toList();
  }

  /** As a Razor page, whose words are all that is known of it. */
  private void addUnparsed(List<Definition> types) {
    for (Definition type : types.stream().filter(Stranded::hasSeveralWords).toList()) {
      Stream<Site> words =
          graph.occurrencesOf(type.name()).stream()
              .flatMap(
                  one ->
                      one.lines().stream()
                          .map(
                              line ->
                                  siteAt(one.path(), line, SiteKind.MENTION, Confidence.POSSIBLE)));
      Stream.concat(words, graph.index().undecidedSitesNamed(type.name(), type.family()).stream())
          .filter(site -> FileKinds.of(site.path()).role() == FileKind.Role.CODE)
          .filter(site -> isInItsLanguage(site.path()))
          .forEach(site -> add(site, reasons.ofLoss(type), "that code is not parsed"));
    }
  }

  private void addRoutes(List<Site> bound) {
    bound.stream()
        .filter(site -> site.wiring() == Wiring.ROUTE && !delta.isEdited(site.path()))
        .filter(site -> remains.undecidedOf(site).isPresent())
        .forEach(
            site ->
                add(site, reasons.ofLostFile(file.path()), "a framework may find another handler"));
  }

  /** The index keeps a library's name as a site where it is called, and else as a word. */
  private List<Site> unboundIn(String user, Definition former) {
    boolean mayHaveNamespace = former.kind().isType() && !file.language().equals("go");
    Stream<Site> words =
        graph.occurrencesOf(former.name()).stream()
            .filter(
                one ->
                    one.form().isIdentifier()
                        && one.form() != WordForm.MEMBER
                        && one.path().equals(user))
            .flatMap(one -> one.lines().stream())
            .map(line -> siteAt(user, line, SiteKind.USE, Confidence.EXTERNAL));
    return Stream.concat(
            graph.sitesIn(user).stream()
                .filter(site -> site.name().equals(former.name()))
                .filter(site -> site.target() == null && site.fault() == null),
            words)
        .filter(site -> mayHaveNamespace || !isBehindAnother(site, former.name()))
        .toList();
  }

  /** As {@code errors.New}, where the function that is gone was {@code cookie.New}. */
  private boolean isBehindAnother(Site site, String name) {
    String own = "(^|[^.:>\\w]|\\b%s(\\.|::))%s\\b";
    Pattern use = Pattern.compile(own.formatted(Pattern.quote(file.name()), Pattern.quote(name)));
    List<String> lines = delta.code().view().lines(site.path());
    return site.line() <= lines.size() && !use.matcher(lines.get(site.line() - 1)).find();
  }

  private boolean isInItsLanguage(String user) {
    return FileKinds.of(user).language().equals(file.language());
  }

  private void addImport(String user, int line, @Nullable String doubt) {
    Site site = siteAt(user, line, SiteKind.IMPORT, Confidence.POSSIBLE);
    add(site, reasons.ofLostFile(file.path()), doubt);
  }

  private Site siteAt(String user, int line, SiteKind kind, Confidence confidence) {
    DefinitionId around = graph.definitionAround(user, line).map(Definition::id).orElse(null);
    return new Site(user, line, file.name(), kind, confidence, around, null);
  }

  private void add(Site site, String reason, @Nullable String doubt) {
    uses.add(new Use(new Problem(site, reason), doubt));
  }
}

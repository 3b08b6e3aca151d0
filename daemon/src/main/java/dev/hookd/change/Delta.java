package dev.hookd.change;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.hookd.calls.CallGraph;
import dev.hookd.calls.Code;
import dev.hookd.model.Changes;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionChanges;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.FileChange;
import dev.hookd.model.IndexedFile;
import dev.hookd.model.Relation;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.Trait;
import dev.hookd.withheld.MaskedGraph;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change beside the graph that it led to. Both are masked alike where a host withholds a file. An
 * id from before the change may name another overload now, so it must pass through {@link #now}.
 */
public final class Delta {
  private final Code code;
  private final CallGraph graph;
  private final SortedMap<String, FileChange> files;
  private final List<String> others;
  private final SortedSet<String> halfWritten = new TreeSet<>();
  private final Map<DefinitionId, Definition> before = new HashMap<>();
  private final Map<DefinitionId, Definition> kept = new HashMap<>();
  private final Map<DefinitionId, Definition> renamed = new HashMap<>();
  private final Map<DefinitionId, Definition> removed = new LinkedHashMap<>();
  private final Map<String, Definition> addedByName = new HashMap<>();
  private final Set<Definition> added = new LinkedHashSet<>();
  private final Set<Definition> reshaped = new LinkedHashSet<>();
  private @Nullable Set<String> destinations;

  public Delta(Code code, Changes changes) {
    this(code, changes, List.of());
  }

  /** {@code others} differ too, but are not among the changes. */
  Delta(Code code, Changes changes, List<String> others) {
    this.others = others;
    this.code = code;
    this.graph = code.graph();
    files = changes.files();
    files.forEach(
        (path, file) -> Optional.ofNullable(file.edit()).ifPresent(edit -> compare(path, edit)));
  }

  private void compare(String path, FileChange.Edit edit) {
    List<Definition> present = graph.definitionsIn(path);
    DefinitionChanges changes =
        isWithheld(path)
            ? pairedById(edit.definitions(), present)
            : DefinitionChanges.between(edit.definitions(), present);
    edit.definitions().forEach(old -> before.put(old.id(), old));
    changes.kept().forEach((old, now) -> kept.put(old.id(), now));
    changes.removed().forEach(old -> removed.put(old.id(), old));
    added.addAll(changes.added());
    changes.added().stream()
        .filter(Delta::hasItsName)
        .forEach(one -> addedByName.putIfAbsent(one.qualifiedName(), one));
    reshaped.addAll(changes.reshaped().values());
    boolean isNowIgnored =
        graph.index().anyFile(path).isEmpty() && Files.exists(code.absolute(path));
    if (edit.leavesHalfWritten() || isNowIgnored) {
      halfWritten.add(path);
    }
    var comers = changes.added().stream().collect(groupingBy(Delta::allButName));
    changes.removed().stream()
        .collect(groupingBy(Delta::allButName))
        .forEach(
            (shape, goers) -> {
              List<Definition> alike = comers.getOrDefault(shape, List.of());
              pairByLine(goers, alike);
              if (goers.size() == 1 && alike.size() == 1) {
                renamed.put(goers.get(0).id(), alike.get(0));
              }
            });
  }

  /** Masked names do not tell definitions apart. */
  private static DefinitionChanges pairedById(List<Definition> earlier, List<Definition> present) {
    var unpaired = new LinkedHashMap<DefinitionId, Definition>();
    present.forEach(one -> unpaired.put(one.id(), one));
    var gone = new ArrayList<Definition>();
    var pairs = new LinkedHashMap<Definition, Definition>();
    for (Definition old : earlier) {
      Optional.ofNullable(unpaired.remove(old.id()))
          .ifPresentOrElse(now -> pairs.put(old, now), () -> gone.add(old));
    }
    return new DefinitionChanges(List.copyOf(unpaired.values()), gone, pairs);
  }

  static boolean hasItsName(Definition one) {
    return !one.name().equals(MaskedGraph.HIDDEN);
  }

  private void pairByLine(List<Definition> goers, List<Definition> comers) {
    var byLine = new HashMap<Integer, Definition>();
    comers.forEach(one -> byLine.put(one.line(), one));
    goers.forEach(old -> renamed.computeIfAbsent(old.id(), unused -> byLine.get(old.line())));
  }

  private static List<Object> allButName(Definition one) {
    String name = one.qualifiedName();
    String owners = name.substring(0, name.lastIndexOf('.') + 1);
    // Any two one-line values are alike but for where they stand.
    Object shape = one.kind().isFunction() || one.kind().isType() ? one.parameters() : one.line();
    return List.of(owners, one.kind(), shape, one.endLine() - one.line());
  }

  Code code() {
    return code;
  }

  SortedMap<String, FileChange> files() {
    return files;
  }

  boolean isWithheld(String path) {
    return code.view().isDenied(path);
  }

  /** The mask does not say whether it is a library's base that calls a method. */
  boolean mayHideItsBase(Definition method) {
    return isWithheld(method.path()) && !method.unwrittenCallers().isEmpty();
  }

  /** The files that the change left with syntax errors, or out of sight. */
  public SortedSet<String> halfWritten() {
    return halfWritten;
  }

  /** The files of which it cannot be said what they broke, or what broke in them. */
  public List<Change.Untraced> uncheckable() {
    var some = new ArrayList<Change.Untraced>();
    for (String path :
        files.keySet().stream().filter(it -> isEdited(it) && !isWithheld(it)).toList()) {
      String skipped =
          graph
              .file(path)
              .filter(file -> !file.language().isEmpty())
              .map(IndexedFile::skipReason)
              .orElse("");
      if (!skipped.isEmpty()) {
        some.add(new Change.Untraced(path, "not parsed: " + skipped));
      } else if (halfWritten.contains(path)) {
        some.add(
            new Change.Untraced(
                path, "has syntax errors, so nothing that may rest on it is reported"));
      }
    }
    withheldAndTouched()
        .forEach(path -> some.add(new Change.Untraced(path, "withheld, so checked only in part")));
    return some;
  }

  private SortedSet<String> withheldAndTouched() {
    var paths = new TreeSet<>(files.keySet());
    paths.removeIf(path -> !isWithheld(path));
    removed.values().stream()
        .filter(gone -> !gone.is(Trait.LOCAL))
        .flatMap(gone -> graph.occurrencesOf(gone.name()).stream())
        .filter(one -> !one.form().isIdentifier() && isWithheld(one.path()))
        .forEach(one -> paths.add(one.path()));
    return paths;
  }

  boolean isEdited(String path) {
    return files.containsKey(path) && files.get(path).edit() != null;
  }

  /** Code or not. */
  List<String> editedAndLeft() {
    return Stream.concat(
            files.keySet().stream().filter(path -> isEdited(path) && !isDeleted(path)),
            others.stream().filter(path -> Files.exists(code.absolute(path))))
        .toList();
  }

  boolean isDeleted(String path) {
    return isEdited(path) && graph.index().anyFile(path).isEmpty();
  }

  /** Whether a line now holds an exact site. */
  boolean isBound(String path, int line) {
    return graph.sitesIn(path).stream()
        .anyMatch(site -> site.line() == line && site.confidence() == Confidence.EXACT);
  }

  /** A file that defined nothing looks new too. */
  boolean isAdded(String path) {
    return isEdited(path) && !isDeleted(path) && definitionsThen(path).isEmpty();
  }

  List<Definition> definitionsThen(String edited) {
    return Optional.ofNullable(files.get(edited))
        .map(FileChange::edit)
        .map(FileChange.Edit::definitions)
        .orElse(List.of());
  }

  /** As they were. */
  List<Definition> removed() {
    return List.copyOf(removed.values());
  }

  boolean isRemoved(@Nullable DefinitionId earlier) {
    return removed.containsKey(earlier);
  }

  Set<Definition> added() {
    return added;
  }

  /** Those whose signature is another, as they are now. */
  Set<Definition> reshaped() {
    return reshaped;
  }

  Optional<Definition> then(@Nullable DefinitionId earlier) {
    return lookUp(earlier, before::get);
  }

  Optional<Definition> now(@Nullable DefinitionId earlier) {
    return lookUp(earlier, kept::get);
  }

  /** The one new definition of its file that differs from a removed one only by name. */
  Optional<Definition> renamed(DefinitionId earlier) {
    return Optional.ofNullable(renamed.get(earlier));
  }

  /** A new definition of another file that has a removed one's name. */
  Optional<Definition> moved(Definition gone) {
    return Optional.ofNullable(addedByName.get(gone.qualifiedName()));
  }

  /** Whether a file has gained a definition that a deleted one had. */
  boolean hasMovedIn(String path) {
    if (destinations == null) {
      destinations =
          removed.values().stream()
              .filter(gone -> isDeleted(gone.path()))
              .flatMap(gone -> moved(gone).stream())
              .map(Definition::path)
              .collect(toSet());
    }
    return destinations.contains(path);
  }

  /** A binder may not see what another language declares, as when Java is rewritten in Kotlin. */
  boolean wasTranslated(Definition gone) {
    String ending = RepoPaths.extension(gone.path());
    return graph.file(gone.path()).isEmpty()
        && moved(gone).filter(now -> !RepoPaths.extension(now.path()).equals(ending)).isPresent();
  }

  /** The relations that the changed files had, by earlier ids. */
  List<Relation> relations() {
    return files.values().stream().flatMap(file -> file.relations().stream()).distinct().toList();
  }

  private Optional<Definition> lookUp(
      @Nullable DefinitionId id, Function<DefinitionId, @Nullable Definition> inEdited) {
    return id != null && isEdited(id.path())
        ? Optional.ofNullable(inEdited.apply(id))
        : graph.definition(id);
  }
}

package dev.hookd.change;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.hookd.calls.CallGraph;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.Fault;
import dev.hookd.model.FileChange;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks, among the sites that binders found unresolved, those that a change is to blame for. A name
 * that never meant anything is left alone: it may be generated, or about to be written.
 */
final class NewFaults {
  private final Delta delta;
  private final CallGraph graph;
  private final Reasons reasons;
  private final Map<String, Definition> removedByName;
  private final Set<String> deletedModules;

  /** What the sites of each name used to mean: by file and caller, and by file alone. */
  private final Map<List<Object>, Definition> meanings = new HashMap<>();

  NewFaults(Delta delta) {
    this.delta = delta;
    graph = delta.code().graph();
    reasons = new Reasons(delta);
    removedByName =
        delta.removed().stream()
            .filter(Delta::hasItsName)
            .collect(toMap(Definition::name, one -> one, (first, later) -> first));
    deletedModules =
        delta.files().keySet().stream()
            .filter(delta::isDeleted)
            .map(DeletedFile::nameOf)
            .collect(toSet());
  }

  List<Problem> find() {
    var now = new ArrayList<Site>();
    var before = new ArrayList<Site>();
    delta
        .files()
        .forEach(
            (path, file) -> {
              graph.sitesIn(path).stream().filter(site -> site.fault() != null).forEach(now::add);
              file.faulty().forEach(site -> before.add(asNow(site)));
            });
    if (now.isEmpty()) {
      return List.of();
    }
    delta.files().values().forEach(this::noteMeanings);
    cancel(now, before, site -> List.of(inCaller(site), site.line()));
    cancel(now, before, NewFaults::inCaller);
    // Code that was wrong already may have been moved, or its function renamed.
    before.removeIf(site -> site.caller() != null);
    cancel(now, before, site -> delta.isEdited(site.path()) ? site.name() : inFile(site));
    return now.stream().flatMap(site -> blame(site).stream()).toList();
  }

  private void noteMeanings(FileChange file) {
    for (Site site : file.lost()) {
      delta
          .then(site.target())
          .ifPresent(
              target -> {
                meanings.putIfAbsent(inCaller(asNow(site)), target);
                meanings.putIfAbsent(inFile(site), target);
              });
    }
  }

  /** Takes the sites that have the same key out of both lists, in pairs. */
  private static void cancel(List<Site> now, List<Site> before, Function<Site, Object> key) {
    var spare = new HashMap<Object, Integer>();
    var used = new HashMap<Object, Integer>();
    before.forEach(site -> spare.merge(key.apply(site), 1, Integer::sum));
    now.removeIf(
        site ->
            spare.merge(key.apply(site), -1, Integer::sum) >= 0
                && used.merge(key.apply(site), 1, Integer::sum) > 0);
    before.removeIf(site -> used.merge(key.apply(site), -1, Integer::sum) >= 0);
  }

  private Optional<Problem> blame(Site site) {
    Fault fault = Objects.requireNonNull(site.fault());
    Definition target = graph.definition(site.target()).orElse(null);
    Definition former = meanings.getOrDefault(inCaller(site), meanings.get(inFile(site)));
    if (fault == Fault.MISSING || fault == Fault.MISSING_IMPORT) {
      return blameMissing(site, former == null ? namesakeOf(site) : former);
    }
    boolean isCaused =
        former != null
            || delta.isEdited(site.path())
            || fault == Fault.MISSING_METHOD
            || fault == Fault.NO_BASE
            || delta.reshaped().contains(target)
            || delta.added().contains(target);
    boolean isWithheld = target == null && site.target() != null;
    return isCaused && !isWithheld && !mayRestOnHalfWritten(site, target == null ? former : target)
        ? Optional.of(
            new Problem(site, reasons.ofMisfit(site, fault, target == null ? former : target)))
        : Optional.empty();
  }

  private Optional<Problem> blameMissing(Site site, @Nullable Definition former) {
    if (mayRestOnHalfWritten(site, former) || (former != null && delta.wasTranslated(former))) {
      return Optional.empty();
    }
    if (former != null) {
      return Optional.of(new Problem(site, reasons.ofLoss(former)));
    }
    boolean wasThere = site.fault() == Fault.MISSING_IMPORT && followsADeletion(site);
    return wasThere ? Optional.of(new Problem(site, reasons.ofLostModule(site))) : Optional.empty();
  }

  /** A removed definition that a site which never was bound may have been written for. */
  private @Nullable Definition namesakeOf(Site site) {
    return Optional.ofNullable(removedByName.get(site.name()))
        .filter(gone -> !site.wiring().isLate() || gone.kind().isReachedLate())
        // All that a deleted file declared is removed, common names and all.
        .filter(
            gone ->
                !delta.isDeleted(gone.path())
                    || site.kind() == SiteKind.IMPORT
                    || (gone.owner() == null && delta.moved(gone).isEmpty()))
        .orElse(null);
  }

  /** A new import of a missing file is no deletion's fault, unless its own file has moved. */
  private boolean followsADeletion(Site site) {
    if (!delta.isEdited(site.path())) {
      return !deletedModules.isEmpty();
    }
    return delta.isAdded(site.path())
        ? deletedModules.contains(DeletedFile.nameOf(site.path())) || delta.hasMovedIn(site.path())
        : delta.code().quotes().codeOf(site).stream()
            .flatMap(line -> Stream.of(line.split("[^\\w-]+")))
            .anyMatch(deletedModules::contains);
  }

  /**
   * Unless a whole file's own change explains it, a half-written base or barrel may be the cause.
   */
  private boolean mayRestOnHalfWritten(Site site, @Nullable Definition meant) {
    if (delta.halfWritten().isEmpty()) {
      return false;
    }
    return meant == null
        || site.fault() == Fault.MISSING_METHOD
        || delta.halfWritten().contains(meant.path())
        || !(delta.isRemoved(meant.id()) || delta.reshaped().contains(meant));
  }

  private Site asNow(Site old) {
    DefinitionId caller = delta.now(old.caller()).map(Definition::id).orElse(null);
    return new Site(old.path(), old.line(), old.name(), old.kind(), old.confidence(), caller, null);
  }

  private static List<Object> inCaller(Site site) {
    return List.of(inFile(site), Optional.ofNullable(site.caller()));
  }

  private static List<Object> inFile(Site site) {
    return List.of(site.path(), site.name());
  }
}

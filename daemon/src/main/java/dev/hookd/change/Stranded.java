package dev.hookd.change;

import dev.hookd.calls.CallGraph;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.Fault;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Wiring;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the sites that stayed as they were while their target was renamed, removed or given other
 * parameters. A binder cannot call such a site wrong where a library's base class might supply the
 * name; knowing what it meant a moment ago settles that.
 */
final class Stranded {
  private static final Pattern SEVERAL_WORDS = Pattern.compile("[a-z0-9](_[a-z]|[A-Z])");

  private final Delta delta;
  private final CallGraph graph;
  private final Reasons reasons;
  private final StandIns standIns;
  private final Remains remains;
  private final Map<Definition, Optional<String>> verdicts = new HashMap<>();

  Stranded(Delta delta) {
    this.delta = delta;
    graph = delta.code().graph();
    reasons = new Reasons(delta);
    standIns = new StandIns(delta);
    remains = new Remains(delta);
  }

  List<Problem> find() {
    return delta.halfWritten().isEmpty()
        ? delta.files().values().stream()
            .flatMap(file -> file.lost().stream())
            .filter(lost -> lost.wiring() == Wiring.WRITTEN)
            .flatMap(lost -> blame(lost).stream())
            .toList()
        : List.of();
  }

  private Optional<Problem> blame(Site lost) {
    return delta
        .then(lost.target())
        .filter(former -> delta.isRemoved(former.id()) || lost.kind().isCall())
        .filter(former -> !mayOnlyPointAt(lost, former))
        .flatMap(former -> isLostClass(former) ? blameClass(lost, former) : blame(lost, former));
  }

  /** C and C++ need no definition of a type for that. */
  static boolean mayOnlyPointAt(Site lost, Definition former) {
    return former.family().equals("c") && former.kind().isType() && !lost.kind().isCall();
  }

  private Optional<Problem> blame(Site lost, Definition former) {
    return verdicts
        .computeIfAbsent(former, this::verdictOn)
        .or(() -> asLostExport(lost, former))
        .flatMap(
            reason ->
                remains
                    .unboundOf(lost)
                    .filter(site -> !standIns.mayHaveTurnedFrom(former, site))
                    .map(site -> new Problem(site, reason)));
  }

  /** CommonJS may add to its exports anywhere, so its binder never calls one missing. */
  private Optional<String> asLostExport(Site lost, Definition former) {
    boolean isLost =
        former.path().matches(".*\\.c?js")
            && delta.isRemoved(former.id())
            && !delta.isEdited(lost.path())
            && graph.file(former.path()).isPresent()
            && graph.countNamed(former.name()) == 0
            && delta.then(former.owner()).filter(owner -> owner.kind().isType()).isEmpty()
            && graph.index().sitesIn(lost.path(), lost.name()).stream()
                .anyMatch(site -> site.confidence() == Confidence.POSSIBLE)
            && !Aliases.mayAnswerFor(delta, former);
    return isLost ? Optional.of(reasons.ofLoss(former)) : Optional.empty();
  }

  /** On the JVM a class that is found nowhere may be generated, so its binders pass no verdict. */
  private boolean isLostClass(Definition former) {
    return former.kind().isType() && former.family().equals("jvm") && delta.isRemoved(former.id());
  }

  /**
   * A site that is not undecided now names a library's class, unless it still imports the old one.
   */
  private Optional<Problem> blameClass(Site lost, Definition former) {
    if (delta.isDeleted(former.path()) && standIns.changesTheBuild()) {
      return Optional.empty(); // It may be a dependency now, which Orphans says.
    }
    boolean importsIt = lost.kind() == SiteKind.IMPORT && delta.moved(former).isPresent();
    return remains
        .unboundOf(lost)
        .filter(site -> !delta.wasTranslated(former))
        .filter(site -> site.confidence() == Confidence.POSSIBLE || importsIt)
        .map(site -> new Problem(site, reasons.ofLoss(former)))
        .or(() -> StandIns.standsFree(former) ? blame(lost, former) : Optional.empty());
  }

  /** Why nothing that meant this definition can still be right, if that is so. */
  private Optional<String> verdictOn(Definition former) {
    boolean isLeftToOrphans = delta.isDeleted(former.path()) && !StandIns.standsFree(former);
    if (!former.overridesExternal().isEmpty() || delta.mayHideItsBase(former) || isLeftToOrphans) {
      return Optional.empty();
    }
    if (delta.isRemoved(former.id())) {
      return standIns.areRuledOut(former) ? Optional.of(reasons.ofLoss(former)) : Optional.empty();
    }
    return delta
        .now(former.id())
        .filter(
            now ->
                now.minArguments() > former.maxArguments()
                    || now.maxArguments() < former.minArguments())
        .filter(
            now ->
                now.unwrittenCallers().equals(former.unwrittenCallers())
                    && now.kind() == former.kind())
        .filter(now -> !isOverloaded(now))
        .map(
            now ->
                reasons.ofMisfit(
                    now,
                    Fault.ofCount(former.maxArguments(), now.minArguments(), now.maxArguments())));
  }

  private boolean isOverloaded(Definition function) {
    return graph.index().definitionsIn(function.path(), function.name()).stream()
        .anyMatch(
            other ->
                !other.equals(function) && other.qualifiedName().equals(function.qualifiedName()));
  }

  static boolean hasSeveralWords(Definition definition) {
    return SEVERAL_WORDS.matcher(definition.name()).find();
  }
}

package dev.hookd.change;

import dev.hookd.calls.CallGraph;
import dev.hookd.calls.Members;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Fault;
import dev.hookd.model.Relation;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.UnwrittenCaller;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the methods that a change left overriding nothing. To drop a method from a base and keep it
 * below is often meant, so that counts only where the method says that it overrides.
 */
final class LostBases {
  private static final Pattern MARK =
      Pattern.compile("^[^(/#*]*?(@(\\w+\\.)*[Oo]verride\\b|\\boverride +\\w)");

  private final Delta delta;
  private final CallGraph graph;
  private final Reasons reasons;

  LostBases(Delta delta) {
    this.delta = delta;
    graph = delta.code().graph();
    reasons = new Reasons(delta);
  }

  List<Problem> find() {
    var met = new HashSet<Site>();
    return delta.halfWritten().isEmpty()
        ? delta.relations().stream()
            .filter(relation -> delta.isEdited(relation.upper().path()))
            .flatMap(relation -> blame(relation).stream())
            .filter(problem -> met.add(problem.site()))
            .toList()
        : List.of();
  }

  private Optional<Problem> blame(Relation relation) {
    Definition method = delta.now(relation.lower()).orElse(null);
    Definition base = delta.then(relation.upper()).orElse(null);
    if (method == null
        || base == null
        || !method.kind().isFunction()
        || !overridesNothingHere(method)) {
      return Optional.empty();
    }
    boolean baseChanged =
        delta.isRemoved(base.id())
            || delta.now(base.id()).filter(delta.reshaped()::contains).isPresent();
    boolean isBroken =
        baseChanged
            && staysBelow(method, base)
            && (implementsTrait(method, base)
                || (!mayOverrideALibrary(method)
                    && (isMarked(method) || missedRenaming(method, base))));
    var site =
        new Site(
            method.path(),
            method.line(),
            method.name(),
            SiteKind.REF,
            Confidence.EXACT,
            method.id(),
            null);
    return isBroken ? Optional.of(new Problem(site, reasons.ofLostBase(base))) : Optional.empty();
  }

  private boolean overridesNothingHere(Definition method) {
    return graph.supersOf(method).isEmpty() && !delta.mayHideItsBase(method);
  }

  static boolean mayOverrideALibrary(Definition method) {
    return method.unwrittenCallers().stream()
        .anyMatch(
            one ->
                one instanceof UnwrittenCaller.LibraryMethod
                    || one instanceof UnwrittenCaller.LibraryBase);
  }

  /** If the base's type is gone, the places that name it are broken, and its overrides are not. */
  private boolean staysBelow(Definition method, Definition base) {
    Optional<Definition> upper = delta.now(base.owner());
    Optional<Definition> lower =
        graph.definition(method.owner()).filter(owner -> owner.kind().isType());
    return upper.isPresent()
        && lower.map(type -> graph.ancestorsOf(type).contains(upper.get())).orElse(true);
  }

  private boolean isMarked(Definition method) {
    return delta.code().quotes().lines(method.path(), method.startLine(), method.line()).stream()
            .anyMatch(line -> MARK.matcher(line).find())
        || graph.index().sitesIn(method.path(), method.name()).stream()
            .anyMatch(site -> site.fault() == Fault.NO_BASE && site.line() == method.line());
  }

  /** A block that implements a trait may hold nothing else. */
  private boolean implementsTrait(Definition method, Definition base) {
    return method.family().equals("rust")
        && delta.isRemoved(base.id())
        && delta
            .then(base.owner())
            .filter(owner -> owner.kind() == DefinitionKind.TRAIT)
            .isPresent();
  }

  /** The base's callers now pass it by, unless its class has the new name too. */
  private boolean missedRenaming(Definition method, Definition base) {
    Optional<Definition> type = graph.definition(method.owner());
    return type.isPresent()
        && delta
            .renamed(base.id())
            .filter(
                now ->
                    Members.of(graph, type.get()).stream()
                        .noneMatch(one -> one.name().equals(now.name())))
            .isPresent();
  }
}

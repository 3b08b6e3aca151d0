package dev.hookd.builder.lang.rust;

import static dev.hookd.builder.lang.rust.extract.RustOp.CALL;
import static dev.hookd.builder.lang.rust.extract.RustOp.CONSTANT;
import static dev.hookd.builder.lang.rust.extract.RustOp.FILE;
import static dev.hookd.builder.lang.rust.extract.RustOp.FUNCTION;
import static dev.hookd.builder.lang.rust.extract.RustOp.IMPL;
import static dev.hookd.builder.lang.rust.extract.RustOp.MODULE;
import static dev.hookd.builder.lang.rust.extract.RustOp.PATH;
import static dev.hookd.builder.lang.rust.extract.RustOp.USE;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.rust.extract.Keys;
import dev.hookd.builder.lang.rust.extract.Modifier;
import dev.hookd.builder.lang.rust.names.Meaning;
import dev.hookd.builder.lang.rust.names.Names;
import dev.hookd.builder.lang.rust.names.Namespace;
import dev.hookd.builder.lang.rust.types.Program;
import dev.hookd.builder.lang.rust.types.Signatures;
import dev.hookd.model.Confidence;
import dev.hookd.model.Fault;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reports what was decided about a file's sites. */
final class Sites {
  private final Program program;
  private final Axum axum;
  private final StoredFunctions stored;
  private final Edges out;

  /** What each call passes, its receiver included, by the node that names its function. */
  private final Map<Node, Integer> argumentCounts = new HashMap<>();

  /** What stands in the arguments of a macro that may rewrite it. */
  private final Set<Node> doubted = new HashSet<>();

  Sites(Program program, Axum axum, StoredFunctions stored, Edges out) {
    this.axum = axum;
    this.stored = stored;
    this.program = program;
    this.out = out;
  }

  Edges out() {
    return out;
  }

  /** Takes a call, the node that names its function, and what it passes, a receiver included. */
  void calls(Node call, Node callee, int count) {
    argumentCounts.put(callee, count);
    axum.call(call, out);
  }

  /** From now on, a function that is named at this node could be any of that name. */
  void doubt(Node node) {
    doubted.add(node);
  }

  void field(Node access, Decl field) {
    bound(access, SiteKind.USE, field, List.of());
    Node parent = Objects.requireNonNull(access.parent());
    if (parent.is(CALL) && parent.child(0) == access) {
      stored.in(field).forEach(function -> out.byConvention(access, function, Confidence.POSSIBLE));
    }
  }

  /** Twins are possible targets; in code that is itself not compiled here, so is the first. */
  void bound(Node at, SiteKind kind, Decl target, List<Decl> twins) {
    if (target.is(FUNCTION) && reportIfDoubted(at, kind)) {
      possibly(at, kind, target.name().equals(at.name()) ? List.of() : List.of(target));
      return;
    }
    Fault fault = twins.isEmpty() && target.is(FUNCTION) ? faultOf(at, target) : null;
    fault = twins.isEmpty() && isOutOfSight(target, at, kind) ? Fault.NOT_VISIBLE : fault;
    if (fault != null) {
      out.unresolved(at, kind, target.name(), fault, target);
    } else if (twins.isEmpty()
        || program.modules().isCompiled(Objects.requireNonNull(at.enclosing()))) {
      out.exact(at, kind, target);
    } else {
      out.oneOf(at, kind, List.of(target));
    }
    possibly(at, kind, twins);
  }

  void possibly(Node at, SiteKind kind, List<Decl> targets) {
    if (!targets.isEmpty()) {
      out.oneOf(at, kind, targets);
    }
  }

  void external(Node at, SiteKind kind) {
    if (!reportIfDoubted(at, kind)) {
      out.external(at, kind, at.name());
    }
  }

  void missing(Node at, SiteKind kind) {
    if (doubted.contains(at)) {
      undecided(at, kind, Reach.ANY, Edges.ANY_ARGUMENTS);
    } else {
      out.unresolved(at, kind, at.name(), Fault.MISSING, null);
    }
  }

  private boolean reportIfDoubted(Node at, SiteKind kind) {
    if (!doubted.contains(at) || kind == SiteKind.TYPE) {
      return false;
    }
    if (program.project().isPublished(Keys.callable(at.name()))) {
      out.possible(
          at, kind.isCall() ? kind : SiteKind.REF, at.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
      return true;
    }
    return false;
  }

  /** A site that could mean anything of its name; a call is external if there is no such thing. */
  void undecided(Node at, SiteKind kind, Reach reach, int argumentCount) {
    if (reportIfDoubted(at, kind)) {
      return;
    }
    if (!kind.isCall() || program.project().isPublished(Keys.callable(at.name()))) {
      out.possible(at, kind, at.name(), reach, argumentCount);
    } else {
      external(at, kind);
    }
  }

  /** Reports each type and trait that a type, bound or qualifier names. */
  void typesIn(@Nullable Node node) {
    if (node == null) {
      return;
    }
    if (node.is(PATH) && !node.name().equals("Self")) {
      Meaning meaning = program.names().resolve(node, Namespace.TYPES);
      Decl decl = meaning.decl();
      if (decl != null && !decl.is(MODULE) && decl.isDefinition()) {
        bound(node, SiteKind.TYPE, decl, meaning.twins());
      } else if (meaning.isNone() && Paths.isCapitalized(node.name()) && isMissing(node)) {
        missing(node, SiteKind.TYPE);
      }
    }
    typesWithin(node);
  }

  void typesWithin(Node node) {
    for (Node child : node.children()) {
      typesIn(child);
    }
  }

  /** Whether a path is looked for only in the repository's modules, and is in no namespace. */
  boolean isMissing(Node path) {
    Names names = program.names();
    for (Namespace namespace : Namespace.values()) {
      if (!names.resolve(path, namespace).isNone()) {
        return false;
      }
    }
    Node qualifier = Names.qualifierOf(path);
    if (qualifier != null) {
      Decl holder = names.resolve(qualifier, Namespace.TYPES).decl();
      return holder != null
          && !holder.file().isLibrary()
          && (holder.is(FILE) || (holder.is(MODULE) && holder.hasBody()));
    }
    Decl imported =
        Scopes.lookUp(path, path.name(), each -> each.is(USE) && each != path.enclosing());
    Node source = imported == null ? null : imported.type();
    return path.line() > 0
        && (source == null || (Names.qualifierOf(source) != null && isMissing(source)));
  }

  /** Types also travel by aliases and {@code Self}, so only their imports are checked. */
  private boolean isOutOfSight(Decl target, Node at, SiteKind kind) {
    if (Modifier.PUBLIC.isOn(target)
        || target.file() == at.file()
        || !target.isDefinition()
        || Modifier.MADE_BY_MACRO.isOn(target)) {
      return false;
    }
    Decl owner = target.scope();
    boolean isChecked =
        target.is(FUNCTION)
            || target.is(CONSTANT)
            || (kind == SiteKind.IMPORT && target.kind().isType());
    boolean hasOwnVisibility =
        owner.is(IMPL) ? Signatures.traitPathOf(owner) == null : owner.is(FILE) || owner.is(MODULE);
    return isChecked && hasOwnVisibility && !program.modules().isVisible(target, at.scope());
  }

  private @Nullable Fault faultOf(Node callee, Decl function) {
    List<Decl> parameters = function.parameters();
    int count = argumentCounts.getOrDefault(callee, parameters.size());
    return count == parameters.size()
            || parameters.stream().anyMatch(each -> each.has(Flag.VARIADIC))
        ? null
        : Fault.ofCount(count, parameters.size(), parameters.size());
  }
}

package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.check.Types.Statics;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import dev.hookd.model.Confidence;
import dev.hookd.model.Fault;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides which definition a call is a call of. */
final class CallSites {
  /** A site is stored once for each candidate; with more, it is stored once by its name. */
  static final int MOST_CANDIDATES = 32;

  private final Checker checker;
  private final Edges out;
  private final Faults faults;

  CallSites(Checker checker, Edges out) {
    this.checker = checker;
    this.out = out;
    faults = new Faults(checker);
  }

  /** The declaration that stands for a symbol in the index: of overloads, the implementation. */
  static Decl definitionAmong(Symbol symbol) {
    Decl first = symbol.first();
    if (first.is(TsOp.VARIABLE) && Mod.WRAPS.on(first)) {
      return Objects.requireNonNullElse(wrappedBy(first, first), first);
    }
    if (first.has(Flag.HIDDEN)) {
      for (Decl decl : symbol.decls()) {
        if (decl.isDefinition() && !decl.is(TsOp.NAMESPACE)) {
          return decl;
        }
      }
    }
    return first;
  }

  private static @Nullable Decl wrappedBy(Decl holder, Node node) {
    if (node.is(TsOp.FUNCTION) && Mod.SELF_NAMED.on(node) && node.name().equals(holder.name())) {
      return (Decl) node;
    }
    return node.children().stream()
        .map(each -> wrappedBy(holder, each))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** The step by which a name in a pattern takes a property, if that is its last. */
  static @Nullable Node lastPick(Decl binding) {
    List<Node> steps = Objects.requireNonNull(binding.type()).children();
    Node last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
    return last != null && last.is(TsOp.PICK) ? last : null;
  }

  void report(Node call, Node callee) {
    SiteKind kind = Mod.NEW.on(call) ? SiteKind.NEW : SiteKind.CALL;
    Symbol symbol = checker.expressions.symbolOf(callee);
    switch (symbol.status()) {
      case DECLARED -> declared(call, callee, kind, symbol);
      case SEVERAL -> several(call, callee, kind, symbol);
      case EXTERNAL -> out.external(callee, kind, callee.name());
      default -> undecided(callee, symbol, kind, argumentCount(call));
    }
  }

  void reportSuper(Node call) {
    Node keyword = call.child(0);
    Decl owner = Scopes.around(keyword, kind -> kind == DeclKind.CLASS);
    Node clause = owner == null ? null : checker.heritage.extendsClause(owner);
    if (clause == null) {
      return;
    }
    Type base = checker.reduce(checker.typeOf(clause.child(0)));
    Symbol named = checker.expressions.symbolOf(clause.child(0));
    if (base instanceof Statics statics && statics.decl().is(TsOp.CLASS)) {
      decided(call, keyword, SiteKind.SUPER, statics.decl().name(), constructorOr(statics.decl()));
    } else if (named.isFound() && named.first().is(TsOp.FUNCTION)) {
      out.exact(keyword, SiteKind.SUPER, named.first());
    } else if (Types.isUnknown(base)) {
      out.possible(keyword, SiteKind.SUPER, clause.child(0).name(), Reach.ANY, Edges.ANY_ARGUMENTS);
    } else {
      out.external(keyword, SiteKind.SUPER, clause.child(0).name());
    }
  }

  /** A site that could mean any definition of its name; an import counts by its exported name. */
  void undecided(Node reference, Symbol symbol, SiteKind kind, int argumentCount) {
    Symbol.Gap gap = symbol.gap();
    String name = gap == null || gap.name().isEmpty() ? reference.name() : gap.name();
    Fault fault = faults.ofReference(reference, symbol);
    if (fault != null) {
      out.unresolved(reference, kind, name, fault, null);
    } else if (gap == null && isOfValue(reference)) {
      out.possible(reference, kind, name, Reach.MEMBERS, argumentCount);
    } else {
      out.possible(reference, kind, name, Reach.ANY, Edges.ANY_ARGUMENTS);
    }
  }

  /** Whether a member's object is known to be no module. */
  private boolean isOfValue(Node reference) {
    // In JavaScript, objects that hold plain functions are passed around untyped.
    if (!reference.is(TsOp.MEMBER) || Syntax.isJavaScript(reference)) {
      return false;
    }
    Node object = reference.child(0);
    while (object.is(TsOp.CAST)
        || object.is(TsOp.AWAIT)
        || object.is(TsOp.PROMISED)
        || object.is(TsOp.MEMBER)) {
      object = object.child(0);
    }
    Decl local = object.is(TsOp.NAME) ? checker.names.declarationOf(object) : null;
    return !object.is(TsOp.MODULE_REF)
        && !object.is(TsOp.MODULE_GLOB)
        && (local == null || !(local.is(TsOp.IMPORT) || holdsModule(local)));
  }

  private static boolean holdsModule(Decl local) {
    Node value = local.is(TsOp.VARIABLE) ? local.body() : promiseFor(local);
    while (value != null
        && (value.is(TsOp.CAST) || value.is(TsOp.AWAIT) || value.is(TsOp.PROMISED))) {
      value = value.child(0);
    }
    return value != null && (value.is(TsOp.MODULE_REF) || value.is(TsOp.MODULE_GLOB));
  }

  /** The {@code p} of {@code p.then(local => ...)}. */
  private static @Nullable Node promiseFor(Decl local) {
    Node call = local.is(TsOp.PARAMETER) ? local.scope().parent() : null;
    Node callee = call != null && call.is(TsOp.CALL) ? call.child(0) : null;
    return callee != null && callee.is(TsOp.MEMBER) && callee.name().equals("then")
        ? callee.child(0)
        : null;
  }

  /** A build for another platform, or under other conditions, calls the target's twin. */
  private void toTwins(Node at, SiteKind kind, Decl target) {
    List<FileFacts> files =
        target.file() == at.file() ? List.of() : checker.modules.twinsOf(target.file());
    for (FileFacts twin : files) {
      out.oneOf(at, kind, counterparts(target, twin.module()));
    }
  }

  private List<Decl> counterparts(Decl decl, Decl twin) {
    Decl outer = decl.enclosing();
    if (outer == null) {
      return List.of(twin);
    }
    if (outer.is(TsOp.EXPORT)
        || checker.exports.of(outer.file().module(), Syntax.DEFAULT).decls().contains(decl)) {
      return checker.exports.of(twin, Syntax.DEFAULT).decls();
    }
    var found = new ArrayList<Decl>();
    for (Decl each : counterparts(outer, twin)) {
      if (each.is(TsOp.MODULE)) {
        found.addAll(checker.exports.of(each, decl.name()).decls());
      } else if (each.is(TsOp.VARIABLE) && each.body() instanceof Decl value) {
        found.add(value);
      } else {
        found.addAll(each.members(decl.is(TsOp.CONSTRUCTOR) ? each.name() : decl.name()));
      }
    }
    return found;
  }

  /** A use that is no call. */
  void used(Node reference, SiteKind kind, Decl target) {
    Fault fault = faults.ofAccess(reference, target);
    if (fault == null) {
      out.exact(reference, kind, target);
    } else {
      out.unresolved(reference, kind, target.name(), fault, target);
    }
    toTwins(reference, kind, target);
  }

  void reportMissingMembers(Decl type) {
    for (Decl required : faults.missingFrom(type)) {
      out.unresolved(type, SiteKind.TYPE, required.name(), Fault.MISSING_METHOD, required);
    }
  }

  private void decided(Node call, Node callee, SiteKind kind, String name, Decl target) {
    Fault hidden = faults.ofAccess(callee, target);
    Fault fault = hidden == null ? faults.ofArguments(call, callee) : hidden;
    if (fault != null) {
      out.unresolved(callee, kind, name, fault, target);
    } else if (callee.is(TsOp.MEMBER) && callee.child(0).is(TsOp.SUPER)) {
      out.undispatchedCall(callee, target);
    } else {
      narrow(callee, target);
      out.exact(callee, kind, name, target);
    }
    toTwins(callee, kind, target);
  }

  /** A call on a subclass of the method's own does not run a sibling's override. */
  private void narrow(Node callee, Decl method) {
    Decl owner = method.owner();
    if (callee.is(TsOp.MEMBER)
        && method.kind() == DeclKind.METHOD
        && owner != null
        && owner.is(TsOp.CLASS)
        && checker.reduction.apparent(checker.typeOf(callee.child(0))) instanceof Named receiver
        && receiver.decl() != owner
        && receiver.decl().is(TsOp.CLASS)
        && checker.heritage.asSupertype(receiver, owner) != null) {
      out.receiver(callee, receiver.decl());
    }
  }

  private void declared(Node call, Node callee, SiteKind kind, Symbol symbol) {
    Decl target = definitionAmong(symbol);
    if (target.file().isLibrary()) {
      out.external(callee, kind, callee.name());
    } else if (target.is(TsOp.CLASS) && !Mod.TAG.on(callee)) {
      decided(call, callee, kind, target.name(), constructorOr(target));
    } else if (!target.isDefinition()) {
      throughValue(call, callee, kind, target);
    } else {
      boolean isAdded =
          Mod.TAG.on(callee)
              && Components.isComponent(target)
              && checker.names.declarationOf(callee) == null;
      decided(
          call,
          callee,
          kind,
          isAdded ? callee.name() : target.name(),
          overloadOf(call, symbol, target));
    }
  }

  /** Signatures with no implementation, as an interface's, are each a definition. */
  private Decl overloadOf(Node call, Symbol symbol, Decl target) {
    if (symbol.decls().size() == 1 || target.hasBody() || !target.is(TsOp.FUNCTION)) {
      return target;
    }
    Signature chosen = checker.calls.signatureOf(call);
    return chosen != null && symbol.decls().contains(chosen.decl()) ? chosen.decl() : target;
  }

  /** A call of a local, a parameter, or a property that the index does not hold. */
  private void throughValue(Node call, Node callee, SiteKind kind, Decl holder) {
    boolean isLocal =
        callee.is(TsOp.NAME) && holder.kind() != DeclKind.FIELD && !holder.is(TsOp.EXPORT);
    Node pick = holder.is(TsOp.BINDING) ? lastPick(holder) : null;
    Decl behind = isFixed(holder) ? functionBehind(call) : null;
    if (behind != null) {
      decided(call, callee, kind, isLocal ? callee.name() : behind.name(), behind);
    } else if (pick != null && checker.declared.picked(holder).is(Symbol.Status.UNKNOWN)) {
      out.possible(callee, kind, pick.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
    } else if (isLocal) {
      out.external(callee, kind, callee.name());
      toHeldMember(callee, holder);
    } else {
      undecided(callee, Symbol.UNKNOWN, kind, argumentCount(call));
    }
  }

  /** After {@code const {save} = store}, {@code save()} runs what {@code store.save()} would. */
  private void toHeldMember(Node callee, Decl local) {
    Symbol member = memberHeldBy(local);
    if (member.is(Symbol.Status.DECLARED)) {
      Confidence confidence = isFixed(local) ? Confidence.EXACT : Confidence.POSSIBLE;
      out.byConvention(callee, definitionAmong(member), confidence);
    }
  }

  /** And {@code on("click", save)} passes that function on. */
  void passedHeldMember(Node name, Decl local) {
    Symbol member = memberHeldBy(local);
    if (member.is(Symbol.Status.DECLARED)
        && definitionAmong(member).isDefinition()
        && !checker.callables.signaturesOf(member.type().get(), false).isEmpty()) {
      if (isFixed(local)) {
        out.implied(name, SiteKind.REF, definitionAmong(member));
      } else {
        out.byConvention(name, definitionAmong(member), Confidence.POSSIBLE);
      }
    }
  }

  private Symbol memberHeldBy(Decl local) {
    if (local.is(TsOp.BINDING) && lastPick(local) != null) {
      return checker.declared.picked(local);
    }
    Node value = local.is(TsOp.VARIABLE) ? local.body() : null;
    return value != null && value.is(TsOp.MEMBER)
        ? checker.expressions.symbolOf(value)
        : Symbol.UNKNOWN;
  }

  /** Whether it always holds the value that gave it its type. */
  private boolean isFixed(Decl holder) {
    return switch (Syntax.op(holder)) {
      case EXPORT -> true;
      case BINDING -> !holder.hasBody();
      case VARIABLE ->
          holder.type() == null
              && (Mod.READONLY.on(holder)
                  || holder.kind() == DeclKind.FIELD
                  || checker.writes.assignedTo(holder).isEmpty());
      default -> false;
    };
  }

  private @Nullable Decl functionBehind(Node call) {
    Signature signature = checker.calls.signatureOf(call);
    if (signature == null || checker.reduce(checker.typeOf(call.child(0))) instanceof Union) {
      return null;
    }
    Decl decl = signature.decl();
    if (decl.has(Flag.HIDDEN) && decl.owner() != null) {
      decl = definitionAmong(checker.symbolOf(decl.scope().members(decl.name())));
    }
    return decl.isDefinition() && decl.kind() != DeclKind.LAMBDA && !decl.is(TsOp.CLASS)
        ? decl
        : null;
  }

  private void several(Node call, Node callee, SiteKind kind, Symbol symbol) {
    List<Decl> candidates = new ArrayList<>();
    for (Decl decl : symbol.decls()) {
      if (symbol.decls().size() > MOST_CANDIDATES
          || (decl.has(Flag.HIDDEN) && !decl.kind().isFunction())) {
        undecided(callee, Symbol.UNKNOWN, kind, argumentCount(call));
        return;
      }
      candidates.add(decl.is(TsOp.CLASS) ? constructorOr(decl) : decl);
    }
    out.oneOf(callee, kind, candidates);
  }

  private static Decl constructorOr(Decl type) {
    for (Decl constructor : Callables.constructorsOf(type)) {
      if (constructor.isDefinition()) {
        return constructor;
      }
    }
    return type;
  }

  /** Only the TypeScript compiler holds a call to the number of parameters. */
  private static int argumentCount(Node call) {
    List<Node> arguments = Syntax.arguments(call);
    boolean isFree =
        Syntax.isJavaScript(call)
            || Mod.JSX.on(call)
            || Mod.MARKUP.on(call.child(0))
            || arguments.stream().anyMatch(each -> each.is(TsOp.SPREAD));
    return isFree ? Edges.ANY_ARGUMENTS : arguments.size();
  }
}

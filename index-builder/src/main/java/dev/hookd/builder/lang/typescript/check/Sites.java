package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import dev.hookd.model.Access;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks one file and reports what each of its names means. */
final class Sites {
  private static final Set<String> INDIRECT_CALLS = Set.of("call", "apply", "bind");

  private final Checker checker;
  private final Edges out;
  private final CallSites calls;
  private final Overrides overrides;
  private final Conformance conformance;
  private final UnnamedUses unnamed;
  private final UnwrittenCallers unwritten;

  Sites(Checker checker, Edges out) {
    this.checker = checker;
    this.out = out;
    calls = new CallSites(checker, out);
    overrides = new Overrides(checker, out);
    conformance = new Conformance(checker, out);
    unnamed = new UnnamedUses(checker, out);
    unwritten = new UnwrittenCallers(checker, out);
  }

  void visit(Node node, Node parent) {
    Fuel.refill();
    switch (Syntax.op(node)) {
      case NAME, MEMBER -> reference(node, parent);
      case CALL -> {
        call(node);
        return;
      }
      case TYPE_REF -> {
        path(node.child(0), Symbol.Space.TYPE);
        visitAll(node, 1);
        return;
      }
      case TYPE_QUERY -> {
        path(node.child(0), Symbol.Space.VALUE);
        return;
      }
      case IMPORT -> {
        imported(((Decl) node).type(), node.name());
        return;
      }
      case EXPORT -> {
        Node value = ((Decl) node).body();
        if (value != null
            && (value.is(TsOp.NAME)
                || (value.is(TsOp.MEMBER) && value.child(0).is(TsOp.MODULE_REF)))) {
          imported(value, node.name());
          return;
        }
      }
      case CLASS -> calls.reportMissingMembers((Decl) node);
      case BINDING -> picked((Decl) node);
      case VARIABLE -> initialised((Decl) node);
      case ASSIGN -> overrides.ofStored(node.child(0), node.child(1));
      case INDEX ->
          unnamed.indexed(
              node, parent.is(TsOp.CALL) && parent.child(0) == node ? SiteKind.CALL : SiteKind.REF);
      case PROMISED -> unnamed.loaded(node, parent);
      case MODULE_GLOB -> unnamed.matched(node);
      default -> {}
    }
    if (node instanceof Decl decl) {
      overrides.report(decl);
      unwritten.report(decl);
      if (!decl.annotations().isEmpty() && decl.kind() == DeclKind.METHOD) {
        checker.conventions.forEach(each -> each.decorated(decl, out));
      }
    }
    visitAll(node, 0);
  }

  private void visitAll(Node parent, int first) {
    List<Node> children = parent.children();
    for (int i = first; i < children.size(); i++) {
      visit(children.get(i), parent);
    }
  }

  private void call(Node call) {
    Node callee = call.child(0);
    Node named = callee;
    while (named.is(TsOp.CAST) || named.is(TsOp.SATISFIES)) {
      visit(named.child(1), named);
      named = named.child(0);
    }
    if (named.is(TsOp.NAME) || named.is(TsOp.MEMBER)) {
      // The receiver goes first, so that a long chain is worked out from its start.
      visitAll(named, 0);
      Fuel.refill();
      if (named.line() > 0) {
        calls.report(call, named);
        checker.conventions.forEach(each -> each.call(call, out));
      }
      overrides.ofConstruction(call);
    } else if (named.is(TsOp.SUPER)) {
      calls.reportSuper(call);
    } else {
      visit(named, call);
    }
    visitAll(call, 1);
    if (Mod.NEW.on(call)) {
      conformance.reportStandIn(call);
    }
    for (Node argument : Syntax.arguments(call)) {
      if (argument.is(TsOp.NAME) || argument.is(TsOp.MEMBER)) {
        conformance.reportStandIn(argument);
      }
    }
  }

  private void reference(Node node, Node parent) {
    Symbol symbol = checker.expressions.symbolOf(node);
    if (node.line() == 0) {
      return;
    }
    if (Mod.WRITTEN.on(node) || Mod.UPDATED.on(node)) {
      out.access(node, Mod.WRITTEN.on(node) ? Access.WRITE : Access.READ_WRITE);
    }
    boolean isPassed = isPassed(node, parent);
    if (node.is(TsOp.MEMBER)
        && (symbol.isFound()
            ? symbol.first().file().isLibrary()
            : symbol.is(Symbol.Status.EXTERNAL))) {
      out.external(node, SiteKind.USE, node.name());
    }
    if (!symbol.isFound()) {
      if (symbol.is(Symbol.Status.UNKNOWN) || symbol.is(Symbol.Status.MISSING)) {
        boolean mayBeFunction = isCalledIndirectly(parent) || (node.is(TsOp.NAME) && isPassed);
        calls.undecided(
            node, symbol, mayBeFunction ? SiteKind.REF : SiteKind.USE, Edges.ANY_ARGUMENTS);
      }
      return;
    }
    Decl target = Mod.WRITTEN.on(node) ? setterAmong(symbol) : CallSites.definitionAmong(symbol);
    SiteKind kind = target.is(TsOp.FUNCTION) && isPassed ? SiteKind.REF : kindOfUse(target);
    if (target.is(TsOp.MODULE) && isPassed && !parent.is(TsOp.VARIABLE)) {
      unnamed.handedOn(node, target);
    } else if (symbol.is(Symbol.Status.SEVERAL)) {
      several(node, kind, symbol);
    } else if (target.isDefinition()) {
      calls.used(node, kind, target);
    } else if (isPassed && Mod.MARKUP.on(node) && target.is(TsOp.BINDING)) {
      handlerBehind(node, target);
    } else if (isPassed && node.is(TsOp.NAME)) {
      calls.passedHeldMember(node, target);
    }
  }

  /** Markup's {@code @click="save"} runs the function that the script took from a composable. */
  private void handlerBehind(Node name, Decl binding) {
    Symbol picked = checker.declared.picked(binding);
    if (picked.is(Symbol.Status.DECLARED) && picked.first().is(TsOp.FUNCTION)) {
      out.exact(name, SiteKind.REF, CallSites.definitionAmong(picked));
    } else {
      calls.passedHeldMember(name, binding);
    }
  }

  private void several(Node node, SiteKind kind, Symbol symbol) {
    if (symbol.decls().size() > CallSites.MOST_CANDIDATES) {
      calls.undecided(node, Symbol.UNKNOWN, kind, Edges.ANY_ARGUMENTS);
    } else {
      out.oneOf(node, kind, symbol.decls());
    }
  }

  private static Decl setterAmong(Symbol symbol) {
    return symbol.decls().stream()
        .filter(each -> each.is(TsOp.SETTER))
        .findFirst()
        .orElseGet(() -> CallSites.definitionAmong(symbol));
  }

  /**
   * A property of an object literal writes the field that it fills, as does a repeated {@code
   * this.x = ...}.
   */
  private void initialised(Decl property) {
    Decl owner = property.owner();
    Symbol field = Symbol.UNKNOWN;
    if (owner != null && owner.is(TsOp.OBJECT) && property.line() > 0) {
      field = checker.expectations.counterpart(owner, property);
    } else if (owner != null && Mod.THIS_MEMBER.on(property)) {
      field = checker.members.find(new Named(owner), property.name());
    }
    if (field.isFound() && field.first() != property && field.first().kind() != DeclKind.METHOD) {
      out.access(property, Access.WRITE);
      if (field.is(Symbol.Status.DECLARED)) {
        out.exact(property, SiteKind.USE, setterAmong(field));
      } else {
        several(property, SiteKind.USE, field);
      }
    }
  }

  private static SiteKind kindOfUse(Decl target) {
    boolean isType =
        target.kind().isType() || target.is(TsOp.TYPE_ALIAS) || target.is(TsOp.NAMESPACE);
    return isType ? SiteKind.TYPE : SiteKind.USE;
  }

  private static boolean isCalledIndirectly(Node parent) {
    return parent.is(TsOp.MEMBER) && INDIRECT_CALLS.contains(parent.name());
  }

  /** Whether a value is handed on or stored, rather than tested or looked into. */
  private static boolean isPassed(Node node, Node parent) {
    return switch (Syntax.op(parent)) {
      case CALL, ARRAY, RETURN, VARIABLE, PARAMETER, BINDING, DECORATOR, PLATFORM -> true;
      case TERNARY, ASSIGN, OR, COALESCE -> node != parent.child(0);
      case MEMBER -> isCalledIndirectly(parent);
      case CAST, SATISFIES -> isPassed(parent, Objects.requireNonNull(parent.parent()));
      default -> false;
    };
  }

  private void path(Node path, Symbol.Space space) {
    Symbol symbol = checker.names.resolve(path, space);
    if (symbol.is(Symbol.Status.DECLARED) && path.line() > 0 && !path.is(TsOp.MODULE_REF)) {
      Decl target = CallSites.definitionAmong(symbol);
      out.exact(path, kindOfUse(target), target);
    } else if (symbol.gap() != null && path.line() > 0) {
      calls.undecided(
          path,
          symbol,
          space == Symbol.Space.VALUE ? SiteKind.USE : SiteKind.TYPE,
          Edges.ANY_ARGUMENTS);
    }
    if (path.is(TsOp.MEMBER)) {
      path(path.child(0), space == Symbol.Space.VALUE ? space : Symbol.Space.NAMESPACE);
    }
  }

  private void imported(@Nullable Node path, String alias) {
    if (path == null || path.line() == 0) {
      return;
    }
    Symbol symbol = checker.names.resolve(path, Symbol.Space.ANY);
    if (symbol.is(Symbol.Status.DECLARED)) {
      for (Symbol.Space space : List.of(Symbol.Space.VALUE, Symbol.Space.TYPE)) {
        Symbol part = checker.names.within(space, symbol);
        if (part.isFound()) {
          out.exact(path, SiteKind.IMPORT, CallSites.definitionAmong(part));
        }
      }
    } else if (symbol.is(Symbol.Status.SEVERAL)) {
      several(path, SiteKind.IMPORT, symbol);
    } else if (symbol.gap() != null) {
      String name = symbol.gap().name().isEmpty() ? alias : symbol.gap().name();
      calls.undecided(
          path, Symbol.notFound(name, symbol.gap().fault()), SiteKind.IMPORT, Edges.ANY_ARGUMENTS);
    }
  }

  private void picked(Decl binding) {
    Node step = CallSites.lastPick(binding);
    Symbol symbol = step == null ? Symbol.UNKNOWN : checker.declared.picked(binding);
    if (step != null && symbol.is(Symbol.Status.DECLARED)) {
      out.exact(step, SiteKind.USE, CallSites.definitionAmong(symbol));
    } else if (step != null && symbol.is(Symbol.Status.SEVERAL)) {
      several(step, SiteKind.USE, symbol);
    } else if (step != null
        && (symbol.is(Symbol.Status.UNKNOWN) || symbol.is(Symbol.Status.MISSING))) {
      out.possible(step, SiteKind.USE, step.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
    }
  }
}

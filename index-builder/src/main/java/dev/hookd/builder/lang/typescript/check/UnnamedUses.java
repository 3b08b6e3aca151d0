package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.check.Types.Literal;
import dev.hookd.builder.lang.typescript.check.Types.Primitive;
import dev.hookd.builder.lang.typescript.check.Types.Shape;
import dev.hookd.builder.lang.typescript.check.Types.Statics;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Reports the uses of functions whose names are not written: by a computed key, or with their whole
 * module.
 */
final class UnnamedUses {
  private final Checker checker;
  private final Edges out;

  UnnamedUses(Checker checker, Edges out) {
    this.checker = checker;
    this.out = out;
  }

  /** {@code object[key]} may be any function among the members that the key can name. */
  void indexed(Node index, SiteKind kind) {
    Type key = checker.reduction.apparent(checker.typeOf(index.child(1)));
    if (Types.widened(key) == Primitive.NUMBER && !index.child(0).is(TsOp.NAME)) {
      return;
    }
    Type object = checker.reduction.apparent(checker.typeOf(objectOf(index, kind)));
    List<Type> keys = Union.optionsOf(key);
    boolean areListed = keys.stream().allMatch(Literal.class::isInstance);
    var functions = new ArrayList<Decl>();
    if (!areListed && object instanceof Statics module && module.decl().is(TsOp.MODULE)) {
      functions.addAll(checker.exports.callablesOf(module.decl()));
    } else {
      Set<String> names = new LinkedHashSet<>();
      if (areListed) {
        keys.forEach(each -> names.add(((Literal) each).text()));
      } else if (kind.isCall() || (object instanceof Shape shape && shape.decl().is(TsOp.OBJECT))) {
        addNames(object, names);
      }
      for (String name : names) {
        Fuel.refill();
        Symbol member = checker.members.find(object, name);
        if (member.isFound()) {
          functions.add(CallSites.definitionAmong(member));
        } else if (areListed && kind.isCall() && member.is(Symbol.Status.UNKNOWN)) {
          out.possible(index, kind, name, Reach.ANY, Edges.ANY_ARGUMENTS);
        }
      }
    }
    functions.removeIf(
        each -> !each.isDefinition() || !(each.is(TsOp.FUNCTION) || (areListed && kind.isCall())));
    out.oneOf(index, kind, functions);
  }

  /** A cast that lets any key be called hides no member. */
  private Node objectOf(Node index, SiteKind kind) {
    Node object = index.child(0);
    while (kind.isCall() && object.is(TsOp.CAST) && !namesAClass(object)) {
      object = object.child(0);
    }
    return object;
  }

  private boolean namesAClass(Node cast) {
    return checker.typeOf(cast) instanceof Type.Named named
        && named.decl().is(TsOp.CLASS)
        && named.decl().isDefinition();
  }

  private void addNames(Type object, Set<String> names) {
    if (object instanceof Statics statics) {
      statics.decl().members().stream()
          .limit(Syntax.WIDEST_UNION)
          .forEach(each -> names.add(each.name()));
    } else if (!checker.containers.isList(object)) {
      checker.memberNames.addNames(object, names);
    }
  }

  /**
   * An {@code import()} that a function returns is a loader, from which a framework takes the
   * default export.
   */
  void loaded(Node promise, Node parent) {
    boolean isLookedInto =
        parent.is(TsOp.AWAIT) || (parent.is(TsOp.MEMBER) && parent.name().equals("then"));
    Node consumer = parent.is(TsOp.AWAIT) ? parent.parent() : parent;
    boolean isReturned = consumer != null && consumer.is(TsOp.RETURN);
    if (isLookedInto && !isReturned) {
      return;
    }
    Node reference = promise.child(0);
    Symbol module = checker.exports.moduleItself(reference);
    Symbol byDefault = checker.exports.imported(reference, Syntax.DEFAULT);
    boolean hasDefault = byDefault.isFound() && !byDefault.first().is(TsOp.MODULE);
    if (hasDefault
        && isReturned
        && byDefault.is(Symbol.Status.DECLARED)
        && CallSites.definitionAmong(byDefault).isDefinition()) {
      out.exact(promise, SiteKind.REF, CallSites.definitionAmong(byDefault));
    } else if (hasDefault) {
      out.oneOf(promise, SiteKind.REF, byDefault.decls());
    } else if (module.isFound()) {
      handedOn(promise, module.first());
    }
  }

  void matched(Node glob) {
    for (FileFacts file : checker.modules.matching(glob)) {
      Fuel.refill();
      handedOn(glob, file.module());
    }
  }

  /** Whoever is handed a whole module may call all that it exports. */
  void handedOn(Node at, Decl module) {
    out.oneOf(at, SiteKind.REF, checker.exports.callablesOf(module));
  }
}

package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.check.Types.Foreign;
import dev.hookd.builder.lang.typescript.check.Types.Statics;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import dev.hookd.model.UnwrittenCaller;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Says who may call a definition from outside the code: a library that is given it, or the
 * language.
 */
final class UnwrittenCallers {
  /** Methods that the language itself calls. */
  private static final Set<String> PROTOCOL =
      Set.of("toString", "toJSON", "valueOf", "then", "handleEvent");

  private final Checker checker;
  private final Edges out;

  UnwrittenCallers(Checker checker, Edges out) {
    this.checker = checker;
    this.out = out;
  }

  void report(Decl decl) {
    if (Mod.SELF_NAMED.on(decl) && decl.is(TsOp.FUNCTION) && isHandedOn(decl)) {
      out.calledBy(decl, new UnwrittenCaller.Platform("the expression around it"));
    }
    Decl owner = decl.owner();
    if (owner == null
        || !decl.isDefinition()
        || !(decl.kind().isFunction() || decl.is(TsOp.CLASS))) {
      return;
    }
    for (Node annotation : decl.annotations()) {
      if (annotation.is(TsOp.DECORATOR)) {
        Node mark =
            annotation.child(0).is(TsOp.CALL) ? annotation.child(0).child(0) : annotation.child(0);
        out.registeredBy(decl, "@" + mark.name());
      }
    }

    if (decl.kind() != DeclKind.METHOD || Mod.PRIVATE.on(decl) || !decl.hasBody()) {
      return;
    }
    if (Components.isComponent(owner)) {
      out.calledBy(decl, new UnwrittenCaller.Convention("a reference to its component"));
    } else if (PROTOCOL.contains(decl.name()) || decl.name().startsWith("[Symbol.")) {
      out.overridesExternal(decl, "Object." + decl.name());
    } else if (owner.is(TsOp.CLASS)) {
      ofMethod(decl, owner);
    } else if (owner.is(TsOp.EXPANDO) && Mod.PROTOTYPE.on(owner)) {
      checker.names.subjectOf(owner).decls().stream()
          .limit(1)
          .forEach(type -> ofMethod(decl, type));
    } else if (owner.is(TsOp.OBJECT)) {
      String library = libraryGiven(owner);
      if (!library.isEmpty()) {
        out.calledBy(decl, new UnwrittenCaller.Convention(library));
      }
    }
  }

  /**
   * As in {@code on("save", function hash() {})}, unless a variable of its name holds the result.
   */
  private static boolean isHandedOn(Decl function) {
    Node around = function.parent();
    if (around == null || !(around.is(TsOp.CALL) || around.is(TsOp.ARRAY))) {
      return false;
    }
    while (around != null && !(around instanceof Decl)) {
      around = around.parent();
    }
    return around == null || !around.name().equals(function.name());
  }

  private void ofMethod(Decl method, Decl type) {
    List<String> bases = librarySupertypes(type);
    String name = method.name().toLowerCase(Locale.ROOT);
    // An interface of one method is mostly named after it, as CanActivate and OnInit are.
    Optional<String> namesake =
        bases.stream()
            .filter(base -> name.matches("(?:ng)?" + Pattern.quote(base.toLowerCase(Locale.ROOT))))
            .findFirst();
    String caller = checker.library.callerOf(method.name());
    if (namesake.isPresent() || (!caller.isEmpty() && !bases.isEmpty())) {
      out.overridesExternal(method, namesake.orElse(bases.get(0)) + "." + method.name());
    } else if (!caller.isEmpty() && !type.annotations().isEmpty()) {
      out.calledBy(method, new UnwrittenCaller.Convention(caller));
    } else if (!bases.isEmpty()) {
      out.calledBy(method, new UnwrittenCaller.LibraryBase(String.join(", ", bases)));
    }
  }

  /** The names of the types above a class that are a library's, or were not found. */
  private List<String> librarySupertypes(Decl type) {
    var names = new LinkedHashSet<String>();
    var pending = new ArrayDeque<>(List.of(type));
    var seen = new HashSet<>(pending);
    for (Decl each = pending.poll(); each != null; each = pending.poll()) {
      Node clause = each.is(TsOp.FUNCTION) ? checker.heritage.extendsClause(each) : null;
      for (Node supertype : clause == null ? each.supertypes() : List.of(clause)) {
        Type above =
            checker.reduction.apparent(
                supertype.is(TsOp.EXTENDS)
                    ? checker.typeOf(supertype.child(0))
                    : checker.written.of(supertype));
        Decl decl =
            above instanceof Statics statics
                ? statics.decl()
                : above instanceof Named named ? named.decl() : null;
        if ((above instanceof Foreign || Types.isUnknown(above))
            && !supertype.children().isEmpty()) {
          names.add(nameOf(supertype.child(0)));
        } else if (decl != null && decl.file().isLibrary() && decl.is(TsOp.CLASS)) {
          names.add(decl.name());
        } else if (decl != null && !decl.file().isLibrary() && seen.add(decl)) {
          pending.add(decl);
        }
      }
    }
    names.removeIf(name -> name.isEmpty() || name.endsWith("Error"));
    return List.copyOf(names);
  }

  /** The library's function or type that an object literal is given to, or empty. */
  private String libraryGiven(Decl literal) {
    Node value = literal;
    for (Node around = value.parent(); around != null; value = around, around = value.parent()) {
      if (around.is(TsOp.CALL) && around.child(0) != value) {
        return isLibrarys(around.child(0)) ? nameOf(around.child(0)) : "";
      }
      Node type =
          around.is(TsOp.CAST) || around.is(TsOp.SATISFIES)
              ? around.child(1)
              : around instanceof Decl decl ? decl.type() : null;
      if (type != null && type.is(TsOp.TYPE_REF)) {
        Type expected = checker.reduce(checker.expectations.of(literal));
        return expected instanceof Foreign || checker.written.of(type) instanceof Foreign
            ? nameOf(type.child(0))
            : "";
      }
      if (around.is(TsOp.EXPORT) && literal.file().path().contains("config")) {
        return "the tool that this file configures";
      }
      if (!passesOn(around, value)) {
        break;
      }
    }
    return "";
  }

  /** Whether a node's value holds its child's, or a function's result does. */
  private static boolean passesOn(Node around, Node child) {
    return switch (Syntax.op(around)) {
      case OBJECT, ARRAY, SPREAD, RETURN, TERNARY, OR, AND, COALESCE, CAST, SATISFIES, FUNCTION ->
          true;
      case SEQUENCE -> child.is(TsOp.RETURN) || around.scope().is(TsOp.OBJECT);
      case VARIABLE -> around.scope().is(TsOp.OBJECT);
      default -> false;
    };
  }

  private boolean isLibrarys(Node callee) {
    Node named = callee.is(TsOp.CALL) ? callee.child(0) : callee;
    Symbol symbol = checker.expressions.symbolOf(named);
    // Those with signatures hand the object back, or say which of its methods they call.
    return !symbol.isFound() || (symbol.first().file().isLibrary() && named.name().equals("Proxy"));
  }

  private static String nameOf(Node expression) {
    return expression.is(TsOp.CALL) ? nameOf(expression.child(0)) : expression.name();
  }
}

package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.check.Types.Foreign;
import dev.hookd.builder.lang.typescript.check.Types.Primitive;
import dev.hookd.builder.lang.typescript.check.Types.Shape;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import dev.hookd.model.Confidence;
import dev.hookd.model.UnwrittenCaller;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Links a method to the interfaces that its class or object fits without naming them, since calls
 * through those can run it. A method that is known to implement something is taken at its word.
 */
final class Conformance {
  /** Generated code has thousands of classes that each fit thousands of interfaces. */
  private static final int MOST_INTERFACES = 200;

  private final Checker checker;
  private final Edges out;

  Conformance(Checker checker, Edges out) {
    this.checker = checker;
    this.out = out;
  }

  void report(Decl method, Decl owner) {
    if (!method.is(TsOp.FUNCTION)
        || !method.isDefinition()
        || method.has(Flag.STATIC)
        || Mod.RESTRICTED.on(method)) {
      return;
    }
    Type own = undeclaredTypeOf(owner, method.name());
    if (own == null) {
      return;
    }
    List<Decl> requirements = checker.project.published(Syntax.requirementKey(method.name()));
    if (requirements.size() > MOST_INTERFACES) {
      out.calledBy(method, new UnwrittenCaller.Convention("an interface that it fits"));
      return;
    }
    for (Decl required : requirements) {
      Fuel.refill();
      if (checker.assignability.mayFit(own, typeOf(required.scope()))
          && takesArgumentsOf(method, required)) {
        out.inherits(method, required);
      }
    }
  }

  /** An object can stand in for a class that it does not extend, if it has the same members. */
  void reportStandIn(Node value) {
    if (!(checker.reduce(checker.typeOf(value)) instanceof Named given && isOwnClass(given))) {
      return;
    }
    List<Type> allowed = Union.optionsOf(checker.reduce(checker.expectations.of(value)));
    if (allowed.stream().anyMatch(it -> it instanceof Named named && areKin(given, named))) {
      return;
    }
    for (Type each : allowed) {
      if (each instanceof Named wanted && isOwnClass(wanted)) {
        var names = new LinkedHashSet<String>();
        checker.memberNames.addNames(wanted, names);
        names.stream()
            .flatMap(name -> checker.members.find(given, name).decls().stream())
            .filter(it -> it.kind() == DeclKind.METHOD)
            .filter(it -> !checker.members.find(wanted, it.name()).decls().contains(it))
            .forEach(method -> out.byConvention(value, method, Confidence.POSSIBLE));
      }
    }
  }

  private boolean areKin(Named given, Named wanted) {
    return checker.heritage.asSupertype(given, wanted.decl()) != null
        || checker.heritage.asSupertype(wanted, given.decl()) != null
        || checker.heritage.interfacesOf(given.decl()).stream()
            .anyMatch(it -> it instanceof Named named && named.decl() == wanted.decl());
  }

  private static boolean isOwnClass(Named type) {
    return type.decl().is(TsOp.CLASS) && type.decl().isDefinition();
  }

  /** Assignability goes by a method's name alone, which is all there is to many an interface. */
  private boolean takesArgumentsOf(Decl method, Decl required) {
    Type wanted = checker.members.find(typeOf(required.scope()), required.name()).type().get();
    List<Signature> offers = checker.callables.signaturesOf(wanted, false);
    Signature own = Signature.of(method, Substitution.NONE);
    return offers.isEmpty()
        || Syntax.isJavaScript(method)
        || offers.stream()
            .anyMatch(
                offer ->
                    (offer.isVariadic() || own.requiredCount() <= offer.decl().parameters().size())
                        && !clashes(own.erased(), offer.erased()));
  }

  /** A method's parameter may be narrower or wider than the one that it meets, but no stranger. */
  private boolean clashes(Signature own, Signature offer) {
    int count = Math.min(own.decl().parameters().size(), offer.decl().parameters().size());
    for (int i = 0; i < count; i++) {
      if (own.decl().parameters().get(i).type() != null) {
        Type taken = checker.callables.parameterAt(own, i);
        Type given = checker.callables.parameterAt(offer, i);
        if (areStrangers(checker.reduce(taken), checker.reduce(given), own.decl().scope())) {
          return true;
        }
      }
    }
    return false;
  }

  /** A library's type may be anything, but its own hooks are given its own objects. */
  private boolean areStrangers(Type taken, Type given, Decl owner) {
    if (taken instanceof Foreign) {
      return isForALibrary(owner)
          && (Union.optionsOf(given).stream().allMatch(this::isPlain)
              || !checker.assignability.mayFit(given, taken));
    }
    return !checker.assignability.mayFit(given, taken)
        && !checker.assignability.mayFit(taken, given);
  }

  private boolean isForALibrary(Decl owner) {
    return owner.is(TsOp.CLASS)
        && checker.heritage.interfacesOf(owner).stream().anyMatch(Foreign.class::isInstance);
  }

  private boolean isPlain(Type type) {
    return type == Primitive.STRING
        || type == Primitive.NUMBER
        || type == Primitive.BOOLEAN
        || (!Types.isUnknown(type) && checker.containers.isList(type));
  }

  private @Nullable Type undeclaredTypeOf(Decl owner, String name) {
    boolean namesNone =
        owner.is(TsOp.CLASS)
            ? !implementsMember(owner, name)
            : owner.is(TsOp.OBJECT) && isUntypedVariablesValue(owner);
    return namesNone ? typeOf(owner) : null;
  }

  private boolean implementsMember(Decl type, String name) {
    return checker.heritage.ancestryOf(type).stream()
        .flatMap(
            each ->
                each instanceof Named above
                    ? checker.heritage.interfacesOf(above.decl()).stream()
                    : Stream.empty())
        .anyMatch(implemented -> checker.members.find(implemented, name).isFound());
  }

  private static boolean isUntypedVariablesValue(Decl literal) {
    Decl holder = literal.enclosing();
    return holder != null
        && holder.is(TsOp.VARIABLE)
        && holder.type() == null
        && holder.body() == literal;
  }

  private static Type typeOf(Decl decl) {
    return decl.is(TsOp.CLASS) || decl.is(TsOp.INTERFACE)
        ? Named.declaredBy(decl)
        : new Shape(decl, Substitution.NONE);
  }
}

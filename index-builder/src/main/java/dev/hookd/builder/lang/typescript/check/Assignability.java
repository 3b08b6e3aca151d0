package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Tuple;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.lang.typescript.check.Types.Foreign;
import dev.hookd.builder.lang.typescript.check.Types.Intersection;
import dev.hookd.builder.lang.typescript.check.Types.Literal;
import dev.hookd.builder.lang.typescript.check.Types.Mapped;
import dev.hookd.builder.lang.typescript.check.Types.Primitive;
import dev.hookd.builder.lang.typescript.check.Types.Rest;
import dev.hookd.builder.lang.typescript.check.Types.Shape;
import dev.hookd.builder.lang.typescript.check.Types.Statics;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Whether a value of one type fits another: enough to choose overloads, take a conditional type's
 * branch and narrow a union. Structure is compared only a little way down.
 */
final class Assignability {
  private static final int DEEPEST = 3;

  enum Verdict {
    NO,
    MAYBE,
    YES;

    static Verdict of(boolean fits) {
      return fits ? YES : NO;
    }

    Verdict and(Verdict other) {
      return compareTo(other) < 0 ? this : other;
    }

    Verdict or(Verdict other) {
      return compareTo(other) > 0 ? this : other;
    }
  }

  private final Checker checker;

  Assignability(Checker checker) {
    this.checker = checker;
  }

  Verdict test(Type source, Type target) {
    return test(source, target, DEEPEST);
  }

  boolean mayFit(Type source, Type target) {
    return test(source, target) != Verdict.NO;
  }

  /** Whether a union that has the second type gains nothing by the first. */
  boolean isSubsumed(Type lower, Type upper) {
    if (lower instanceof Intersection intersection && intersection.parts().contains(upper)) {
      return true;
    }
    if (!(upper instanceof Named named)) {
      return lower instanceof Literal literal && literal.base() == upper;
    }
    Type source = lower instanceof Variable ? checker.reduction.apparent(lower) : lower;
    if (source instanceof Named below) {
      Named seen = checker.heritage.asSupertype(below, named.decl());
      return seen != null
          && all(seen.arguments(), named.arguments(), 1) != Verdict.NO
          && (below.decl() != named.decl() || !named.arguments().contains(Primitive.TOP));
    }
    return source instanceof Shape shape
        && shape.decl().is(TsOp.OBJECT)
        && test(source, upper, 1) == Verdict.YES;
  }

  private Verdict test(Type from, Type to, int depth) {
    if (from.equals(to)) {
      return Verdict.YES;
    }
    Type target = checker.reduce(to);
    if (Types.isUnknown(target) || target == Primitive.TOP) {
      return Verdict.YES;
    }
    Type source = checker.reduce(from);
    if (source.equals(target)) {
      return Verdict.YES;
    } else if (Types.isUnknown(source) || !Fuel.spend()) {
      return depth < DEEPEST ? Verdict.YES : Verdict.MAYBE;
    } else if (source instanceof Union union) {
      Verdict verdict = Verdict.YES;
      for (int i = 0; i < union.options().size() && verdict != Verdict.NO; i++) {
        verdict = verdict.and(test(union.options().get(i), target, depth));
      }
      return verdict;
    } else if (target instanceof Union union) {
      return toUnion(source, union, depth);
    } else if (source == Primitive.NOTHING) {
      return Verdict.MAYBE;
    } else if (target instanceof Intersection intersection) {
      Verdict verdict = Verdict.YES;
      for (Type part : intersection.parts()) {
        verdict = verdict.and(test(source, part, depth));
      }
      return verdict;
    } else if (Types.isGeneric(target)) {
      return Verdict.MAYBE;
    } else if (Types.isGeneric(source)) {
      Type constraint = checker.reduction.apparent(source);
      return constraint == Primitive.TOP ? Verdict.NO : test(constraint, target, depth);
    }
    return between(source, target, depth);
  }

  private Verdict toUnion(Type source, Union target, int depth) {
    if (target.options().contains(source)) {
      return Verdict.YES;
    }
    if (Types.isGeneric(source)) {
      return test(checker.reduction.apparent(source), target, depth).or(Verdict.MAYBE);
    }
    Verdict verdict = Verdict.NO;
    for (int i = 0; i < target.options().size() && verdict != Verdict.YES; i++) {
      Type option = target.options().get(i);
      boolean differs = Types.isUnit(option) && Types.isUnit(source);
      verdict = differs ? verdict : verdict.or(test(source, option, depth));
    }
    return source == Primitive.BOOLEAN ? verdict.or(Verdict.MAYBE) : verdict;
  }

  /** Neither is a union, or generic. */
  private Verdict between(Type source, Type target, int depth) {
    boolean isScalar = isScalar(source);
    if (target instanceof Foreign) {
      boolean isOurs = source instanceof Named named && !named.decl().file().isLibrary();
      boolean extendsForeign =
          source instanceof Named named
              && checker.heritage.ancestryOf(named.decl()).stream()
                  .anyMatch(each -> !(each instanceof Named));
      return (isOurs && !extendsForeign) || isScalar ? Verdict.NO : Verdict.MAYBE;
    } else if (source instanceof Foreign) {
      boolean isClass = target instanceof Named named && named.decl().is(TsOp.CLASS);
      return isClass ? Verdict.NO : Verdict.MAYBE;
    } else if (target == Primitive.OBJECT) {
      return Verdict.of(!isScalar);
    } else if (isScalar(target) || target == Primitive.NOTHING) {
      return toScalar(source, target, depth);
    } else if (target instanceof Tuple tuple) {
      return toTuple(source, tuple, depth);
    } else if (target instanceof Statics) {
      return Verdict.of(source instanceof Statics).and(Verdict.MAYBE);
    } else if (Library.is(target, "Function")) {
      return Verdict.of(
          source instanceof Statics || !checker.callables.signaturesOf(source, false).isEmpty());
    } else if (Library.is(target, "Object")) {
      return Verdict.YES;
    }
    if (target instanceof Named named && checker.members.boxed(source) instanceof Named below) {
      Named seen = checker.heritage.asSupertype(below, named.decl());
      if (seen != null) {
        return depth == 0 ? Verdict.YES : all(seen.arguments(), named.arguments(), depth - 1);
      }
    }
    return depth == 0 ? Verdict.of(!isScalar) : byStructure(source, target, depth - 1);
  }

  private static boolean isScalar(Type type) {
    return Types.isUnit(type)
        || (type instanceof Named named && named.decl().is(TsOp.ENUM))
        || (type instanceof Primitive && type != Primitive.OBJECT && type != Primitive.TOP);
  }

  private Verdict toScalar(Type source, Type target, int depth) {
    if (source instanceof Intersection intersection) {
      Verdict verdict = Verdict.NO;
      for (Type part : intersection.parts()) {
        verdict = verdict.or(test(part, target, depth));
      }
      return verdict;
    }
    if (!isScalar(source) || Types.widened(source).equals(target)) {
      return Verdict.of(isScalar(source));
    }
    if (source instanceof Named != target instanceof Named) {
      // An enum's values are numbers or strings.
      Type other = Types.widened(source instanceof Named ? target : source);
      return other == Primitive.NUMBER || other == Primitive.STRING ? Verdict.MAYBE : Verdict.NO;
    }
    return Verdict.NO;
  }

  private Verdict toTuple(Type source, Tuple target, int depth) {
    if (!checker.containers.isList(source)) {
      return Verdict.NO;
    }
    long required = target.elements().stream().filter(each -> !(each instanceof Rest)).count();
    boolean isOpen = required < target.elements().size();
    if (!(source instanceof Tuple tuple)
        || tuple.elements().stream().anyMatch(Rest.class::isInstance)) {
      return isOpen ? (required == 0 ? Verdict.YES : Verdict.MAYBE) : Verdict.NO;
    }
    int length = tuple.elements().size();
    if (isOpen ? length < required : length != required) {
      return Verdict.NO;
    }
    Verdict verdict = Verdict.YES;
    int shift = 0;
    for (int i = 0; i < target.elements().size(); i++) {
      Type wanted = target.elements().get(i);
      if (wanted instanceof Rest) {
        shift = length - target.elements().size();
      } else if (i + shift >= 0 && i + shift < length) {
        verdict = verdict.and(test(tuple.elements().get(i + shift), wanted, depth));
      }
    }
    return verdict;
  }

  /** Variance is not known, so an argument may fit either way. */
  private Verdict all(List<Type> sources, List<Type> targets, int depth) {
    Verdict verdict = Verdict.YES;
    for (int i = 0; i < Math.min(sources.size(), targets.size()); i++) {
      Verdict each = test(sources.get(i), targets.get(i), depth);
      if (each == Verdict.NO) {
        each = test(targets.get(i), sources.get(i), depth).and(Verdict.MAYBE);
      }
      verdict = verdict.and(each);
    }
    return verdict;
  }

  private Verdict byStructure(Type source, Type target, int depth) {
    for (boolean constructs : new boolean[] {false, true}) {
      List<Signature> wanted = checker.callables.signaturesOf(target, constructs);
      if (!wanted.isEmpty()
          && !fitsCall(checker.callables.signaturesOf(source, constructs), wanted.get(0), depth)) {
        return Verdict.NO;
      }
    }
    var names = new LinkedHashSet<String>();
    boolean isListed = checker.memberNames.addNames(target, names);
    names.remove(Syntax.INDEX_SIGNATURE);
    if (!isListed && isScalar(source)) {
      return Verdict.NO;
    }
    Verdict verdict = isListed || !(target instanceof Named) ? Verdict.YES : Verdict.MAYBE;
    boolean sharesAny = names.isEmpty();
    for (String name : names) {
      Symbol given = checker.members.find(source, name);
      Symbol wanted = checker.members.find(target, name);
      sharesAny |= !given.is(Symbol.Status.MISSING);
      verdict = verdict.and(member(given, wanted, target, depth));
      if (verdict == Verdict.NO) {
        return verdict;
      }
    }
    // A type whose members are all optional still wants one of them, unless it is given none.
    return sharesAny || source instanceof Shape ? verdict : Verdict.NO;
  }

  private Verdict member(Symbol given, Symbol wanted, Type target, int depth) {
    boolean isOptional =
        !wanted.isFound()
            || wanted.first().has(Flag.OPTIONAL)
            || (target instanceof Mapped each && each.decl().has(Flag.OPTIONAL));
    if (given.is(Symbol.Status.MISSING)) {
      return Verdict.of(isOptional);
    }
    if (!given.isFound() || !wanted.isFound()) {
      return Verdict.MAYBE;
    }
    if (Mod.RESTRICTED.on(wanted.first())) {
      return Verdict.of(wanted.first() == given.first());
    }
    // Comparing methods would infer what they return, at great cost and seldom to any effect.
    return given.first().kind().isFunction() || Mod.CONTEXTUAL.on(given.first())
        ? Verdict.YES
        : test(given.type().get(), wanted.type().get(), depth);
  }

  private boolean fitsCall(List<Signature> given, Signature wanted, int depth) {
    for (Signature each : given) {
      boolean hasRoom =
          wanted.isVariadic()
              || each.requiredCount() <= wanted.decl().parameters().size()
              || Syntax.isJavaScript(each.decl());
      boolean isGuard = each.predicate() != null || wanted.predicate() == null;
      if (hasRoom && isGuard && returnsFit(each, wanted, depth)) {
        return true;
      }
    }
    return false;
  }

  private boolean returnsFit(Signature given, Signature wanted, int depth) {
    if (given.decl().type() == null || !given.typeParameters().isEmpty()) {
      return true;
    }
    Type result = checker.callables.resultOf(wanted.erased());
    return result == Primitive.NOTHING
        || test(checker.callables.resultOf(given), result, depth) != Verdict.NO;
  }
}

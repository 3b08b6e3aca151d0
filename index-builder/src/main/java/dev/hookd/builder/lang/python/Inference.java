package dev.hookd.builder.lang.python;

import static dev.hookd.builder.bind.Type.EXTERNAL;
import static dev.hookd.builder.bind.Type.UNKNOWN;
import static dev.hookd.builder.lang.python.Types.NEVER;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Callable;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Tuple;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.python.Types.ClassObject;
import dev.hookd.builder.lang.python.Types.ForeignInstance;
import dev.hookd.builder.lang.python.Types.Routine;
import dev.hookd.builder.lang.python.lower.Mark;
import dev.hookd.builder.lang.python.lower.PyOp;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Lays the types of arguments over those of parameters. */
final class Inference {
  /** Whether a value suits a type; the later constants are the better. */
  enum Fit {
    NO,
    MAYBE,
    YES
  }

  private final Checker checker;

  Inference(Checker checker) {
    this.checker = checker;
  }

  /** The type with its type parameters replaced by their bounds, at the top only. */
  Type upperBound(Type type) {
    return Types.map(
        type,
        each -> each instanceof Variable v ? checker.annotations.boundOf(v.parameter()) : each);
  }

  /** Learns values of the type parameters in a formal type. Several values make a union. */
  void infer(Type formal, Type actual, Map<Decl, Type> solved) {
    if (formal instanceof Variable variable) {
      solved.merge(variable.parameter(), actual, Types::union);
    } else if (formal instanceof Union union) {
      inferUnion(union.options(), actual, solved);
    } else {
      Union.optionsOf(actual).forEach(option -> inferShape(formal, option, solved));
    }
  }

  Fit fitOf(Arguments arguments) {
    Fit fit = !arguments.fits() ? Fit.NO : arguments.hasSplat() ? Fit.MAYBE : Fit.YES;
    for (Arguments.Passed passed : arguments.passed()) {
      Node annotation = passed.parameter().type();
      if (fit != Fit.NO && annotation != null) {
        fit = worse(fit, fitOf(passed.parameter(), annotation, passed.value()));
      }
    }
    return fit;
  }

  /** Whether every value of one type, which is no union, is an instance of another. */
  Fit isInstance(Type actual, Type type) {
    Type shape = asInstance(upperBound(actual));
    if (shape instanceof Named given && type instanceof Named wanted) {
      if (Stubs.is(wanted.decl(), "object")
          || checker.classes.asAncestor(given, wanted.decl()) != null) {
        return Fit.YES;
      }
      return mayPassFor(given.decl(), wanted.decl());
    }
    if (shape instanceof Named given && type instanceof ForeignInstance) {
      return checker.classes.orderOf(given.decl()).contains(type) ? Fit.YES : Fit.MAYBE;
    }
    if (shape instanceof ClassObject given && type instanceof ClassObject wanted) {
      return wanted.instance() instanceof Variable
          ? Fit.YES
          : isInstance(given.instance(), wanted.instance());
    }
    if (type instanceof Callable && (shape instanceof Routine || shape instanceof Callable)) {
      return Fit.YES;
    }
    if (shape instanceof ClassObject || type instanceof ClassObject) {
      boolean isOtherInstance =
          (shape instanceof ClassObject ? type : shape) instanceof Named other
              && !Stubs.is(other.decl(), "type")
              && !Stubs.is(other.decl(), "object");
      return isOtherInstance ? Fit.NO : Fit.MAYBE;
    }
    return shape.equals(type) && type instanceof ForeignInstance ? Fit.YES : Fit.MAYBE;
  }

  /** Whether a class may count as another that it is not seen to extend. */
  private Fit mayPassFor(Decl given, Decl wanted) {
    List<Type> order = checker.classes.orderOf(given);
    if (Mark.PROTOCOL.isOn(wanted)) {
      boolean hasAll =
          wanted.members().stream()
              .filter(member -> member.is(PyOp.FUNCTION))
              .allMatch(method -> checker.members.ofClass(given, method.name()).owner() != null);
      if (hasAll || Stubs.isScalar(given)) {
        return hasAll && wanted.file().isLibrary() ? Fit.YES : Fit.MAYBE;
      }
    }
    boolean isPartlySeen = order.stream().anyMatch(each -> !(each instanceof Named));
    return order.contains(UNKNOWN) || (isPartlySeen && wanted.file().isLibrary())
        ? Fit.MAYBE
        : Fit.NO;
  }

  private Fit fitOf(Decl parameter, Node annotation, Node value) {
    if (annotation.is(PyOp.SUBSCRIPT) && annotation.child(0).name().equals("Literal")) {
      Node only = annotation.children().size() == 2 ? annotation.child(1) : annotation;
      if (only.is(PyOp.LITERAL) && only.name().equals("bool") && value.is(PyOp.LITERAL)) {
        return only.value() == value.value() ? Fit.YES : Fit.NO;
      }
      return Fit.MAYBE;
    }
    Type formal = checker.annotations.declaredType(parameter);
    if (formal == null || formal.equals(UNKNOWN) || formal instanceof Variable) {
      return Fit.YES;
    }
    if (formal.equals(NEVER) || value.is(PyOp.NONE)) {
      return fitOfNone(formal, annotation, value);
    }
    List<Fit> fits =
        Union.optionsOf(checker.values.typeOf(value)).stream()
            .map(actual -> bestFit(actual, formal))
            .distinct()
            .toList();
    return fits.size() == 1 ? fits.get(0) : Fit.MAYBE;
  }

  /** Types do not show whether None is among their values, so this goes by how they are written. */
  private static Fit fitOfNone(Type formal, Node annotation, Node value) {
    if (formal.equals(NEVER)) {
      return value.is(PyOp.NONE) ? Fit.YES : Fit.NO;
    }
    return annotation.is(PyOp.NAME) ? Fit.NO : Fit.MAYBE;
  }

  private Fit bestFit(Type actual, Type formal) {
    Fit best = Fit.NO;
    for (Type option : Union.optionsOf(formal)) {
      Fit fit = option instanceof Variable ? Fit.YES : isInstance(actual, option);
      best = fit.compareTo(best) > 0 ? fit : best;
    }
    return best;
  }

  private static Fit worse(Fit first, Fit second) {
    return first.compareTo(second) < 0 ? first : second;
  }

  /** A bare type parameter takes only what no other option accounts for. */
  private void inferUnion(List<Type> formals, Type actual, Map<Decl, Type> solved) {
    for (Type option : Union.optionsOf(actual)) {
      List<Type> taking =
          formals.stream().filter(formal -> isInstance(option, formal) == Fit.YES).toList();
      (taking.isEmpty() ? formals : taking).forEach(formal -> infer(formal, option, solved));
    }
  }

  private void inferShape(Type formal, Type actual, Map<Decl, Type> solved) {
    if (actual.equals(UNKNOWN) || actual.equals(EXTERNAL)) {
      var mentioned = new LinkedHashSet<Decl>();
      Types.addVariables(formal, mentioned);
      mentioned.forEach(parameter -> solved.merge(parameter, actual, Types::union));
    } else if (formal instanceof Named wanted && !wanted.arguments().isEmpty()) {
      inferArguments(wanted, actual, solved);
    } else if (formal instanceof ClassObject wanted && actual instanceof ClassObject given) {
      infer(wanted.instance(), given.instance(), solved);
    } else if (formal instanceof Tuple wanted) {
      for (int i = 0; i < wanted.elements().size(); i++) {
        infer(wanted.element(i), checker.operators.unpacked(actual, i), solved);
      }
    } else if (formal instanceof Callable wanted) {
      infer(wanted.result(), checker.calls.resultOf(actual, List.of()), solved);
    }
  }

  private void inferArguments(Named wanted, Type actual, Map<Decl, Type> solved) {
    Named seen =
        asInstance(upperBound(actual)) instanceof Named given
            ? checker.classes.asAncestor(given, wanted.decl())
            : null;
    if (seen != null) {
      for (int i = 0; i < wanted.arguments().size(); i++) {
        infer(wanted.argument(i), seen.argument(i), solved);
      }
    } else if (Stubs.is(wanted.decl(), "Iterable")) {
      infer(wanted.argument(0), checker.operators.elementOf(actual, false), solved);
    } else if (Stubs.is(wanted.decl(), "ContextManager")) {
      infer(wanted.argument(0), checker.operators.entered(actual, false), solved);
    }
  }

  private Type asInstance(Type type) {
    return type instanceof Tuple tuple
        ? checker.stubs.builtIn("tuple", Types.union(tuple.elements()))
        : type;
  }
}

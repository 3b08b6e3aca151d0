package dev.hookd.builder.lang.python;

import static dev.hookd.builder.bind.Type.UNKNOWN;
import static dev.hookd.builder.lang.python.Types.NEVER;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.python.Types.ClassObject;
import dev.hookd.builder.lang.python.Types.Routine;
import dev.hookd.builder.lang.python.lower.Mark;
import dev.hookd.builder.lang.python.lower.PyOp;
import java.util.ArrayList;
import java.util.List;

/** Functions and classes as values: their overloads, decorators and results. */
final class Functions {
  private final Checker checker;
  private final Memo<Decl, Type> results;
  private final Memo<Decl, Type> replacements;

  Functions(Checker checker, Project project) {
    this.checker = checker;
    results = project.memo(NEVER, this::readResult);
    replacements = project.memo(NEVER, this::readReplacement);
  }

  /** The value of a name that these functions or classes define. */
  Type valueOf(List<Decl> definitions) {
    var overloads = new ArrayList<Decl>();
    var options = new ArrayList<Type>();
    for (Decl definition : definitions) {
      if (Mark.OVERLOAD.isOn(definition)) {
        overloads.add(definition);
      } else if (definition.is(PyOp.CLASS)) {
        options.add(new ClassObject(new Named(definition)));
      } else if (!Mark.ACCESSOR.isOn(definition)) {
        Type replacement =
            definition.annotations().isEmpty() ? NEVER : replacements.get(definition);
        options.add(
            replacement.equals(NEVER) ? new Routine(signaturesOf(definition)) : replacement);
      }
    }
    if (!overloads.isEmpty()) {
      return new Routine(List.copyOf(overloads));
    }
    return options.isEmpty() ? UNKNOWN : Types.union(options);
  }

  /** What a call gives, in terms of the function's and its class's type parameters. */
  Type resultOf(Decl function) {
    return results.get(function);
  }

  /** The declarations whose annotations hold for a function that lacks them. */
  List<Decl> modelsOf(Decl function) {
    List<Decl> stubbed = checker.modules.twinsOf(function);
    Decl owner = function.scope();
    if (!stubbed.isEmpty() || !owner.is(PyOp.CLASS)) {
      return stubbed;
    }
    List<Type> above = checker.classes.orderAfter(owner, owner);
    List<Decl> overridden = checker.members.search(above, function.name()).meaning().callables();
    return overridden.size() == 1 && !overridden.get(0).file().isLibrary() ? overridden : List.of();
  }

  /** The {@code b} of {@code @b}, {@code @a.b} or {@code @a.b()}. */
  static Node headOf(Node decorator) {
    return decorator.is(PyOp.CALL) ? decorator.child(0) : decorator;
  }

  private List<Decl> signaturesOf(Decl function) {
    if (function.type() != null || function.kind() == DeclKind.PROPERTY) {
      return List.of(function);
    }
    List<Decl> stubbed = checker.modules.twinsOf(function);
    return !stubbed.isEmpty() && stubbed.stream().allMatch(twin -> twin.is(PyOp.FUNCTION))
        ? stubbed
        : List.of(function);
  }

  /**
   * The object of a class of the repository's that a decorator puts in a function's place, or no
   * type. With any other decorator, a call of the name is a call of the function.
   */
  private Type readReplacement(Decl function) {
    if (function.kind() == DeclKind.PROPERTY) {
      return NEVER;
    }
    for (Node decorator : function.annotations()) {
      Type result =
          checker.calls.resultOf(checker.values.typeOf(decorator), List.of(Node.of(PyOp.ELLIPSIS)));
      if (result instanceof Named named && !named.decl().file().isLibrary()) {
        return named;
      }
    }
    return NEVER;
  }

  private Type readResult(Decl function) {
    Node body = function.is(PyOp.LAMBDA) ? function.body() : null;
    if (body != null) {
      return Types.stored(checker.values.typeOf(body));
    }
    if (!checker.decorators.keepResultOf(function)) {
      return UNKNOWN;
    }
    Type declared = checker.annotations.declaredType(function);
    Type result = declared != null ? declared : inferResult(function);
    for (Node decorator : function.annotations()) {
      String name = decorator.name();
      if (name.equals("contextmanager") || name.equals("asynccontextmanager")) {
        boolean isAsync = name.startsWith("async");
        return checker.stubs.typing(
            isAsync ? "AsyncContextManager" : "ContextManager",
            checker.operators.elementOf(result, isAsync));
      }
    }
    return Mark.ASYNC.isOn(function) && !Mark.GENERATOR.isOn(function)
        ? checker.stubs.typing("Coroutine", UNKNOWN, UNKNOWN, result)
        : result;
  }

  private Type inferResult(Decl function) {
    boolean isGenerator = Mark.GENERATOR.isOn(function);
    var options = new ArrayList<Type>();
    for (Node exit : checker.narrowing.graphOf(function).results()) {
      if (exit.is(PyOp.RETURN) != isGenerator && !exit.children().isEmpty()) {
        Type value = checker.values.typeOf(exit.child(0));
        options.add(exit.is(PyOp.YIELD_FROM) ? checker.operators.elementOf(value, false) : value);
      }
    }
    Type result = Types.stored(Types.union(options));
    // A function that gives nothing but None is there to be overridden.
    result = result.equals(NEVER) ? UNKNOWN : result;
    return isGenerator
        ? checker.stubs.typing(Mark.ASYNC.isOn(function) ? "AsyncGenerator" : "Generator", result)
        : result;
  }
}

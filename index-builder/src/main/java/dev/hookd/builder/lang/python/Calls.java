package dev.hookd.builder.lang.python;

import static dev.hookd.builder.bind.Type.EXTERNAL;
import static dev.hookd.builder.bind.Type.UNKNOWN;
import static dev.hookd.builder.lang.python.Types.NEVER;

import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Callable;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.python.Types.ClassObject;
import dev.hookd.builder.lang.python.Types.Foreign;
import dev.hookd.builder.lang.python.Types.ForeignInstance;
import dev.hookd.builder.lang.python.Types.Routine;
import dev.hookd.builder.lang.python.Types.Super;
import dev.hookd.builder.lang.python.Types.Unresolved;
import dev.hookd.builder.lang.python.lower.PyOp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The types that calls give: overloads are chosen and type parameters solved. */
final class Calls {
  private final Checker checker;

  Calls(Checker checker) {
    this.checker = checker;
  }

  static List<Node> argumentsOf(Node call) {
    return call.children().subList(1, call.children().size());
  }

  Type typeOf(Node call) {
    Node head = call.child(0);
    Type callee = checker.values.typeOf(head);
    List<Node> arguments = argumentsOf(call);
    if (callee instanceof Foreign foreign) {
      return ofForeign(foreign, call, arguments);
    }
    if (arguments.size() == 1
        && callee instanceof ClassObject object
        && object.instance() instanceof Named named
        && Stubs.is(named.decl(), "type")) {
      return ClassObject.of(checker.values.typeOf(arguments.get(0)));
    }
    if (head.is(PyOp.ATTRIBUTE) && head.name().equals("get") && !arguments.isEmpty()) {
      Type entry = checker.operators.entryOf(checker.values.typeOf(head.child(0)), call.child(1));
      if (entry != null) {
        return entry;
      }
    }
    return resultOf(callee, arguments);
  }

  Type resultOf(Type callee, List<Node> arguments) {
    return Types.map(checker.inference.upperBound(callee), each -> call(each, arguments));
  }

  /** The type of a lambda's parameter, from the signature of the call that it is passed to. */
  Type lambdaParameter(Decl lambda, Decl parameter) {
    Node call = lambda.parent();
    call = call != null && call.is(PyOp.KEYWORD) ? call.parent() : call;
    if (call == null || !call.is(PyOp.CALL) || call.child(0) == lambda) {
      return UNKNOWN;
    }
    Type callee = checker.values.typeOf(call.child(0));
    if (callee instanceof ClassObject object && object.instance() instanceof Named named) {
      callee = initializerOf(checker.classes.ownInstance(named.decl()));
    }
    if (!(callee instanceof Routine routine)) {
      return UNKNOWN;
    }
    int index = lambda.parameters().indexOf(parameter);
    for (Decl function : routine.overloads()) {
      var arguments = Arguments.match(function, routine.receiver() != null, argumentsOf(call));
      for (Arguments.Passed passed : arguments.passed()) {
        if (arguments.fits()
            && passed.value() == lambda
            && checker.annotations.declaredType(passed.parameter()) instanceof Callable expected
            && index < expected.parameters().size()) {
          return solve(expected.parameters().get(index), routine, function, arguments, false);
        }
      }
    }
    return UNKNOWN;
  }

  private Type call(Type callee, List<Node> arguments) {
    if (callee instanceof Routine routine) {
      return apply(routine, arguments, null);
    } else if (callee instanceof ClassObject object) {
      return construct(object.instance(), arguments);
    } else if (callee instanceof Callable callable) {
      return callable.result();
    } else if (callee instanceof Foreign foreign) {
      return madeBy(foreign);
    } else if (callee instanceof Named) {
      return checker.members.typeOf(callee, "__call__") instanceof Routine routine
          ? apply(routine, arguments, null)
          : UNKNOWN;
    }
    return callee.equals(EXTERNAL) ? EXTERNAL : UNKNOWN;
  }

  private Type ofForeign(Foreign callee, Node call, List<Node> arguments) {
    return switch (callee.name()) {
      case "builtins.super" -> superOf(call, arguments);
      case "typing.cast" ->
          arguments.isEmpty() ? UNKNOWN : checker.annotations.typeOf(arguments.get(0));
      case "importlib.import_module", "importlib.util.module_from_spec", "builtins.__import__" ->
          new Unresolved("");
      default -> madeBy(callee);
    };
  }

  /** By convention a capital letter marks a class, whose call gives an instance of it. */
  private static Type madeBy(Foreign callee) {
    String name = callee.simpleName();
    boolean isClass = !name.isEmpty() && Character.isUpperCase(name.charAt(0));
    boolean posesAsAnother = name.contains("Proxy") || name.contains("Lazy");
    return isClass && !posesAsAnother
        ? new ForeignInstance(callee.name())
        : StandardLibrary.yieldOf(callee.name());
  }

  private Type superOf(Node call, List<Node> arguments) {
    if (arguments.size() == 2) {
      return checker.inference.upperBound(checker.annotations.instancesOf(arguments.get(0)))
              instanceof Named named
          ? new Super(named.decl(), checker.values.typeOf(arguments.get(1)))
          : UNKNOWN;
    }
    Decl receiver = FlowGraph.receiverAround(call);
    Decl type = Scopes.around(call, DeclKind::isType);
    if (type == null) {
      return UNKNOWN;
    }
    return new Super(
        type, receiver == null ? new Variable(type) : checker.variables.assignedType(receiver));
  }

  private Type construct(Type instance, List<Node> arguments) {
    if (instance instanceof Named built && checker.decorators.mayReplace(built.decl())) {
      return UNKNOWN;
    }
    if (!(instance instanceof Named named)
        || !named.arguments().isEmpty()
        || checker.classes.parametersOf(named.decl()).isEmpty()) {
      return instance;
    }
    Named open = checker.classes.ownInstance(named.decl());
    return initializerOf(open) instanceof Routine initializer
        ? apply(initializer, arguments, open)
        : instance;
  }

  /** The {@code __init__} of a class whose type parameters are yet to be solved. */
  private Type initializerOf(Named open) {
    if (!(checker.members.typeOf(open, "__init__") instanceof Routine routine)) {
      return UNKNOWN;
    }
    boolean isOwn = routine.overloads().get(0).owner() == open.decl();
    Type receiver = new Named(open.decl());
    return new Routine(routine.overloads(), receiver, isOwn ? Substitution.NONE : routine.known());
  }

  /**
   * The results of the overloads that may be chosen, up to the first that certainly is.
   *
   * @param built what a constructor gives, in place of its declared result
   */
  private Type apply(Routine routine, List<Node> nodes, @Nullable Type built) {
    boolean isOverloaded = routine.overloads().size() > 1;
    var results = new ArrayList<Type>(1);
    for (Decl function : routine.overloads()) {
      var arguments = Arguments.match(function, routine.receiver() != null, nodes);
      Inference.Fit fit = isOverloaded ? checker.inference.fitOf(arguments) : Inference.Fit.YES;
      if (fit != Inference.Fit.NO) {
        Type result = built != null ? built : checker.functions.resultOf(function);
        results.add(solve(result, routine, function, arguments, true));
      }
      if (fit == Inference.Fit.YES) {
        break;
      }
    }
    if (results.isEmpty()) {
      return built instanceof Named named ? new Named(named.decl()) : UNKNOWN;
    }
    return Types.union(results);
  }

  /** Replaces the type parameters in a part of a signature by what the arguments tell of them. */
  private Type solve(
      Type wanted, Routine routine, Decl function, Arguments arguments, boolean withLambdas) {
    var open = new LinkedHashSet<Decl>();
    Types.addVariables(wanted, open);
    open.removeIf(each -> each.is(PyOp.CLASS) || isKnown(each, routine.known()));
    if (open.isEmpty()) {
      return routine.known().apply(wanted);
    }
    var solved = new HashMap<Decl, Type>();
    Type receiver = routine.receiver();
    if (receiver != null && !function.parameters().isEmpty()) {
      learn(function.parameters().get(0), () -> receiver, open, solved);
    }
    for (Arguments.Passed passed : arguments.passed()) {
      if (withLambdas || !passed.value().is(PyOp.LAMBDA)) {
        learn(passed.parameter(), () -> checker.values.typeOf(passed.value()), open, solved);
      }
    }
    for (Decl parameter : function.parameters()) {
      Node omitted =
          parameter.hasBody() && !arguments.isPassed(parameter) ? parameter.body() : null;
      if (omitted != null && omitted.is(PyOp.NONE)) {
        learn(parameter, () -> NEVER, open, solved);
      }
    }
    Type result = routine.known().with(List.copyOf(open), solved).apply(wanted);
    return Types.map(result, option -> option);
  }

  private static boolean isKnown(Decl parameter, Substitution known) {
    for (Substitution link = known; link != null; link = link.earlier()) {
      if (link.parameter() == parameter) {
        return true;
      }
    }
    return false;
  }

  /** Evaluates an argument only if its parameter's type has something to be solved. */
  private void learn(
      Decl parameter, Supplier<Type> actual, Set<Decl> open, Map<Decl, Type> solved) {
    Type formal = checker.annotations.declaredType(parameter);
    if (formal != null) {
      var mentioned = new LinkedHashSet<Decl>();
      Types.addVariables(formal, mentioned);
      if (mentioned.stream().anyMatch(open::contains)) {
        checker.inference.infer(formal, actual.get(), solved);
      }
    }
  }
}

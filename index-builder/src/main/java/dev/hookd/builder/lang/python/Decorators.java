package dev.hookd.builder.lang.python;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Callable;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.framework.Framework;
import dev.hookd.builder.lang.python.Types.Routine;
import dev.hookd.builder.lang.python.lower.Mark;
import dev.hookd.builder.lang.python.lower.PyOp;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a decorated function still gives what it returns. That takes a library that is
 * known for it, a signature that says so, or code that hands the result on.
 */
final class Decorators {
  private static final Framework PYTHON = Conventions.FRAMEWORKS.named("python");
  private static final List<String> TRANSPARENT = PYTHON.words("keepResults");

  /** What a value is to the decorated function. Calling one gives the one before it. */
  private enum Role {
    RESULT,
    FUNCTION,
    DECORATOR,
    FACTORY;

    Role called() {
      return values()[ordinal() - 1];
    }
  }

  private record Question(Node value, Role role) {}

  private final Checker checker;
  private final Memo<Question, Boolean> answers;

  Decorators(Checker checker, Project project) {
    this.checker = checker;
    answers = project.memo(false, it -> new Trace((Decl) it.value).code((Decl) it.value, it.role));
  }

  boolean keepResultOf(Decl function) {
    for (Node decorator : function.annotations()) {
      boolean makesProperty =
          function.kind() == DeclKind.PROPERTY && decorator == function.annotations().get(0);
      if (!makesProperty && !new Trace(function).plays(decorator, Role.DECORATOR)) {
        return false;
      }
    }
    return true;
  }

  /** A library's decorator nearly always gives a class back, so only the repository's are read. */
  boolean mayReplace(Decl type) {
    for (Node decorator : type.annotations()) {
      boolean isOwn =
          checker.values.meaningOf(Functions.headOf(decorator)).callables().stream()
              .anyMatch(Decl::isDefinition);
      if (isOwn && !new Trace(type).plays(decorator, Role.DECORATOR)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isTransparent(String dottedName) {
    return PYTHON.owns(dottedName)
        || TRANSPARENT.stream().anyMatch(it -> (dottedName + ".").startsWith(it + "."));
  }

  private boolean isTypedAs(Decl function, Role role) {
    Type result = checker.annotations.declaredType(function);
    Decl subject = subjectOf(function);
    if (role == Role.DECORATOR) {
      return subject != null && agree(checker.annotations.declaredType(subject), result);
    }
    return result instanceof Callable made
        && made.parameters().size() == 1
        && agree(made.parameters().get(0), made.result());
  }

  /** As {@code F} and {@code F}, or {@code Callable[P, R]} and {@code Callable[..., R]}. */
  private static boolean agree(@Nullable Type taken, @Nullable Type given) {
    if (taken instanceof Callable before && given instanceof Callable after) {
      var variables = new HashSet<Decl>();
      Types.addVariables(before.result(), variables);
      return !variables.isEmpty() && before.result().equals(after.result());
    }
    return taken instanceof Variable && taken.equals(given);
  }

  /** The parameter by which a decorator takes its function. */
  private static @Nullable Decl subjectOf(Decl decorator) {
    int index = decorator.scope().is(PyOp.CLASS) && !decorator.has(Flag.STATIC) ? 1 : 0;
    return index < decorator.parameters().size() ? decorator.parameters().get(index) : null;
  }

  /** One walk through a decorator's code. */
  private final class Trace {
    private static final int MOST_STEPS = 500;

    private final Set<Decl> subjects = new HashSet<>();
    private final Set<Question> open = new HashSet<>();
    private final Decl start;
    private int steps;

    Trace(Decl start) {
      this.start = start;
    }

    boolean plays(Node value, Role role) {
      var question = new Question(value, role);
      if (!open.add(question)) {
        return true; // A value that is made from itself is what it started as.
      }
      boolean answer = ++steps < MOST_STEPS && evaluate(value, role);
      open.remove(question);
      return answer;
    }

    private boolean evaluate(Node value, Role role) {
      return switch ((PyOp) value.op()) {
        case NONE -> role == Role.RESULT;
        case AWAIT, YIELD_FROM -> role == Role.RESULT && plays(value.child(0), role);
        case IF -> plays(value.child(1), role) && plays(value.child(2), role);
        case FUNCTION, LAMBDA -> role != Role.RESULT && code((Decl) value, role);
        case PARAMETER -> role == Role.FUNCTION && subjects.contains(value);
        case VARIABLE -> assigned((Decl) value, role);
        case CALL -> call(value, role);
        case NAME, ATTRIBUTE -> reference(value, role);
        case SUBSCRIPT -> role == Role.RESULT && isCached(value);
        default -> false;
      };
    }

    private boolean assigned(Decl variable, Role role) {
      Node source = Objects.requireNonNull(variable.parent());
      Node value = source.is(PyOp.ASSIGN) ? source.child(0) : variable.body();
      return value != null && plays(value, role);
    }

    private boolean call(Node call, Role role) {
      String library = checker.constants.calleeOf(call);
      List<Node> arguments = Calls.argumentsOf(call);
      if (library.equals("typing.cast")) {
        return arguments.size() == 2 && plays(arguments.get(1), role);
      }
      if (call.child(0).name().equals("partial") || library.equals("functools.update_wrapper")) {
        return !arguments.isEmpty() && plays(arguments.get(0), role);
      }
      return switch (role) {
        case RESULT -> plays(call.child(0), Role.FUNCTION);
        case FUNCTION ->
            !arguments.isEmpty()
                && plays(arguments.get(0), role)
                && plays(call.child(0), Role.DECORATOR);
        case DECORATOR -> plays(call.child(0), Role.FACTORY) || isDecoratingObject(call);
        case FACTORY -> false;
      };
    }

    private boolean reference(Node name, Role role) {
      Meaning meaning = checker.values.meaningOf(name);
      List<Decl> meant = meaning.declarations();
      if (role == Role.RESULT || role == Role.FUNCTION) {
        return name.is(PyOp.NAME)
            ? !meant.isEmpty() && meant.stream().allMatch(it -> plays(it, role))
            : role == Role.RESULT && isCached(name);
      }
      if (meant.isEmpty()) {
        return isTransparent(meaning.foreignName());
      }
      List<Decl> bodies = meant.stream().filter(it -> !Mark.OVERLOAD.isOn(it)).toList();
      return (bodies.isEmpty() ? meant : bodies).stream().allMatch(it -> declared(it, role))
          || (role == Role.DECORATOR && isDecoratingObject(name));
    }

    private boolean declared(Decl decl, Role role) {
      if (decl.file().isLibrary() || decl == start) {
        return true;
      }
      if (decl.is(PyOp.CLASS)) {
        return false;
      }
      boolean isShared = decl.is(PyOp.FUNCTION) && !decl.scope().is(PyOp.FUNCTION);
      return isShared ? answers.get(new Question(decl, role)) : plays(decl, role);
    }

    private boolean isDecoratingObject(Node value) {
      return checker.values.typeOf(value) instanceof Named object
          && checker.members.typeOf(object, "__call__") instanceof Routine call
          && call.overloads().stream().allMatch(it -> declared(it, Role.DECORATOR));
    }

    /** As {@code cache[key]}, where all that the function stores there are results. */
    private boolean isCached(Node place) {
      List<Node> stores =
          Constants.within(place.scope()).stream()
              .filter(node -> node.is(PyOp.ASSIGN))
              .filter(node -> node.children().stream().skip(1).anyMatch(it -> isSame(it, place)))
              .toList();
      return !stores.isEmpty() && stores.stream().allMatch(it -> plays(it.child(0), Role.RESULT));
    }

    private static boolean isSame(Node one, Node other) {
      return one.op() == other.op()
          && one.name().equals(other.name())
          && (one.children().isEmpty() || isSame(one.child(0), other.child(0)));
    }

    boolean code(Decl function, Role role) {
      if (role != Role.FUNCTION && isTypedAs(function, role)) {
        return true;
      }
      List<Node> returned = returnedBy(function);
      if (role == Role.FUNCTION) {
        return function.annotations().stream().allMatch(it -> plays(it, Role.DECORATOR))
            && returned.stream().allMatch(it -> plays(it, Role.RESULT));
      }
      Decl subject = subjectOf(function);
      if (subject != null) {
        subjects.add(subject);
      }
      // One that works with and without arguments returns a function here and a decorator there.
      Role other = role == Role.DECORATOR ? Role.DECORATOR : Role.FUNCTION;
      return returned.stream().anyMatch(it -> plays(it, role.called()))
          && returned.stream().allMatch(it -> plays(it, role.called()) || plays(it, other));
    }

    /** The values of its returns, and its yields as they stand. */
    private List<Node> returnedBy(Decl function) {
      Node body = function.body();
      if (body == null || function.is(PyOp.LAMBDA)) {
        return List.of(body == null ? Node.of(PyOp.ELLIPSIS) : body);
      }
      return checker.narrowing.graphOf(function).results().stream()
          .filter(exit -> !exit.children().isEmpty())
          .map(exit -> exit.is(PyOp.RETURN) ? exit.child(0) : exit)
          .toList();
    }
  }
}

package dev.hookd.builder.lang.python;

import static dev.hookd.builder.bind.Type.UNKNOWN;
import static dev.hookd.builder.lang.python.Types.NEVER;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Tuple;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.python.Types.Routine;
import dev.hookd.builder.lang.python.lower.PyOp;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;

/** What expressions mean, and the types of their values. */
final class Values {
  private final Checker checker;
  private final Memo<Node, Type> types;

  Values(Checker checker, Project project) {
    this.checker = checker;
    // A value that is built from itself in a loop adds nothing to what the loop starts with.
    types = project.fileMemo(NEVER, node -> Types.bounded(evaluate(node)));
  }

  /** What a name or an attribute stands for; nothing for any other expression. */
  Meaning meaningOf(Node node) {
    if (node.is(PyOp.NAME)) {
      return checker.names.meaningOf(node, node.name(), checker.narrowing.bindingsInForce(node));
    }
    return node.is(PyOp.ATTRIBUTE)
        ? checker.members.meaningOf(typeOf(node.child(0)), node.name())
        : Meaning.NOTHING;
  }

  Type typeOf(Node node) {
    return switch ((PyOp) node.op()) {
      case STRING -> checker.stubs.builtIn("str");
      case LITERAL -> checker.stubs.builtIn(node.name());
      case NOT, SAME -> checker.stubs.builtIn("bool");
      case NONE -> NEVER;
      case LAMBDA -> new Routine(List.of((Decl) node));
      case KEYWORD -> typeOf(node.child(0));
      case NAME -> checker.narrowing.typeOfName(node);
      default -> types.get(node);
    };
  }

  private Type evaluate(Node node) {
    return switch ((PyOp) node.op()) {
      case ATTRIBUTE ->
          checker.narrowing.typeOfAttribute(
              node, () -> checker.members.typeOf(typeOf(node.child(0)), node.name()));
      case CALL -> checker.calls.typeOf(node);
      case SUBSCRIPT -> checker.operators.subscript(node);
      case BINARY -> checker.operators.binary(node);
      case AWAIT -> checker.operators.awaited(typeOf(node.child(0)));
      case AND -> typeOf(node.child(1));
      case OR -> Types.union(typeOf(node.child(0)), typeOf(node.child(1)));
      case IF -> Types.union(typeOf(node.child(1)), typeOf(node.child(2)));
      case VARIABLE -> checker.variables.assignedType((Decl) node);
      case TUPLE -> tuple(node.children());
      case COLLECTION -> collection(node.name(), node.children());
      case COMPREHENSION -> {
        Node body = Objects.requireNonNull(((Decl) node).body());
        yield collection(body.name(), List.of(body.child(body.children().size() - 1)));
      }
      default -> UNKNOWN;
    };
  }

  private Type tuple(List<Node> elements) {
    return elements.isEmpty() || elements.stream().anyMatch(each -> each.is(PyOp.SPLAT))
        ? collection("tuple", elements)
        : new Tuple(elements.stream().map(this::typeOf).toList());
  }

  private Type collection(String className, List<Node> elements) {
    if (className.equals("dict")) {
      return dictionary(elements);
    }
    var options = new ArrayList<Type>();
    for (Node element : elements) {
      options.add(
          element.is(PyOp.SPLAT)
              ? checker.operators.elementOf(typeOf(element.child(0)), false)
              : typeOf(element));
    }
    return className.equals("Generator")
        ? checker.stubs.typing(className, Types.union(options))
        : checker.stubs.builtIn(className, alike(options));
  }

  private Type dictionary(List<Node> entries) {
    var keys = new ArrayList<Type>();
    var values = new ArrayList<Type>();
    for (Node entry : entries) {
      keys.add(entry.is(PyOp.PAIR) ? typeOf(entry.child(0)) : UNKNOWN);
      values.add(entry.is(PyOp.PAIR) ? typeOf(entry.child(1)) : UNKNOWN);
    }
    return checker.stubs.builtIn("dict", alike(keys), alike(values));
  }

  /** A collection that starts out mixed may be given anything later. */
  private static Type alike(List<Type> elements) {
    return new HashSet<>(elements).size() > 1 ? UNKNOWN : Types.union(elements);
  }
}

package dev.hookd.builder.lang.python;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.python.Types.ClassObject;
import dev.hookd.builder.lang.python.Types.ForeignInstance;
import dev.hookd.builder.lang.python.Types.Routine;
import dev.hookd.builder.lang.python.lower.Mark;
import dev.hookd.builder.lang.python.lower.PyOp;
import dev.hookd.model.Confidence;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Objects that are given where an annotation names another class. Nothing enforces that, so the
 * calls that are bound to the annotated class may run their methods.
 */
final class DuckTyping {
  private final Checker checker;
  private final Edges out;

  DuckTyping(Checker checker, Edges out) {
    this.checker = checker;
    this.out = out;
  }

  void report(Node node) {
    switch ((PyOp) node.op()) {
      case CALL -> passed(node);
      case RETURN -> node.children().forEach(value -> given(value, node.scope()));
      case VARIABLE, INSTANCE_FIELD, PARAMETER -> given(((Decl) node).body(), (Decl) node);
      default -> {}
    }
  }

  private void passed(Node call) {
    List<Node> arguments = Calls.argumentsOf(call);
    Type callee = arguments.isEmpty() ? Type.UNKNOWN : checker.values.typeOf(call.child(0));
    if (callee instanceof Routine routine && routine.overloads().size() == 1) {
      passedTo(routine.overloads().get(0), routine.receiver() != null, arguments);
    } else if (callee instanceof ClassObject type && type.instance() instanceof Named built) {
      checker
          .members
          .ofClass(built.decl(), "__init__")
          .meaning()
          .callables()
          .forEach(constructor -> passedTo(constructor, true, arguments));
    }
  }

  private void passedTo(Decl function, boolean isBound, List<Node> arguments) {
    if (function.isDefinition()) {
      Arguments.match(function, isBound, arguments)
          .passed()
          .forEach(each -> given(each.value(), each.parameter()));
    }
  }

  private void given(@Nullable Node value, Decl holder) {
    Type wanted = holder.type() == null ? null : checker.annotations.declaredType(holder);
    if (value != null && wanted != null && namesAClass(wanted)) {
      compare(value, checker.values.typeOf(value), wanted, holder);
    }
  }

  private static boolean namesAClass(Type annotation) {
    return Union.optionsOf(annotation).stream()
        .anyMatch(
            it ->
                it instanceof ForeignInstance
                    || (it instanceof Named named
                        && (named.decl().isDefinition()
                            || named.arguments().stream().anyMatch(DuckTyping::namesAClass))));
  }

  private void compare(Node at, Type actual, Type wanted, Decl holder) {
    List<Type> allowed = Union.optionsOf(wanted);
    for (Type option : Union.optionsOf(actual)) {
      if (!(option instanceof Named object)) {
        continue;
      }
      if (!object.decl().isDefinition()) {
        allowed.forEach(each -> compareContents(at, object, each, holder));
      } else if (allowed.stream().noneMatch(each -> mayBe(object, each))) {
        allowed.stream()
            .flatMap(each -> namesUsedOn(each, holder))
            .distinct()
            .forEach(name -> mayRun(at, object, name, wanted));
      }
    }
  }

  /** As {@code [Robot()]} for {@code list[Duck]}. */
  private void compareContents(Node at, Named collection, Type wanted, Decl holder) {
    if (wanted instanceof Named other
        && !other.decl().isDefinition()
        && other.arguments().size() == collection.arguments().size()) {
      for (int i = 0; i < other.arguments().size(); i++) {
        compare(at, collection.argument(i), other.argument(i), holder);
      }
    }
  }

  /** A cast from a base class only claims what the object may well be. */
  private boolean mayBe(Named object, Type wanted) {
    if (wanted instanceof Named named) {
      return Mark.PROTOCOL.isOn(named.decl())
          || checker.classes.asAncestor(object, named.decl()) != null
          || checker.classes.asAncestor(named, object.decl()) != null;
    }
    return !(wanted instanceof ForeignInstance)
        || checker.classes.extendsForeign(object.decl(), "");
  }

  /** What a library's class has is not known, so there the code around the holder has to tell. */
  private Stream<String> namesUsedOn(Type wanted, Decl holder) {
    if (wanted instanceof Named named) {
      return checker.classes.orderOf(named.decl()).stream()
          .flatMap(it -> it instanceof Named base ? Stream.of(base.decl()) : Stream.empty())
          .filter(Decl::isDefinition)
          .flatMap(type -> type.members().stream())
          .map(Decl::name);
    }
    return Constants.within(holder.scope()).stream()
        .filter(it -> it.is(PyOp.ATTRIBUTE) && it.child(0).name().equals(holder.name()))
        .map(Node::name);
  }

  private void mayRun(Node at, Named object, String name, Type wanted) {
    if (!Members.isSpecial(name)) {
      List<Decl> bound = checker.members.meaningOf(wanted, name).declarations();
      checker.members.ofClass(object.decl(), name).meaning().declarations().stream()
          .filter(member -> member.is(PyOp.FUNCTION) && !bound.contains(member))
          .forEach(method -> out.byConvention(at, method, Confidence.POSSIBLE));
    }
  }
}

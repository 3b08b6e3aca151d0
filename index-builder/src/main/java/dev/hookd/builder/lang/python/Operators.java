package dev.hookd.builder.lang.python;

import static dev.hookd.builder.bind.Type.EXTERNAL;
import static dev.hookd.builder.bind.Type.UNKNOWN;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Tuple;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.python.Types.ClassObject;
import dev.hookd.builder.lang.python.Types.Foreign;
import dev.hookd.builder.lang.python.Types.ForeignInstance;
import dev.hookd.builder.lang.python.Types.Unresolved;
import dev.hookd.builder.lang.python.lower.PyOp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The types that operators and statements get from special methods. */
final class Operators {
  private final Checker checker;

  Operators(Checker checker) {
    this.checker = checker;
  }

  Type callMethod(Type receiver, String name, Node... arguments) {
    return checker.calls.resultOf(checker.members.typeOf(receiver, name), List.of(arguments));
  }

  Type elementOf(Type iterable, boolean isAsync) {
    return Types.map(
        iterable,
        each -> {
          if (each instanceof ClassObject object) {
            return isEnum(object) ? object.instance() : UNKNOWN;
          }
          return isAsync
              ? awaited(callMethod(callMethod(each, "__aiter__"), "__anext__"))
              : callMethod(callMethod(each, "__iter__"), "__next__");
        });
  }

  /** The element at an index, which counts from the end if it is negative. */
  Type unpacked(Type whole, int index) {
    return Types.map(
        whole,
        each -> {
          Tuple tuple = asTuple(each);
          return tuple == null ? elementOf(each, false) : element(tuple, index);
        });
  }

  Type awaited(Type awaitable) {
    Decl wanted = checker.stubs.typing("Awaitable").decl();
    return Types.map(
        awaitable,
        each -> {
          Named seen = each instanceof Named n ? checker.classes.asAncestor(n, wanted) : null;
          return seen != null ? seen.argument(0) : each.equals(EXTERNAL) ? EXTERNAL : UNKNOWN;
        });
  }

  Type entered(Type manager, boolean isAsync) {
    return Types.map(
        manager,
        each -> {
          Type value =
              isAsync ? awaited(callMethod(each, "__aenter__")) : callMethod(each, "__enter__");
          return value.equals(UNKNOWN) && entersAsItself(each, isAsync) ? each : value;
        });
  }

  Type binary(Node node) {
    Type left = checker.values.typeOf(node.child(0));
    if (left.equals(EXTERNAL) || (left instanceof Named named && Stubs.isScalar(named.decl()))) {
      // The right operand may answer instead, as a vector does in `2 * v`.
      Type right = node.name().equals("__mod__") ? left : checker.values.typeOf(node.child(1));
      boolean isPlain =
          right.equals(EXTERNAL) || (right instanceof Named other && Stubs.isScalar(other.decl()));
      return isPlain
          ? EXTERNAL
          : callMethod(right, "__r" + node.name().substring(2), node.child(0));
    }
    return callMethod(left, node.name(), node.child(1));
  }

  Type subscript(Node node) {
    if (node.children().size() < 2) {
      return UNKNOWN;
    }
    return Types.map(checker.values.typeOf(node.child(0)), each -> subscript(each, node));
  }

  /** The type of a {@code TypedDict}'s entry; null for any other dictionary or key. */
  @Nullable Type entryOf(Type dictionary, Node key) {
    if (key.is(PyOp.STRING)
        && dictionary instanceof Named named
        && checker.classes.extendsForeign(named.decl(), "typing.TypedDict")) {
      return checker.members.typeOf(dictionary, key.name());
    }
    return null;
  }

  private Type subscript(Type object, Node node) {
    Node index = node.child(1);
    if (object instanceof ClassObject type) {
      return isEnum(type) ? type.instance() : ClassObject.of(checker.annotations.typeOf(node));
    }
    if (object instanceof Foreign foreign && foreign.name().equals("sys.modules")) {
      return new Unresolved("");
    }
    Tuple tuple = index.is(PyOp.LITERAL) ? asTuple(object) : null;
    if (tuple != null) {
      return element(tuple, index.value());
    }
    if (index.is(PyOp.SLICE) && object instanceof Tuple whole) {
      return checker.stubs.builtIn("tuple", Types.union(whole.elements()));
    }
    if (index.is(PyOp.SLICE) && object instanceof Named named) {
      boolean hasOwnRule = !named.decl().file().isLibrary();
      return hasOwnRule ? UNKNOWN : object;
    }
    Type entry = entryOf(object, index);
    return entry != null ? entry : callMethod(object, "__getitem__", index);
  }

  /** Nearly all of libraries' context managers give themselves. */
  private boolean entersAsItself(Type manager, boolean isAsync) {
    return manager instanceof ForeignInstance
        || (manager instanceof Named named
            && checker.classes.extendsForeign(named.decl(), "")
            && checker.members.ofClass(named.decl(), isAsync ? "__aenter__" : "__enter__").owner()
                == null);
  }

  private boolean isEnum(ClassObject object) {
    return checker.inference.upperBound(object.instance()) instanceof Named named
        && checker.classes.isEnum(named.decl());
  }

  private static Type element(Tuple tuple, int index) {
    return tuple.element(index < 0 ? tuple.elements().size() + index : index);
  }

  private @Nullable Tuple asTuple(Type type) {
    if (type instanceof Named named
        && checker.classes.extendsForeign(named.decl(), "typing.NamedTuple")) {
      return new Tuple(
          named.decl().members().stream()
              .filter(member -> member.is(PyOp.VARIABLE) && member.type() != null)
              .map(field -> checker.members.typeOf(type, field.name()))
              .toList());
    }
    return type instanceof Tuple tuple ? tuple : null;
  }
}

package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Tuple;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.lang.typescript.check.Types.Foreign;
import dev.hookd.builder.lang.typescript.check.Types.Intersection;
import dev.hookd.builder.lang.typescript.check.Types.Literal;
import dev.hookd.builder.lang.typescript.check.Types.Mapped;
import dev.hookd.builder.lang.typescript.check.Types.Primitive;
import dev.hookd.builder.lang.typescript.check.Types.Rest;
import dev.hookd.builder.lang.typescript.check.Types.Shape;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What comes out of arrays, tuples, iterables, records and promises. */
final class Containers {
  private static final int DEEPEST_PROMISE = 4;

  private final Checker checker;

  Containers(Checker checker) {
    this.checker = checker;
  }

  /** The type of the literal {@code []}. */
  static boolean isEmptyList(Type type) {
    return type instanceof Tuple tuple && tuple.elements().isEmpty();
  }

  boolean isList(Type reduced) {
    return reduced instanceof Tuple
        || Library.is(reduced, "Array")
        || Library.is(reduced, "ReadonlyArray");
  }

  /** What iterating gives. */
  Type elementOf(Type iterable) {
    Type type = checker.reduction.apparent(iterable);
    if (type instanceof Union union) {
      return Union.of(union.options().stream().map(this::elementOf).toList());
    } else if (type instanceof Tuple tuple) {
      return checker.reduction.merge(tuple.elements().stream().map(this::unrested).toList());
    } else if (type instanceof Named named && isList(type)) {
      return named.argument(0);
    } else if (type instanceof Foreign || !Fuel.spend()) {
      return type;
    }
    Type element = argumentAs(type, "Iterable");
    return element == null
        ? Objects.requireNonNullElse(argumentAs(type, "AsyncIterable"), Type.UNKNOWN)
        : element;
  }

  Type at(Type list, int position) {
    Type type = checker.reduction.apparent(list);
    if (type instanceof Union union) {
      return Union.of(union.options().stream().map(each -> at(each, position)).toList());
    }
    if (type instanceof Tuple tuple) {
      List<Type> elements = tuple.elements();
      for (int i = 0; i <= position && i < elements.size(); i++) {
        if (elements.get(i) instanceof Rest) {
          return elementOf(new Tuple(elements.subList(i, elements.size())));
        }
      }
      if (position < elements.size()) {
        return elements.get(position);
      }
    }
    return elementOf(type);
  }

  /** What a rest element takes: for a lookup, an object's remainder is as good as the object. */
  Type remainder(Type whole) {
    Type type = checker.reduce(whole);
    return type instanceof Tuple ? checker.library.arrayOf(elementOf(type)) : type;
  }

  /** The type of {@code object[key]}. */
  Type index(Type object, Type key) {
    Type keys = checker.reduction.apparent(key);
    Type type = checker.reduction.apparent(object);
    if (!Fuel.spend()) {
      return Type.UNKNOWN;
    } else if (type instanceof Union union) {
      return Union.of(union.options().stream().map(each -> index(each, keys)).toList());
    } else if (keys instanceof Union union) {
      return Union.of(union.options().stream().map(each -> index(object, each)).toList());
    } else if (keys instanceof Literal literal && literal.base() == Primitive.STRING) {
      return checker.members.lookUp(object, literal.text()).type().get();
    } else if (isList(type)) {
      int position = keys instanceof Literal literal ? positionOf(literal.text()) : -1;
      return position < 0 ? elementOf(type) : at(type, position);
    } else if (type instanceof Mapped each) {
      return checker.mapped.template(each, keys);
    } else if (type instanceof Foreign foreign) {
      return foreign.carried().isEmpty() ? type : Type.UNKNOWN;
    }
    Symbol signature = checker.members.find(type, Syntax.INDEX_SIGNATURE);
    return signature.is(Symbol.Status.MISSING) ? valuesOfTable(type) : signature.type().get();
  }

  /** Any of the values of an object literal that is used as a table. */
  Type valuesOfTable(Type type) {
    Set<String> names =
        type instanceof Shape shape ? checker.memberNames.keysAsWritten(shape) : null;
    if (names == null || names.isEmpty()) {
      return Type.UNKNOWN;
    }
    return Union.of(
        names.stream().map(name -> checker.members.find(type, name).type().get()).toList());
  }

  Type awaited(Type type) {
    return awaited(type, DEEPEST_PROMISE);
  }

  /** Splices in the tuples that a tuple spreads. */
  Type flattened(Tuple tuple) {
    if (tuple.elements().stream().noneMatch(Rest.class::isInstance)) {
      return tuple;
    }
    var elements = new ArrayList<Type>();
    for (Type element : tuple.elements()) {
      if (element instanceof Rest rest && checker.reduce(rest.list()) instanceof Tuple inner) {
        elements.addAll(inner.elements());
      } else {
        elements.add(element);
      }
    }
    return Types.bounded(new Tuple(List.copyOf(elements)));
  }

  private Type awaited(Type promised, int depth) {
    Type type = checker.reduce(promised);
    if (type instanceof Union union) {
      return Union.of(union.options().stream().map(each -> awaited(each, depth)).toList());
    }
    boolean isThenable =
        (type instanceof Named || type instanceof Intersection)
            && checker.members.find(type, "then").isFound();
    Type value = isThenable && depth > 0 ? argumentAs(type, "PromiseLike") : null;
    if (value == null) {
      return isThenable ? Type.UNKNOWN : type;
    }
    return awaited(value, depth - 1);
  }

  private Type unrested(Type element) {
    return element instanceof Rest rest ? elementOf(rest.list()) : element;
  }

  /** The argument with which a type fits a built-in interface of one parameter, if it does. */
  private @Nullable Type argumentAs(Type type, String builtIn) {
    Decl decl = checker.library.type(builtIn);
    var inference = new Inference(checker, decl.typeParameters());
    inference.infer(Named.declaredBy(decl), type);
    return inference.valueOf(decl.typeParameters().get(0));
  }

  private static int positionOf(String number) {
    return number.length() < 4
            && number.chars().allMatch(c -> c >= '0' && c <= '9')
            && !number.isEmpty()
        ? Integer.parseInt(number)
        : -1;
  }
}

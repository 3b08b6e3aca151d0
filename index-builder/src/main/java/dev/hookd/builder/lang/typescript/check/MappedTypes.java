package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Tuple;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.lang.typescript.check.Types.KeyOf;
import dev.hookd.builder.lang.typescript.check.Types.Literal;
import dev.hookd.builder.lang.typescript.check.Types.Mapped;
import dev.hookd.builder.lang.typescript.check.Types.Primitive;
import dev.hookd.builder.lang.typescript.check.Types.Rest;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Types of the form <code>{ [K in Keys]: Template }</code>. */
final class MappedTypes {
  private final Checker checker;

  MappedTypes(Checker checker) {
    this.checker = checker;
  }

  /** One that maps over a type's own keys goes into unions and lists, and leaves primitives be. */
  Type reduce(Mapped type) {
    if (!(keysAsWritten(type) instanceof KeyOf keys && keys.object() instanceof Variable over)) {
      return type;
    }
    Type source = checker.reduce(type.env().apply(over));
    if (source instanceof Union union) {
      var options = new ArrayList<Type>();
      for (Type option : union.options()) {
        options.add(new Mapped(type.decl(), type.env().with(over.parameter(), option)));
      }
      return checker.reduce(Union.of(options));
    }
    if (source instanceof Tuple tuple
        && tuple.elements().stream().noneMatch(Rest.class::isInstance)) {
      var elements = new ArrayList<Type>();
      for (int i = 0; i < tuple.elements().size(); i++) {
        elements.add(template(type, new Literal(Primitive.NUMBER, String.valueOf(i))));
      }
      return new Tuple(elements);
    }
    if (checker.containers.isList(source)) {
      return checker.library.arrayOf(template(type, Primitive.NUMBER));
    }
    boolean isPlain = source instanceof Primitive || source instanceof Literal;
    return isPlain || Types.isUnknown(source) ? source : type;
  }

  /** A member keeps the declaration of the one that it is mapped from. */
  Symbol member(Mapped type, String name) {
    Literal key = Literal.key(name);
    Type origin = originOf(type);
    Symbol mappedFrom = origin == null ? Symbol.MISSING : checker.members.find(origin, name);
    Assignability.Verdict included;
    if (keysAsWritten(type) instanceof KeyOf && !mappedFrom.is(Symbol.Status.MISSING)) {
      included = Assignability.Verdict.YES;
    } else {
      included = checker.assignability.test(key, checker.reduction.apparent(keysOf(type)));
    }
    if (!type.decl().supertypes().isEmpty()) {
      Type renamed = renamed(type, key);
      if (!renamed.equals(key)) {
        boolean isFilteredOut = renamed.equals(Types.NEVER) && included != Assignability.Verdict.NO;
        return isFilteredOut ? Symbol.MISSING : renamedTo(type, key);
      }
    }
    if (included == Assignability.Verdict.NO && !isComputed(name)) {
      return Symbol.MISSING;
    }
    return mappedFrom.is(Symbol.Status.MISSING)
        ? new Symbol(Symbol.Status.KEYED, List.of(), () -> template(type, key))
        : mappedFrom.withType(() -> template(type, key));
  }

  /** Null if its keys cannot be listed. */
  @Nullable Set<String> namesOf(Mapped type) {
    var names = new LinkedHashSet<String>();
    for (Type key : Union.optionsOf(checker.reduce(keysOf(type)))) {
      for (Type each :
          Union.optionsOf(type.decl().supertypes().isEmpty() ? key : renamed(type, key))) {
        if (!(each instanceof Literal literal)) {
          return null;
        }
        names.add(literal.text());
      }
    }
    return names;
  }

  Type keysOf(Mapped type) {
    return type.env().apply(keysAsWritten(type));
  }

  Type template(Mapped type, Type key) {
    return type.env().with(type.key(), key).apply(checker.written.of(type.decl().type()));
  }

  /** The {@code T} of {@code keyof T}, or of {@code K} where {@code K extends keyof T}. */
  @Nullable Type originOf(Mapped type) {
    Type keys = keysAsWritten(type);
    if (keys instanceof Variable variable) {
      keys = checker.reduction.constraintOf(variable.parameter());
    }
    return keys instanceof KeyOf of ? type.env().apply(of.object()) : null;
  }

  /** The member that an {@code as} clause gives this name. */
  private Symbol renamedTo(Mapped type, Literal name) {
    var values = new ArrayList<Type>();
    for (Type key : Union.optionsOf(checker.reduction.apparent(keysOf(type)))) {
      Type renamed = renamed(type, key);
      if (renamed.equals(name)) {
        values.add(template(type, key));
      } else if (checker.assignability.mayFit(name, renamed)) {
        return Symbol.UNKNOWN;
      }
    }
    return values.isEmpty()
        ? Symbol.MISSING
        : Symbol.undeclared(Symbol.Status.KEYED, Union.of(values));
  }

  /** A number, or a key such as {@code [Kind.A]}, whose type its text does not tell. */
  private static boolean isComputed(String name) {
    boolean isBracketed =
        name.startsWith("[")
            && !name.startsWith("[Symbol.")
            && !name.equals(Syntax.INDEX_SIGNATURE);
    return isBracketed || (!name.isEmpty() && Character.isDigit(name.charAt(0)));
  }

  private Type renamed(Mapped type, Type key) {
    Type renaming = checker.written.of(type.decl().supertypes().get(0));
    return checker.reduce(type.env().with(type.key(), key).apply(renaming));
  }

  private Type keysAsWritten(Mapped type) {
    return checker.reduction.constraintOf(type.key());
  }
}

package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Tuple;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shapes of type that TypeScript has beyond the shared ones. */
final class Types {
  static final Type NEVER = new Union(List.of());

  /** A type with more parts than this is growing without bound. */
  private static final int MOST_PARTS = 600;

  private Types() {}

  enum Primitive implements Type {
    STRING,
    NUMBER,
    BOOLEAN,
    BIGINT,
    SYMBOL,
    /** Null, undefined or void. */
    NOTHING,
    /** The type {@code object}. */
    OBJECT,
    /** The type {@code unknown}, and a type argument that nothing suggests. */
    TOP;

    static Type named(String keyword) {
      return switch (keyword) {
        case "string" -> STRING;
        case "number" -> NUMBER;
        case "boolean" -> BOOLEAN;
        case "bigint" -> BIGINT;
        case "symbol", "unique symbol" -> SYMBOL;
        case "undefined", "void" -> NOTHING;
        case "object" -> OBJECT;
        case "unknown" -> TOP;
        case "never" -> NEVER;
        default -> UNKNOWN;
      };
    }
  }

  record Literal(Primitive base, String text) implements Type {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Literal that && base == that.base && text.equals(that.text);
    }

    @Override
    public int hashCode() {
      return text.hashCode();
    }

    static Literal of(Node literal) {
      Primitive other = literal.is(TsOp.NUMBER) ? Primitive.NUMBER : Primitive.BOOLEAN;
      return new Literal(literal.is(TsOp.STRING) ? Primitive.STRING : other, literal.name());
    }

    static Literal key(String name) {
      return new Literal(Primitive.STRING, name);
    }
  }

  /**
   * A library's type with no signatures at hand, and the types that it was given and may return.
   */
  record Foreign(List<Type> carried) implements Type {
    static final Foreign PLAIN = new Foreign(List.of());
    private static final int MOST_CARRIED = 10;

    Foreign carrying(List<Type> more) {
      var all = new LinkedHashSet<>(carried);
      for (Type type : more) {
        if (type instanceof Foreign other) {
          all.addAll(other.carried);
        } else if (!(type instanceof Primitive || type instanceof Literal)) {
          all.add(type);
        }
      }
      boolean isAnything = all.size() > MOST_CARRIED || all.contains(UNKNOWN);
      return all.isEmpty() ? PLAIN : new Foreign(isAnything ? List.of(UNKNOWN) : List.copyOf(all));
    }

    @Override
    public Type substitute(Substitution substitution) {
      return carried.isEmpty() ? this : PLAIN.carrying(substitution.apply(carried));
    }
  }

  /** An object literal or type literal, with values for the type parameters around it. */
  record Shape(Decl decl, Substitution env) implements Type {
    @Override
    public Type substitute(Substitution substitution) {
      return env.earlier() == null ? this : new Shape(decl, compose(env, substitution));
    }
  }

  /** A function and its overloads. */
  record Signatures(List<Decl> decls, Substitution env) implements Type {
    @Override
    public Type substitute(Substitution substitution) {
      return env.earlier() == null ? this : new Signatures(decls, compose(env, substitution));
    }
  }

  /** A class, enum, namespace or module as a value; or what was attached to any other value. */
  record Statics(Decl decl) implements Type {}

  record Intersection(List<Type> parts) implements Type {
    @Override
    public Type substitute(Substitution substitution) {
      return new Intersection(substitution.apply(parts));
    }
  }

  /** An alias that is expanded only when it is looked into, so that it may be recursive. */
  record Alias(Decl decl, List<Type> arguments) implements Type {
    @Override
    public Type substitute(Substitution substitution) {
      return arguments.isEmpty() ? this : new Alias(decl, substitution.apply(arguments));
    }
  }

  record KeyOf(Type object) implements Type {
    @Override
    public Type substitute(Substitution substitution) {
      return new KeyOf(object.substitute(substitution));
    }
  }

  record Indexed(Type object, Type key) implements Type {
    @Override
    public Type substitute(Substitution substitution) {
      return new Indexed(object.substitute(substitution), key.substitute(substitution));
    }
  }

  record Conditional(Decl decl, Substitution env) implements Type {
    @Override
    public Type substitute(Substitution substitution) {
      return new Conditional(decl, compose(env, substitution));
    }
  }

  record Mapped(Decl decl, Substitution env) implements Type {
    Decl key() {
      return decl.typeParameters().get(0);
    }

    @Override
    public Type substitute(Substitution substitution) {
      return new Mapped(decl, compose(env, substitution));
    }
  }

  /** In a tuple: all the elements of an array or of another tuple. */
  record Rest(Type list) implements Type {
    @Override
    public Type substitute(Substitution substitution) {
      return new Rest(list.substitute(substitution));
    }
  }

  static boolean isUnknown(Type type) {
    return type.equals(Type.UNKNOWN);
  }

  /** Whether it cannot be looked into until its type parameters have values. */
  static boolean isGeneric(Type reduced) {
    return reduced instanceof Variable
        || reduced instanceof Indexed
        || reduced instanceof KeyOf
        || reduced instanceof Conditional;
  }

  /** A literal or an enum's member: a type with one value. */
  static boolean isUnit(Type type) {
    return type instanceof Literal
        || (type instanceof Named named && named.decl().is(TsOp.ENUM_MEMBER));
  }

  /** The type that a mutable place takes from a value. */
  static Type widened(Type type) {
    if (type instanceof Union union) {
      return Union.of(union.options().stream().map(Types::widened).toList());
    }
    if (type instanceof Named named && isUnit(type)) {
      return new Named(named.decl().scope());
    }
    return type instanceof Literal literal ? literal.base() : type;
  }

  static boolean mentions(Type type, List<Decl> parameters) {
    if (type instanceof Variable variable) {
      return parameters.contains(variable.parameter());
    }
    for (Type part : partsOf(type)) {
      if (mentions(part, parameters)) {
        return true;
      }
    }
    return false;
  }

  /** The type, or the unknown type if it has grown too large to be of use. */
  static Type bounded(Type type) {
    return roomLeft(type, MOST_PARTS) < 0 ? Type.UNKNOWN : type;
  }

  private static int roomLeft(Type type, int room) {
    int left = room - 1;
    List<Type> parts = partsOf(type);
    for (int i = 0; i < parts.size() && left >= 0; i++) {
      left = parts.get(i) instanceof Literal ? left : roomLeft(parts.get(i), left);
    }
    return type instanceof Tuple ? left - parts.size() : left;
  }

  private static List<Type> partsOf(Type type) {
    if (type instanceof Named named) {
      return named.arguments();
    } else if (type instanceof Primitive || type instanceof Literal) {
      return List.of();
    } else if (type instanceof Union union) {
      return union.options();
    } else if (type instanceof Alias alias) {
      return alias.arguments();
    } else if (type instanceof Signatures function) {
      return valuesOf(function.env);
    } else if (type instanceof Shape shape) {
      return valuesOf(shape.env);
    } else if (type instanceof Tuple tuple) {
      return tuple.elements();
    } else if (type instanceof Intersection intersection) {
      return intersection.parts;
    } else if (type instanceof Foreign foreign) {
      return foreign.carried;
    } else if (type instanceof Conditional conditional) {
      return valuesOf(conditional.env);
    } else if (type instanceof Mapped mapped) {
      return valuesOf(mapped.env);
    } else if (type instanceof Indexed indexed) {
      return List.of(indexed.object, indexed.key);
    } else if (type instanceof KeyOf keys) {
      return List.of(keys.object);
    }
    return type instanceof Rest rest ? List.of(rest.list) : List.of();
  }

  static List<Type> valuesOf(Substitution env) {
    var values = new ArrayList<Type>(0);
    for (Substitution link = env; link != null && link.parameter() != null; link = link.earlier()) {
      values.add(link.value());
    }
    return values;
  }

  static Substitution compose(Substitution env, Substitution then) {
    Substitution earlier = env.earlier();
    return earlier == null
        ? env
        : new Substitution(env.parameter(), env.value().substitute(then), compose(earlier, then));
  }
}

package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.platform.jvm.Modifier;
import dev.hookd.builder.platform.jvm.Primitive;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The shapes of type that Java adds to the core's. A {@link Named} of an inner class lists the
 * arguments of the classes around it after its own; one with no arguments at all is raw.
 */
final class JavaTypes {
  /** More parts than any type that a person writes; inferred ones can double at each step. */
  private static final int MOST_PARTS = 300;

  private JavaTypes() {}

  record ArrayOf(Type element) implements Type {
    @Override
    public Type substitute(Substitution substitution) {
      return new ArrayOf(element.substitute(substitution));
    }
  }

  /** With neither bound, {@code ?}. */
  record Wildcard(@Nullable Type upper, @Nullable Type lower) implements Type {
    static final Wildcard ANY = new Wildcard(null, null);

    @Override
    public Type substitute(Substitution substitution) {
      return map(substitution::apply);
    }

    Wildcard map(UnaryOperator<Type> change) {
      Type above = upper == null ? null : change.apply(upper);
      Type below = lower == null ? null : change.apply(lower);
      return new Wildcard(
          above instanceof Wildcard nested ? nested.upper : above,
          below instanceof Wildcard nested ? nested.lower : below);
    }
  }

  /** The unknown type that a wildcard among a type's arguments stands for (JLS 5.1.10). */
  record Captured(Named of, int index) implements Type {
    Wildcard wildcard() {
      return (Wildcard) of.argument(index);
    }
  }

  record Intersection(List<Type> parts) implements Type {
    static Type of(List<? extends Type> parts) {
      return parts.size() == 1 ? parts.get(0) : new Intersection(List.copyOf(parts));
    }

    @Override
    public Type substitute(Substitution substitution) {
      return new Intersection(substitution.apply(parts));
    }
  }

  /**
   * A class that is named but whose declaration we lack.
   *
   * @param name its simple name
   * @param isLibrary false if it may be the repository's own, generated or in another language
   * @param namesakes the repository's classes that it is instead, should its import be stale
   */
  record Absent(String name, List<Type> arguments, boolean isLibrary, List<Decl> namesakes)
      implements Type {
    Absent(String name, List<Type> arguments, boolean isLibrary) {
      this(name, arguments, isLibrary, List.of());
    }

    Absent with(List<Type> others) {
      return new Absent(name, others, isLibrary, namesakes);
    }

    @Override
    public Absent substitute(Substitution substitution) {
      return arguments.isEmpty() ? this : with(substitution.apply(arguments));
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Absent that
          && isLibrary == that.isLibrary
          && name.equals(that.name)
          && namesakes.equals(that.namesakes)
          && arguments.equals(that.arguments);
    }

    @Override
    public int hashCode() {
      return 31 * name.hashCode() + arguments.hashCode();
    }
  }

  /**
   * A value that a library made. A library cannot name the repository's classes, so it is of none
   * of them but those that were handed to it.
   */
  record Foreign(List<Decl> handedIn) implements Type {
    static final Foreign PLAIN = new Foreign(List.of());
  }

  /** A class's type parameters, then those of the classes that it is an inner class of. */
  static List<Decl> parametersOf(Decl type) {
    Decl outer = outerOf(type);
    List<Decl> inherited = outer == null ? List.of() : parametersOf(outer);
    if (inherited.isEmpty()) {
      return type.typeParameters();
    }
    var all = new ArrayList<>(type.typeParameters());
    all.addAll(inherited);
    return all;
  }

  /** The class of which this is an inner member class. */
  static @Nullable Decl outerOf(Decl type) {
    Decl owner = type.owner();
    boolean isInner = !type.has(Flag.STATIC) && !Modifier.LOCAL.isOn(type);
    return isInner && owner != null && owner.kind().isType() ? owner : null;
  }

  /** The type of {@code this} in a class. */
  static Named thisType(Decl type) {
    List<Decl> parameters = parametersOf(type);
    var arguments = new Type[parameters.size()];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = new Variable(parameters.get(i));
    }
    return new Named(type, List.of(arguments));
  }

  static boolean isRaw(Named type) {
    return type.arguments().isEmpty() && !parametersOf(type.decl()).isEmpty();
  }

  static Substitution argumentsOf(Named type) {
    return type.arguments().isEmpty()
        ? Substitution.NONE
        : Substitution.NONE.with(parametersOf(type.decl()), type.arguments());
  }

  static Named capture(Named type) {
    List<Type> captured = null;
    for (int i = 0; i < type.arguments().size(); i++) {
      if (type.argument(i) instanceof Wildcard) {
        captured = captured == null ? new ArrayList<>(type.arguments()) : captured;
        captured.set(i, new Captured(type, i));
      }
    }
    return captured == null ? type : new Named(type.decl(), captured);
  }

  static boolean isInterface(Decl type) {
    return type.kind() == DeclKind.INTERFACE || type.kind() == DeclKind.ANNOTATION;
  }

  static boolean isObject(Type type) {
    return type instanceof Named named && isInJavaLang(named.decl(), "Object");
  }

  static boolean isInJavaLang(Decl type, String name) {
    return type.name().equals(name) && packageOf(type).equals("java.lang");
  }

  static String packageOf(Decl decl) {
    return decl.file().module().name();
  }

  /** Whether nothing says which class it is. */
  static boolean isVague(Type type) {
    return type.equals(Type.UNKNOWN) || type instanceof Foreign;
  }

  /** The primitive that a type is or wraps. */
  static @Nullable Primitive unboxed(Type type) {
    if (type instanceof Named named && packageOf(named.decl()).equals("java.lang")) {
      return Primitive.boxedBy(named.decl().name());
    }
    return type instanceof Primitive primitive && !primitive.box().isEmpty() ? primitive : null;
  }

  /** The types that a type is made of. */
  static List<Type> partsOf(Type type) {
    if (type instanceof Named named) {
      return named.arguments();
    } else if (type instanceof Absent absent) {
      return absent.arguments();
    } else if (type instanceof ArrayOf array) {
      return List.of(array.element());
    } else if (type instanceof Wildcard wildcard) {
      Type bound = wildcard.upper() == null ? wildcard.lower() : wildcard.upper();
      return bound == null ? List.of() : List.of(bound);
    } else if (type instanceof Captured captured) {
      return List.of(captured.wildcard());
    } else if (type instanceof Union union) {
      return union.options();
    }
    return type instanceof Intersection intersection ? intersection.parts() : List.of();
  }

  /** The type with each of its parts changed. */
  static Type map(Type type, UnaryOperator<Type> change) {
    if (type instanceof Named named) {
      return named.arguments().isEmpty()
          ? type
          : new Named(named.decl(), map(named.arguments(), change));
    } else if (type instanceof Absent absent) {
      return absent.with(map(absent.arguments(), change));
    } else if (type instanceof ArrayOf array) {
      return new ArrayOf(change.apply(array.element()));
    } else if (type instanceof Wildcard wildcard) {
      return wildcard.map(change);
    } else if (type instanceof Captured captured) {
      return new Captured((Named) change.apply(captured.of()), captured.index());
    }
    return type instanceof Intersection all ? new Intersection(map(all.parts(), change)) : type;
  }

  static List<Type> map(List<Type> types, UnaryOperator<Type> change) {
    var changed = new Type[types.size()];
    for (int i = 0; i < changed.length; i++) {
      changed[i] = change.apply(types.get(i));
    }
    return List.of(changed);
  }

  static boolean isTooLarge(Type type) {
    return partsLeft(type, MOST_PARTS) < 0;
  }

  private static int partsLeft(Type type, int allowed) {
    int left = allowed - 1;
    List<Type> parts =
        type instanceof Captured captured ? captured.of().arguments() : partsOf(type);
    for (int i = 0; i < parts.size() && left >= 0; i++) {
      left = partsLeft(parts.get(i), left);
    }
    return left;
  }
}

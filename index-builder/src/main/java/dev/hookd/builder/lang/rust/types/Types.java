package dev.hookd.builder.lang.rust.types;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.lang.rust.extract.Modifier;
import dev.hookd.builder.lang.rust.names.Library;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks into types and rebuilds them. */
public final class Types {
  public static final Type UNIT = new Type.Tuple(List.of());

  static final String SHARED = "shared";
  static final String MUTABLE = "mutable";

  /** Types can double with each line of a program, so larger ones are given up. */
  private static final int MOST_PARTS = 200;

  private static final List<String> NUMBERS =
      Stream.concat(Library.INTEGERS.stream(), Stream.of("integer", "float", "f32", "f64"))
          .toList();

  private Types() {}

  /** The type with filled holes at its top looked through. */
  public static Type known(Type type) {
    Type known = type;
    while (known instanceof Hole hole && hole.value != null) {
      known = hole.value;
    }
    return known;
  }

  public static boolean isOpen(Type type) {
    Type known = known(type);
    return known instanceof Hole || known.equals(Type.UNKNOWN);
  }

  /** Whether it is open, or only known to be some type of another crate. */
  public static boolean isUnidentified(Type type) {
    return isOpen(type) || (known(type) instanceof Foreign foreign && foreign.path().isEmpty());
  }

  /** Whether it is the library's type of that name. */
  public static boolean is(Type type, String name) {
    return known(type) instanceof Type.Named named
        && named.decl().name().equals(name)
        && named.decl().file().isLibrary();
  }

  static boolean isNumber(Type type) {
    return known(type) instanceof Type.Named named
        && named.decl().file().isLibrary()
        && NUMBERS.contains(named.decl().name());
  }

  public static boolean isReference(Type type) {
    return is(type, SHARED) || isMutableReference(type);
  }

  public static boolean isMutableReference(Type type) {
    return is(type, MUTABLE);
  }

  public static Type firstArgument(Type type) {
    return known(type) instanceof Type.Named named ? known(named.argument(0)) : Type.UNKNOWN;
  }

  public static Type withoutReferences(Type type) {
    Type target = known(type);
    while (isReference(target)) {
      target = firstArgument(target);
    }
    return target;
  }

  /** Whether a macro declares it, so that it may be an alias, or have any target or trait. */
  public static boolean isMadeByMacro(Type type) {
    return known(type) instanceof Type.Named named && Modifier.MADE_BY_MACRO.isOn(named.decl());
  }

  public static boolean isOfRepository(Type type) {
    return known(type) instanceof Type.Named named && !named.decl().file().isLibrary();
  }

  public static Type bounded(Type type) {
    return flatten(type) == null ? Type.UNKNOWN : type;
  }

  /** A type and all the types within it, or null if they are too many. */
  static @Nullable List<Type> flatten(Type type) {
    var all = new ArrayList<Type>();
    all.add(known(type));
    for (int i = 0; i < all.size(); i++) {
      for (Type part : partsOf(all.get(i))) {
        all.add(known(part));
      }
      if (all.size() > MOST_PARTS) {
        return null;
      }
    }
    return all;
  }

  private static List<Type> partsOf(Type type) {
    if (type instanceof Type.Named named) {
      return named.arguments();
    } else if (type instanceof Type.Tuple tuple) {
      return tuple.elements();
    } else if (type instanceof Foreign foreign) {
      return foreign.contents();
    } else if (type instanceof Type.Callable callable) {
      return List.of(new Type.Tuple(callable.parameters()), callable.result());
    } else if (type instanceof Projection projection) {
      return List.of(projection.base());
    } else if (type instanceof Opaque opaque) {
      return opaque.bounds().stream().flatMap(bound -> bound.parts().stream()).toList();
    }
    return List.of();
  }

  static Type mapParts(Type type, UnaryOperator<Type> change) {
    if (type instanceof Type.Named named) {
      return named.arguments().isEmpty()
          ? named
          : new Type.Named(named.decl(), map(named.arguments(), change));
    } else if (type instanceof Type.Tuple tuple) {
      return new Type.Tuple(map(tuple.elements(), change));
    } else if (type instanceof Foreign foreign) {
      return new Foreign(foreign.path(), map(foreign.contents(), change));
    } else if (type instanceof Type.Callable callable) {
      return new Type.Callable(map(callable.parameters(), change), change.apply(callable.result()));
    } else if (type instanceof Projection projection) {
      return new Projection(
          change.apply(projection.base()), projection.trait().map(change), projection.name());
    } else if (type instanceof Opaque opaque) {
      return new Opaque(
          opaque.bounds().stream().map(bound -> bound.map(change)).toList(), opaque.isDyn());
    }
    return type;
  }

  public static <T> List<Type> map(List<? extends T> items, Function<? super T, Type> change) {
    var changed = new Type[items.size()];
    for (int i = 0; i < changed.length; i++) {
      changed[i] = change.apply(items.get(i));
    }
    return List.of(changed);
  }

  /** The type with a new hole for each part that is unknown. */
  public static Type withHoles(Type type) {
    return type.equals(Type.UNKNOWN) ? new Hole() : mapParts(type, Types::withHoles);
  }

  public static List<Type> holes(int count) {
    return map(Collections.nCopies(count, Type.UNKNOWN), Types::withHoles);
  }
}

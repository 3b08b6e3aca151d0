package dev.hookd.builder.lang.rust.types;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.lang.rust.names.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes types equal by filling holes, and takes that back when a trial fails. */
final class Unifier {
  /** Filled holes make types deeper than they were when their size was checked. */
  private static final int MOST_STEPS = 2_000;

  private record Change(Hole hole, @Nullable Foreign earlierOrigin) {}

  private final List<Change> trail = new ArrayList<>();
  private int stepsLeft;

  int mark() {
    return trail.size();
  }

  void undo(int mark) {
    while (trail.size() > mark) {
      Change change = trail.remove(trail.size() - 1);
      change.hole.value = null;
      change.hole.origin = change.earlierOrigin;
    }
  }

  /** Changes nothing if it fails. An unknown type equals any other, and teaches nothing. */
  boolean unify(Type first, Type second) {
    int mark = mark();
    stepsLeft = MOST_STEPS;
    boolean same = match(first, second);
    if (!same) {
      undo(mark);
    }
    return same;
  }

  private boolean match(Type first, Type second) {
    Type left = Types.known(first);
    Type right = Types.known(second);
    if (left instanceof Hole hole) {
      return fill(hole, right);
    }
    if (right instanceof Hole hole) {
      return fill(hole, left);
    }
    if (stepsLeft-- < 0 || fitsAnything(left, right) || fitsAnything(right, left)) {
      return true;
    }
    if (left instanceof Type.Named a && right instanceof Type.Named b) {
      return a.decl() == b.decl()
          ? matchAll(a.arguments(), b.arguments())
          : isLiteralOf(a, b) || isLiteralOf(b, a);
    } else if (left instanceof Type.Tuple a && right instanceof Type.Tuple b) {
      return a.elements().size() == b.elements().size() && matchAll(a.elements(), b.elements());
    } else if (left instanceof Type.Callable a && right instanceof Type.Callable b) {
      return matchAll(a.parameters(), b.parameters()) && match(a.result(), b.result());
    } else if (left instanceof Foreign a && right instanceof Foreign b) {
      return a.identity().equals(b.identity()) && matchAll(a.contents(), b.contents());
    } else if (left instanceof Projection a && right instanceof Projection b) {
      return a.name().equals(b.name()) && match(a.base(), b.base());
    } else if (left instanceof Opaque a && right instanceof Opaque b) {
      return a.isDyn() == b.isDyn()
          && a.principal() == b.principal()
          && (!a.isDyn() || a.bounds().size() == b.bounds().size())
          && (a.bounds().isEmpty()
              || b.bounds().isEmpty()
              || matchAll(a.bounds().get(0).parts(), b.bounds().get(0).parts()));
    }
    return left instanceof Type.Variable && left.equals(right);
  }

  private boolean matchAll(List<Type> left, List<Type> right) {
    for (int i = 0; i < left.size() && i < right.size(); i++) {
      if (!match(left.get(i), right.get(i))) {
        return false;
      }
    }
    return true;
  }

  private boolean fitsAnything(Type type, Type other) {
    if (type instanceof Foreign foreign && foreign.path().isEmpty()) {
      inherit(other, foreign);
      return true;
    }
    return type.equals(Type.UNKNOWN);
  }

  /** Notes that the holes in a type stand for something that came from outside. */
  void inherit(Type type, Foreign origin) {
    for (Type part : Objects.requireNonNullElse(Types.flatten(type), List.<Type>of())) {
      if (part instanceof Hole hole && hole.origin == null) {
        trail.add(new Change(hole, null));
        hole.origin = origin;
      }
    }
  }

  private boolean fill(Hole hole, Type value) {
    if (value.equals(hole) || fitsAnything(value, hole) || Types.is(value, "never")) {
      return true;
    }
    List<Type> parts = Types.flatten(value);
    if (parts == null || parts.contains(hole)) {
      return parts == null;
    }
    if (hole.origin != null) {
      inherit(value, hole.origin);
    }
    trail.add(new Change(hole, hole.origin));
    hole.value = value;
    return true;
  }

  private static boolean isLiteralOf(Type.Named literal, Type.Named type) {
    return (Types.is(literal, "integer") && Library.INTEGERS.contains(type.decl().name()))
        || (Types.is(literal, "float") && (Types.is(type, "f32") || Types.is(type, "f64")));
  }
}

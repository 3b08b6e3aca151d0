package dev.hookd.builder.lang.rust.types;

import dev.hookd.builder.bind.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Dereferencing, and the conversions that the compiler inserts. */
public record Coercions(Program program, Solver solver) {
  private static final int MOST_STEPS = 10;

  /** What {@code *value} is, or null if the type has no target. */
  public @Nullable Type dereference(Type type) {
    Type self = solver.settled(type);
    if (Types.isReference(self) || Types.is(self, "Box")) {
      return Types.firstArgument(self);
    }
    Bound deref = program.bound("Deref");
    return Types.isOpen(self) || solver.proofs(self, deref).isEmpty()
        ? null
        : solver.project(self, deref, "Target");
  }

  /** A type, then each that it dereferences to; an array ends as a slice. */
  public List<Type> steps(Type type) {
    var steps = new ArrayList<Type>(3);
    for (Type step = type; step != null && steps.size() < MOST_STEPS; step = dereference(step)) {
      steps.add(solver.settled(step));
      if (Types.is(step, "array")) {
        steps.add(program.builtIn("slice", Types.firstArgument(step)));
      }
    }
    return steps;
  }

  /** Learns from a value's being used where a type is expected. */
  public void coerce(Type actual, Type expected) {
    if (Types.isReference(actual)
        && (Types.isReference(expected) || Types.is(expected, "pointer"))) {
      Type wanted = Types.firstArgument(expected);
      if (!solver.unify(Types.firstArgument(actual), wanted)) {
        for (Type step : steps(Types.firstArgument(actual))) {
          if (solver.unify(step, wanted)) {
            return;
          }
        }
      }
    } else if (!solver.unify(actual, expected) && Types.known(actual) instanceof Opaque opaque) {
      // The library's signatures give many of its types as impl Trait.
      opaque.bounds().forEach(bound -> solver.require(expected, bound));
    }
  }
}

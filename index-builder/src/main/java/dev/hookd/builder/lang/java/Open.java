package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An inference variable (JLS 18.1.1): a type argument of one call that is not settled yet. */
final class Open implements Type {
  final List<Type> lowers = new ArrayList<>(2);
  final List<Type> uppers = new ArrayList<>(2);

  /** What it is known to equal, which may hold other variables. */
  @Nullable Type value;

  /** It met a type that we could not see into, so having no bounds does not make it Object. */
  boolean isInDoubt;

  boolean isBeingSolved;

  /** A type, or what it equals if it is a variable with a value. */
  static Type strip(Type type) {
    Type current = type;
    while (current instanceof Open open && open.value != null) {
      current = open.value;
    }
    return current;
  }

  /** Whether a type holds a variable without a value that passes a test. */
  static boolean anyIn(Type type, Predicate<Open> test) {
    Type stripped = strip(type);
    if (stripped instanceof Open open) {
      return test.test(open);
    }
    for (Type part : JavaTypes.partsOf(stripped)) {
      if (anyIn(part, test)) {
        return true;
      }
    }
    return false;
  }

  static boolean isProper(Type type) {
    return !anyIn(type, open -> true);
  }
}

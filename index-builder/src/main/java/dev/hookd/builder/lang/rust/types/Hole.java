package dev.hookd.builder.lang.rust.types;

import dev.hookd.builder.bind.Type;
import org.jspecify.annotations.Nullable;

/** A type that inference has yet to find. Only a {@link Unifier} fills it. */
public final class Hole implements Type {
  @Nullable Type value;

  /** What is known if nothing fills it: that it came from code outside the repository. */
  @Nullable Foreign origin;

  @Override
  public String toString() {
    return value == null ? "?" : value.toString();
  }
}

package dev.hookd.builder.lang.rust.types;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;

/** An associated type, {@code <base as trait>::name}. */
record Projection(Type base, Bound trait, String name) implements Type {
  @Override
  public Type substitute(Substitution substitution) {
    return Types.mapParts(this, substitution::apply);
  }
}

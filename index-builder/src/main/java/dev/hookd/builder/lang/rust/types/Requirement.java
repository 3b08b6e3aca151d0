package dev.hookd.builder.lang.rust.types;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;

/** That a type implements a trait. */
public record Requirement(Type subject, Bound bound) {
  Requirement substitute(Substitution substitution) {
    return new Requirement(substitution.apply(subject), bound.map(substitution::apply));
  }
}

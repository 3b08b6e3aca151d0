package dev.hookd.builder.lang.rust.types;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A type known only by its traits: {@code dyn Trait} or {@code impl Trait}. */
public record Opaque(List<Bound> bounds, boolean isDyn) implements Type {
  @Override
  public Type substitute(Substitution substitution) {
    return Types.mapParts(this, substitution::apply);
  }

  @Nullable Decl principal() {
    return bounds.stream().map(Bound::trait).filter(Objects::nonNull).findFirst().orElse(null);
  }
}

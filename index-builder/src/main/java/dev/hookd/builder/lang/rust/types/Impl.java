package dev.hookd.builder.lang.rust.types;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import org.jspecify.annotations.Nullable;

/**
 * An impl block's header.
 *
 * @param trait null for an inherent impl
 */
public record Impl(Decl decl, Type self, @Nullable Bound trait) {
  public boolean isBlanket() {
    return Types.withoutReferences(self) instanceof Type.Variable;
  }

  boolean isOf(Decl wanted) {
    return trait != null && trait.trait() == wanted;
  }
}

package dev.hookd.builder.lang.rust.names;

import dev.hookd.builder.facts.Decl;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a name stands for: a declaration, something outside the repository, or nothing known.
 *
 * @param twins what it stands for instead under other {@code cfg} settings
 * @param outside its path in another crate, or empty
 */
public record Meaning(@Nullable Decl decl, List<Decl> twins, String outside) {
  public static final Meaning NONE = new Meaning(null, List.of(), "");

  public static Meaning of(@Nullable Decl decl) {
    return decl == null ? NONE : new Meaning(decl, List.of(), "");
  }

  static Meaning outside(String path) {
    return new Meaning(null, List.of(), path);
  }

  public boolean isOutside() {
    return !outside.isEmpty();
  }

  public boolean isNone() {
    return decl == null && outside.isEmpty();
  }

  /** This meaning if there is one, with the other's declarations as twins. */
  Meaning or(Meaning other) {
    if (isNone()) {
      return other;
    }
    if (other.decl == null) {
      return this;
    }
    var all = new LinkedHashSet<Decl>(twins);
    all.add(other.decl);
    all.addAll(other.twins);
    all.remove(decl);
    return new Meaning(decl, List.copyOf(all), outside);
  }
}

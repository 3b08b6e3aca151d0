package dev.hookd.builder.lang.rust.types;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import java.util.List;

/**
 * A type of another crate, without signatures. It may hand back whatever it was given, and nothing
 * else of the repository's.
 *
 * @param path empty if it is not known which type it is
 * @param contents its arguments, or all that went into the call that it came from
 */
public record Foreign(String path, List<Type> contents) implements Type {
  @Override
  public Type substitute(Substitution substitution) {
    return new Foreign(path, substitution.apply(contents));
  }

  String name() {
    return path.substring(path.lastIndexOf(':') + 1);
  }

  /** Crates re-export their types, so the modules between are left out, but for std's. */
  String identity() {
    int crateEnd = path.indexOf(':');
    return crateEnd < 0 || path.startsWith("std:")
        ? path
        : path.substring(0, crateEnd + 1) + name();
  }
}

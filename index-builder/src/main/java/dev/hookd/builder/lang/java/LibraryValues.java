package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.lang.java.JavaTypes.Absent;
import dev.hookd.builder.lang.java.JavaTypes.Foreign;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Bounds what comes back from a library whose signatures we lack, by what went into it. */
final class LibraryValues {
  private static final int MOST_CLASSES = 24;

  private final Symbols symbols;

  LibraryValues(Symbols symbols) {
    this.symbols = symbols;
  }

  /** The type of a value that a library makes when it is given values of these types. */
  Type madeFrom(List<? extends Type> inputs) {
    var seen = new LinkedHashSet<Decl>();
    for (Type input : inputs) {
      if (!collect(input, seen)) {
        return Type.UNKNOWN;
      }
    }
    seen.removeIf(each -> !each.kind().isType());
    return seen.isEmpty() ? Foreign.PLAIN : new Foreign(List.copyOf(seen));
  }

  /** Adds the repository's classes that a type holds; false if they cannot be listed. */
  private boolean collect(Type type, Set<Decl> seen) {
    if (type.equals(Type.UNKNOWN)
        || (type instanceof Absent absent && !absent.isLibrary())
        || seen.size() > MOST_CLASSES) {
      return false;
    }
    var within = new ArrayList<>(JavaTypes.partsOf(type));
    if (type instanceof Foreign foreign) {
      seen.addAll(foreign.handedIn());
    } else if (type instanceof Variable variable && seen.add(variable.parameter())) {
      within.addAll(symbols.declared.boundsOf(variable.parameter()));
    } else if (type instanceof Named named
        && !named.decl().file().isLibrary()
        && seen.add(named.decl())) {
      // A library can take an Item out of a class that implements Iterable<Item>.
      Supertypes.Ancestry ancestry = symbols.supertypes.of(named.decl());
      ancestry.absent().forEach(above -> within.addAll(above.arguments()));
      for (Named above : ancestry.classes().values()) {
        if (above.decl().file().isLibrary()) {
          within.addAll(above.arguments());
        }
      }
    }
    for (Type part : within) {
      if (!collect(part, seen)) {
        return false;
      }
    }
    return true;
  }
}

package dev.hookd.builder.bind;

import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Follows supertypes, carrying type arguments along. A cycle of supertypes ends. */
public final class Hierarchy {
  /**
   * A type and all above it, each once, depth first in the order declared.
   *
   * @param types in terms of the first one's own parameters
   * @param hasExternal whether some supertype is a library's, with members that we cannot see
   * @param hasUnknown whether some supertype could not be resolved
   */
  public record Ancestry(List<Named> types, boolean hasExternal, boolean hasUnknown) {}

  private final Memo<Decl, List<Type>> direct;
  private final Memo<Decl, Ancestry> ancestries;

  /** Takes the language's rule for a declaration's direct supertypes. */
  public Hierarchy(Project project, Function<Decl, List<Type>> directSupertypes) {
    direct = project.memo(List.of(), directSupertypes);
    ancestries = project.memo(new Ancestry(List.of(), false, true), this::gather);
  }

  public List<Type> directSupertypes(Decl decl) {
    return direct.get(decl);
  }

  public Ancestry ancestry(Decl decl) {
    return ancestries.get(decl);
  }

  /** The type seen as one of its ancestors, or null if it is not one. */
  public @Nullable Named asAncestor(Named type, Decl ancestor) {
    if (type.decl() == ancestor) {
      return type;
    }
    for (Named above : ancestry(type.decl()).types()) {
      if (above.decl() == ancestor) {
        return above.substitute(Substitution.of(type));
      }
    }
    return null;
  }

  /**
   * Learns values of type parameters by laying an actual type over a formal one. The first value
   * found for a parameter stays. It descends through the shapes that {@link Type} declares.
   */
  public void infer(Type formal, Type actual, Map<Decl, Type> inferred) {
    if (actual.equals(Type.UNKNOWN)) {
      return;
    }
    if (formal instanceof Type.Variable variable) {
      inferred.putIfAbsent(variable.parameter(), actual);
    } else if (formal instanceof Named wanted && actual instanceof Named given) {
      Named seen = wanted.arguments().isEmpty() ? null : asAncestor(given, wanted.decl());
      if (seen != null) {
        infer(wanted.arguments(), seen.arguments(), inferred);
      }
    } else if (formal instanceof Type.Callable wanted && actual instanceof Type.Callable given) {
      infer(wanted.result(), given.result(), inferred);
      infer(wanted.parameters(), given.parameters(), inferred);
    } else if (formal instanceof Type.Tuple wanted && actual instanceof Type.Tuple given) {
      infer(wanted.elements(), given.elements(), inferred);
    }
  }

  private void infer(List<Type> formals, List<Type> actuals, Map<Decl, Type> inferred) {
    for (int i = 0; i < Math.min(formals.size(), actuals.size()); i++) {
      infer(formals.get(i), actuals.get(i), inferred);
    }
  }

  private Ancestry gather(Decl decl) {
    var types = new ArrayList<>(List.of(Named.declaredBy(decl)));
    var seen = new HashSet<>(List.of(decl));
    boolean hasExternal = false;
    boolean hasUnknown = false;
    for (Type supertype : directSupertypes(decl)) {
      if (supertype instanceof Named named) {
        Ancestry above = ancestry(named.decl());
        var arguments = Substitution.of(named);
        for (Named type : above.types()) {
          if (seen.add(type.decl())) {
            types.add(type.substitute(arguments));
          }
        }
        hasExternal |= above.hasExternal();
        hasUnknown |= above.hasUnknown();
      } else if (supertype.equals(Type.EXTERNAL)) {
        hasExternal = true;
      } else {
        hasUnknown = true;
      }
    }
    return new Ancestry(List.copyOf(types), hasExternal, hasUnknown);
  }
}

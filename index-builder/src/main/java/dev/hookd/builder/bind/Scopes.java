package dev.hookd.builder.bind;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Walks the scopes around a node, innermost first. */
public final class Scopes {
  /** Looks in one scope, and answers null to go on outwards. */
  public interface Search<T> {
    @Nullable T in(Decl scope);
  }

  private Scopes() {}

  /** The first answer that a scope gives; the module is asked last. */
  public static <T> @Nullable T search(Node from, Search<T> search) {
    for (Decl scope = from.scope(); scope != null; scope = outside(scope)) {
      T found = search.in(scope);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** The first acceptable member of that name, in the innermost scope that has one. */
  public static @Nullable Decl lookUp(Node from, String name, Predicate<Decl> acceptable) {
    for (Decl scope = from.scope(); scope != null; scope = outside(scope)) {
      for (Decl member : scope.members(name)) {
        if (acceptable.test(member)) {
          return member;
        }
      }
    }
    return null;
  }

  /** The nearest declaration around a node that is of a wanted kind. */
  public static @Nullable Decl around(Node node, Predicate<DeclKind> wanted) {
    Decl decl = node.enclosing();
    while (decl != null && !wanted.test(decl.kind())) {
      decl = decl.enclosing();
    }
    return decl;
  }

  /** The scope around a scope; null around a module. */
  public static @Nullable Decl outside(Decl scope) {
    return scope.enclosing() == null ? null : scope.scope();
  }
}

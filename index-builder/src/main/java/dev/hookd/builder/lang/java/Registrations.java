package dev.hookd.builder.lang.java;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells annotations through which a framework may call a definition from those that only describe.
 */
final class Registrations {
  private static final Set<String> DESCRIPTIVE =
      Set.of(
          "API",
          "AllArgsConstructor",
          "Beta",
          "Builder",
          "CanIgnoreReturnValue",
          "CheckForNull",
          "CheckReturnValue",
          "Contract",
          "Data",
          "Deprecated",
          "Disabled",
          "DisplayName",
          "Documented",
          "DoNotCall",
          "DoNotMock",
          "EqualsAndHashCode",
          "Experimental",
          "ForOverride",
          "FormatMethod",
          "FunctionalInterface",
          "Generated",
          "Getter",
          "GuardedBy",
          "Ignore",
          "Immutable",
          "Incubating",
          "Inherited",
          "InlineMe",
          "Internal",
          "NoArgsConstructor",
          "NotThreadSafe",
          "Pure",
          "RequiredArgsConstructor",
          "Retention",
          "SafeVarargs",
          "Setter",
          "Since",
          "Slf4j",
          "SneakyThrows",
          "Target",
          "ThreadSafe",
          "ToString",
          "Transactional",
          "VisibleForTesting");

  private Registrations() {}

  /** The first annotation of a class or method that may register it, as {@code @Bean}. */
  static @Nullable String markOf(Decl decl) {
    if (decl.kind().isFunction() || decl.kind().isType()) {
      for (Node annotation : decl.annotations()) {
        String name = annotation.child(0).name();
        if (!isDescriptive(name)) {
          return "@" + name;
        }
      }
    }
    return null;
  }

  private static boolean isDescriptive(String name) {
    return name.isEmpty()
        || DESCRIPTIVE.contains(name)
        || name.startsWith("Suppress")
        || name.contains("Null")
        || name.endsWith("null")
        || name.endsWith("ompatible");
  }
}

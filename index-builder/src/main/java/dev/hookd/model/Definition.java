package dev.hookd.model;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A declaration that a note can describe. Each overload is a definition of its own.
 *
 * @param name as declared; a constructor has its class's name, except where the language gives it
 *     one that calls can spell, as {@code __init__}
 * @param qualifiedName the name behind those of its owners in the file, as {@code Cart.total}
 * @param owner the definition around it, if any
 * @param traits a mask of {@link Trait#bit()}
 * @param family languages whose code can call each other share a family, as {@code jvm}
 */
public record Definition(
    DefinitionId id,
    String name,
    String qualifiedName,
    DefinitionKind kind,
    Span span,
    Signature signature,
    @Nullable DefinitionId owner,
    int traits,
    String family,
    List<UnwrittenCaller> unwrittenCallers) {

  public static final int ANY_COUNT = 255;

  public String path() {
    return id.path();
  }

  public int line() {
    return span.line();
  }

  public int startLine() {
    return span.startLine();
  }

  public int endLine() {
    return span.endLine();
  }

  public List<String> parameters() {
    return signature.parameters();
  }

  public int minArguments() {
    return signature.minArguments();
  }

  public int maxArguments() {
    return signature.maxArguments();
  }

  public Visibility visibility() {
    return signature.visibility();
  }

  public boolean is(Trait trait) {
    return (traits & trait.bit()) != 0;
  }

  /** The library method that it overrides or implements, as {@code Runnable.run}, or empty. */
  public String overridesExternal() {
    for (UnwrittenCaller caller : unwrittenCallers) {
      if (caller instanceof UnwrittenCaller.LibraryMethod) {
        return caller.name();
      }
    }
    return "";
  }

  /** Its first unwritten caller that is not a library's method, if any. */
  public Optional<UnwrittenCaller> registration() {
    for (UnwrittenCaller caller : unwrittenCallers) {
      if (!(caller instanceof UnwrittenCaller.LibraryMethod)) {
        return Optional.of(caller);
      }
    }
    return Optional.empty();
  }

  /** The description of its {@link #registration}, or empty. */
  public String registeredBy() {
    return registration().map(UnwrittenCaller::description).orElse("");
  }
}

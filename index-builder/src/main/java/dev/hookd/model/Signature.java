package dev.hookd.model;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a definition is declared. Few readers need its wording, so that may be fetched late. */
public final class Signature {
  public static final Signature UNKNOWN =
      new Signature("", Visibility.UNSTATED, List.of(), 0, Definition.ANY_COUNT);

  /** See {@link Signature#text} and {@link Signature#parameters}. */
  public record Wording(String text, List<String> parameters) {}

  private final Visibility visibility;
  private final int minArguments;
  private final int maxArguments;
  private final @Nullable Supplier<Wording> source;

  // Threads may race to set it, each to an equal value.
  private @Nullable Wording wording;

  public Signature(
      String text,
      Visibility visibility,
      List<String> parameters,
      int minArguments,
      int maxArguments) {
    this(null, visibility, minArguments, maxArguments);
    wording = new Wording(text, parameters);
  }

  private Signature(
      @Nullable Supplier<Wording> source,
      Visibility visibility,
      int minArguments,
      int maxArguments) {
    this.source = source;
    this.visibility = visibility;
    this.minArguments = minArguments;
    this.maxArguments = maxArguments;
  }

  public static Signature wordedBy(
      Supplier<Wording> source, Visibility visibility, int minArguments, int maxArguments) {
    return new Signature(source, visibility, minArguments, maxArguments);
  }

  /**
   * Its header as written, on one line, without annotations, comments or body, and cut short with
   * "..." if it is very long; empty if it is not written, as for a generated member.
   */
  public String text() {
    return wording().text;
  }

  /** Each parameter's type as written, or its name where it has no type. */
  public List<String> parameters() {
    return wording().parameters;
  }

  public Visibility visibility() {
    return visibility;
  }

  /** The fewest arguments that a call can pass. */
  public int minArguments() {
    return minArguments;
  }

  /** The most, or {@link Definition#ANY_COUNT}. */
  public int maxArguments() {
    return maxArguments;
  }

  @Override
  public boolean equals(Object other) {
    return this == other
        || (other instanceof Signature that
            && visibility == that.visibility
            && minArguments == that.minArguments
            && maxArguments == that.maxArguments
            && wording().equals(that.wording()));
  }

  @Override
  public int hashCode() {
    return (visibility.ordinal() * 31 + minArguments) * 31 + maxArguments;
  }

  @Override
  public String toString() {
    return visibility + " " + wording() + " " + minArguments + ".." + maxArguments;
  }

  private Wording wording() {
    Wording known = wording;
    if (known == null) {
      known = Objects.requireNonNull(source).get();
      wording = known;
    }
    return known;
  }
}

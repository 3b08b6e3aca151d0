package dev.hookd.search;

/**
 * A name that a pattern asks for.
 *
 * @param qualifier the word before {@code .}, {@code ::} or {@code ->}, or a Go receiver's type; it
 *     may be a type, a module or a variable. Empty if there is none, or it is {@code self} or the
 *     like.
 * @param mark the {@code ?}, {@code !} or {@code =} right after it, or empty
 */
public record Symbol(
    String name, String qualifier, Role role, Extent extent, boolean ignoreCase, String mark) {
  /** What the pattern wants to find out about the name. */
  public enum Role {
    /** {@code def foo}, {@code class Foo}, {@code public .* foo\(}. */
    DEFINITION,
    /** {@code foo\(}, {@code new Foo}. */
    CALL,
    /** {@code implements Foo}, {@code class \w+\(Foo\)}. */
    SUBTYPES,
    /** {@code import.*Foo}. */
    IMPORT,
    /** The bare name. */
    MENTION
  }

  /** How much of a name in the source the pattern spells out. */
  public enum Extent {
    /** Nothing may follow: {@code -w foo}, {@code foo\b}, {@code foo\(}. */
    WHOLE,
    /** Most likely the whole name, though longer names match too: {@code foo}. */
    OPEN,
    /** Only how names start: {@code render_\w+}. */
    PREFIX,
    /** Only how names end: {@code \w+Sprayer}. */
    SUFFIX
  }
}

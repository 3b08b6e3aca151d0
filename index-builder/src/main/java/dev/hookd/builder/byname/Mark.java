package dev.hookd.builder.byname;

import dev.hookd.builder.facts.Decl;

/** What the binder knows of a declaration beyond the core's flags. */
public enum Mark {
  /** Its first published key is its qualified name. */
  PLACED,
  /** Declared to override something. */
  OVERRIDE,
  /** A method that nothing overrides unless one above it lacks this mark. */
  NOT_VIRTUAL,
  PRIVATE,
  /** A single instance, whose name is a value's and not a type's. */
  OBJECT,
  /** Announces a function that is defined elsewhere. */
  PROTOTYPE,
  /** Defined outside its owner, which its first supertype names. */
  OUT_OF_LINE,
  /** A type whose own methods may be replaced by those of another. */
  INTERCEPTED;

  public boolean isOn(Decl decl) {
    return (decl.value() & bit()) != 0;
  }

  int bit() {
    return 1 << ordinal();
  }
}

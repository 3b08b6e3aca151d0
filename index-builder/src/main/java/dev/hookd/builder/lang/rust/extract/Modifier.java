package dev.hookd.builder.lang.rust.extract;

import dev.hookd.builder.facts.Decl;

/** Rust's own flags of a declaration. */
public enum Modifier {
  /** Visible outside its module, if only within its crate. */
  PUBLIC,
  /** Visible outside its crate. */
  EXPORTED,
  ASYNC,
  /** A type whose declaration only a macro's expansion would show. */
  MADE_BY_MACRO,
  /** A field marked {@code #[pin]}, for the pin-project crates. */
  PINNED,
  /** A struct or variant with named fields, whose name is therefore no value. */
  BRACED,
  /** A macro that may give a lone name among its arguments another meaning. */
  REWRITES_NAMES,
  /** A macro that may take the code that it is given apart, or not run it. */
  REWRITES_CODE;

  int bit() {
    return 1 << ordinal();
  }

  public boolean isOn(Decl decl) {
    return (decl.value() & bit()) != 0;
  }
}

package dev.hookd.builder.facts;

/** What the core knows of a declaration. A language keeps its own flags in the node's value. */
public enum Flag {
  STATIC,
  /** Has no body. */
  ABSTRACT,
  /** No other file can name it. */
  FILE_PRIVATE,
  /** Test code, as is everything inside it. */
  TEST,
  /** Kept out of the index, so a site bound to it counts as external. */
  HIDDEN,
  /** A parameter that a call may leave out. */
  OPTIONAL,
  /** A parameter that takes any number of arguments. */
  VARIADIC,
  /** A parameter such as {@code self}, which is neither shown nor counted. */
  RECEIVER,
  /** Belongs to the nearest function, namespace or module, as JavaScript's {@code var}. */
  OF_FUNCTION,
  /** Belongs to the nearest type, as Python's {@code self.x = 1}. */
  OF_TYPE,
  /** Belongs to the module, wherever it stands. */
  OF_MODULE;

  int bit() {
    return 1 << ordinal();
  }
}

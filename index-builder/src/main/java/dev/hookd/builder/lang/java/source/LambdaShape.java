package dev.hookd.builder.lang.java.source;

import dev.hookd.builder.facts.Node;

/** What overload resolution may know of a lambda without typing its body (JLS 15.27.2). */
public enum LambdaShape {
  VOID_COMPATIBLE,
  VALUE_COMPATIBLE,
  /** It has no parameter whose type is left out. */
  EXPLICIT;

  public boolean isOf(Node lambda) {
    return (lambda.value() & bitIf(true)) != 0;
  }

  int bitIf(boolean wanted) {
    return wanted ? 1 << ordinal() : 0;
  }
}

package dev.hookd.builder.byname;

import dev.hookd.builder.facts.Op;

/** What a node is. A site has a name, and its receiver, if it has one, as its first child. */
public enum Form implements Op {
  DECLARATION,
  GROUP,
  /** Text that a declaration or site carries: an annotation, a path, an argument's label. */
  TEXT,

  CALL,
  NEW,
  /** Builds an instance if the name turns out to be a type of the repository. */
  NEW_IF_TYPE,
  /** A constructor's call of another; the receiver is {@link #SELF} or {@link #SUPER}. */
  DELEGATE,
  /** A name that is read, and may be a function taken as a value. */
  NAME,
  /** A name that is read, which calls it if it is a method. */
  SELECT,
  /** A name that is read, and cannot be a function. */
  USE,
  WRITE,
  /** A name that can only be a function taken as a value. */
  REFERENCE,
  /** A string or symbol that may spell a function's name. */
  SYMBOL,
  /** A part of a qualified name that can only be a namespace. */
  PATH,
  TYPE,

  /** The current instance, or with a value of 1 the current class. */
  SELF,
  SUPER,
  /** The outermost namespace. */
  ROOT,
  /** A local variable, parameter or type parameter. */
  LOCAL,
  /** Any other expression. */
  VALUE;

  boolean isSite() {
    return compareTo(CALL) >= 0 && compareTo(TYPE) <= 0;
  }
}

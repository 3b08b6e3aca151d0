package dev.hookd.builder.byname;

/** The ways in which languages differ in looking up a name. */
public enum Rule {
  /** Functions of one scope may share a name, and the arguments choose among them. */
  OVERLOADS,
  /** A method does not hide the inherited ones of its name. */
  INHERITED_OVERLOADS,
  /** A function that does not suit the arguments gives way to one in an outer scope. */
  OUTER_OVERLOADS,
  /** A bare name never means a member of the type around it. */
  EXPLICIT_SELF,
  /** A type's name is resolved in its own file, so one that is not declared is a library's. */
  ABSOLUTE_TYPES,
  /** What is in no package cannot be named from inside one. */
  CLOSED_ROOT,
  /** A class without constructors has those of its superclass. */
  INHERITED_CONSTRUCTORS,
  /** Every class has constructors of one argument that its source need not show. */
  COPY_CONSTRUCTORS,
  /** A class's methods and its instances' methods are looked up apart. */
  STATIC_SIDE,
  /** Calling an object calls its {@code apply} method. */
  APPLY
}

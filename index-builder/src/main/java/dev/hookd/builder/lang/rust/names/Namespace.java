package dev.hookd.builder.lang.rust.names;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.lang.rust.extract.Modifier;
import dev.hookd.builder.lang.rust.extract.RustOp;

/** One name may mean a different thing in each of these. */
public enum Namespace {
  TYPES,
  VALUES,
  MACROS;

  boolean holds(Decl decl) {
    return switch ((RustOp) decl.op()) {
      case MODULE, ENUM, TRAIT, ALIAS -> this == TYPES;
      case STRUCT, VARIANT -> this == TYPES || (this == VALUES && !Modifier.BRACED.isOn(decl));
      case FUNCTION, CONSTANT -> this == VALUES;
      case MACRO -> this == MACROS;
      default -> false;
    };
  }
}

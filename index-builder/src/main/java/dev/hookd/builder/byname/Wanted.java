package dev.hookd.builder.byname;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;

/** Which declarations a name's position allows. */
enum Wanted {
  TYPE,
  /** What stands before a type's name: a type, an object or a namespace. */
  QUALIFIER,
  ANYTHING;

  static Wanted by(Node site) {
    return site.is(Form.TYPE) || site.is(Form.NEW) || site.is(Form.NEW_IF_TYPE) ? TYPE : ANYTHING;
  }

  boolean allows(Decl decl) {
    return switch (decl.kind()) {
      case IMPORT, PARAMETER, CONSTRUCTOR, EXTENSION -> false;
      default ->
          this == ANYTHING
              || (Members.isTypeLike(decl.kind()) && (this != TYPE || !Mark.OBJECT.isOn(decl)));
    };
  }
}

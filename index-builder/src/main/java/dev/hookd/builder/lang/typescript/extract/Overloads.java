package dev.hookd.builder.lang.typescript.extract;

import dev.hookd.builder.syntax.SyntaxNode;

/**
 * A function's place in a run of overloads.
 *
 * @param firstLine where the run starts if this is its implementation, else where it starts itself
 */
record Overloads(boolean isImplementedBelow, int firstLine) {

  static Overloads around(SyntaxNode function) {
    SyntaxNode statement = Classes.statementOf(function);
    String name = function.fieldText("name");
    if (function.field("body") == null) {
      SyntaxNode parent = statement.parent();
      boolean inType = parent == null || parent.is("interface_body") || parent.is("object_type");
      return new Overloads(!inType && isImplementedAfter(statement, name), statement.line());
    }
    int firstLine = statement.line();
    for (SyntaxNode at = statement.previousNamed(); at != null; at = at.previousNamed()) {
      SyntaxNode declared = declared(at);
      boolean isOverload =
          declared.type().endsWith("_signature") && declared.fieldText("name").equals(name);
      if (!isOverload && !at.is("decorator")) {
        break;
      }
      firstLine = at.line();
    }
    return new Overloads(false, firstLine);
  }

  private static boolean isImplementedAfter(SyntaxNode signature, String name) {
    for (SyntaxNode at = signature.nextNamed(); at != null; at = at.nextNamed()) {
      SyntaxNode declared = declared(at);
      if (!at.is("decorator") && !declared.fieldText("name").equals(name)) {
        return false;
      }
      if (declared.field("parameters") != null && declared.field("body") != null) {
        return true;
      }
    }
    return false;
  }

  private static SyntaxNode declared(SyntaxNode statement) {
    SyntaxNode declaration = statement.field("declaration");
    return declaration == null ? statement : declaration;
  }
}

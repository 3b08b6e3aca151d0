package dev.hookd.builder.lang.typescript.extract;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;

/**
 * Lowers object literals. Their methods are definitions, but a plain property is one only if a call
 * may go through it: otherwise every bag of options would define each of its keys.
 */
final class ObjectLiterals {
  private final Lowering file;

  ObjectLiterals(Lowering file) {
    this.file = file;
  }

  Decl lower(SyntaxNode node) {
    return of(members(node));
  }

  static Decl of(List<Node> members) {
    int mods = 0;
    for (Node member : members) {
      boolean isProperty = member instanceof Decl;
      boolean contextual =
          Syntax.isContextual(member) || (member.is(TsOp.VARIABLE) && Mod.CONTEXTUAL.on(member));
      mods |= Mod.CONTEXTUAL.bitIf(contextual) | Mod.OPEN.bitIf(!isProperty);
    }
    return Decl.builder(TsOp.OBJECT, DeclKind.SHAPE, "", 0)
        .value(mods)
        .body(Node.of(TsOp.SEQUENCE, members))
        .build();
  }

  List<Node> members(SyntaxNode object) {
    boolean isPassing = file.functionDepth > 0 && isArgument(object);
    var members = new ArrayList<Node>();
    for (SyntaxNode member : object.namedChildren()) {
      SyntaxNode key = member.field(member.is("pair") ? "key" : "name");
      if (key != null && key.is("computed_property_name")) {
        members.add(Node.of(TsOp.OPAQUE, file.expressions.lower(key)));
      }
      switch (member.type()) {
        case "pair" -> members.add(property(member, key == null ? member : key, isPassing));
        case "shorthand_property_identifier" -> members.add(shorthand(member, isPassing));
        case "method_definition" -> members.add(file.functions.method(member, "").build());
        case "spread_element" -> members.add(file.expressions.lower(member));
        default -> members.add(Node.of(TsOp.OPAQUE, file.expressions.lower(member)));
      }
    }
    return members;
  }

  private Decl property(SyntaxNode pair, SyntaxNode key, boolean isPassing) {
    String name = Lowering.keyName(key);
    SyntaxNode value = pair.field("value");
    if (value != null && Functions.isHeld(value)) {
      var method = Decl.builder(TsOp.FUNCTION, DeclKind.METHOD, name, key.line());
      return file.functions.held(method, 0, pair, value).build();
    }
    Node lowered = file.expressions.lower(value);
    boolean repeatsName = lowered.is(TsOp.NAME) && lowered.name().equals(name);
    if (repeatsName && file.isJavaScript) {
      return alias(lowered, isPassing);
    }
    boolean holdsMethods = lowered.is(TsOp.OBJECT) && Mod.CONTEXTUAL.on(lowered);
    return Decl.builder(TsOp.VARIABLE, DeclKind.FIELD, name, key.line())
        .value(Mod.CONTEXTUAL.bitIf(Syntax.isContextual(lowered)))
        .flag(Flag.HIDDEN, isPassing || (Expressions.isData(lowered) && !holdsMethods))
        .span(pair.line(), pair.endLine())
        .body(lowered)
        .build();
  }

  private Decl shorthand(SyntaxNode name, boolean isPassing) {
    return alias(file.expressions.lower(name), isPassing);
  }

  /** A call through it is a call of the function that it names, unless it names a variable. */
  private Decl alias(Node name, boolean isPassing) {
    return Decl.builder(TsOp.VARIABLE, DeclKind.FIELD, name.name(), name.line())
        .value(Mod.SHORTHAND.bit())
        .flag(Flag.HIDDEN, isPassing || !file.variables.isPlainVariable(name.name()))
        .body(name)
        .build();
  }

  private static boolean isArgument(SyntaxNode object) {
    SyntaxNode parent = object.parent();
    while (parent != null && (parent.is("pair") || parent.is("object") || parent.is("array"))) {
      parent = parent.parent();
    }
    return parent != null && (parent.is("arguments") || parent.is("jsx_expression"));
  }
}

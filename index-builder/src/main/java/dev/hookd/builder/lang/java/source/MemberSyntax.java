package dev.hookd.builder.lang.java.source;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclBuilder;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.builder.platform.jvm.Modifier;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the members of a class. */
final class MemberSyntax {
  /** The class whose members are being lowered; a record has components. */
  record Owner(DeclKind kind, String name, @Nullable SyntaxNode components) {
    boolean isInterface() {
      return kind == DeclKind.INTERFACE || kind == DeclKind.ANNOTATION;
    }
  }

  private final Extractor file;

  MemberSyntax(Extractor file) {
    this.file = file;
  }

  void add(SyntaxNode node, Owner owner, List<Node> out) {
    switch (node.type()) {
      case "method_declaration", "annotation_type_element_declaration" ->
          out.add(function(node, DeclKind.METHOD, node.field("parameters"), owner));
      case "constructor_declaration" ->
          out.add(function(node, DeclKind.CONSTRUCTOR, node.field("parameters"), owner));
      case "compact_constructor_declaration" ->
          out.add(function(node, DeclKind.CONSTRUCTOR, owner.components(), owner));
      case "field_declaration", "constant_declaration", "local_variable_declaration" ->
          addFields(node, owner, out);
      case "enum_constant" -> out.add(enumConstant(node, owner));
      case "enum_body_declarations", "ERROR" ->
          node.namedChildren().forEach(member -> add(member, owner, out));
      default -> {
        if (ClassSyntax.isClass(node)) {
          out.add(file.classes.member(node, owner.isInterface()));
        } else if (!node.isLeaf()) {
          out.add(initializer(node));
        }
      }
    }
  }

  List<Decl> parameters(@Nullable SyntaxNode list) {
    var parameters = new ArrayList<Decl>();
    for (SyntaxNode node : Extractor.childrenOf(list)) {
      if (node.is("formal_parameter")) {
        parameters.add(parameter(node, node.field("type"), node, false));
      } else if (node.is("spread_parameter")) {
        SyntaxNode declarator = node.child("variable_declarator");
        SyntaxNode type =
            node.namedChildren().stream().filter(TypeSyntax::isType).findFirst().orElse(null);
        parameters.add(parameter(node, type, declarator == null ? node : declarator, true));
      }
    }
    return parameters;
  }

  private Decl parameter(
      SyntaxNode node, @Nullable SyntaxNode type, SyntaxNode declarator, boolean isVariadic) {
    Node lowered = file.types.ofVariable(type, declarator);
    String suffix = isVariadic ? "..." : declarator.fieldText("dimensions");
    SyntaxNode name = declarator.field("name");
    return Decl.builder(JavaOp.DECLARATION, DeclKind.PARAMETER, file.text(name), node.endLine())
        .label(file.text(type).concat(suffix))
        .flag(Flag.VARIADIC, isVariadic)
        .annotations(file.types.annotationsIn(node.child("modifiers")))
        .type(isVariadic ? Node.of(JavaOp.ARRAY_TYPE, lowered) : lowered)
        .build();
  }

  private Decl function(SyntaxNode node, DeclKind kind, @Nullable SyntaxNode list, Owner owner) {
    Modifiers modifiers = modifiersOf(node, owner);
    List<Decl> parameters = parameters(list);
    int scope = file.locals.open();
    int firstSlot = file.locals.nextSlot();
    for (Decl parameter : parameters) {
      file.locals.declare(parameter.name());
    }
    var code = new ArrayList<Node>();
    if (node.has("throws")) {
      code.add(Node.of(JavaOp.MENTIONS, file.types.all(node.child("throws"))));
    }
    SyntaxNode body = node.field("body");
    file.statements.add(body, code);
    if (node.is("annotation_type_element_declaration")) {
      file.expressions.addEffects(node.field("value"), code);
    }
    file.locals.close(scope);
    SyntaxNode name = node.field("name");
    int line = (name == null ? node : name).line();
    DeclBuilder function = modifiers.declare(kind, file.text(name), line, node);
    publishIfListener(function, file.text(name), modifiers, parameters);
    return function
        .flag(Flag.ABSTRACT, body == null && !modifiers.isNative())
        .flag(Flag.TEST, modifiers.marksTest())
        .typeParameters(file.types.parametersOf(node))
        .parameters(parameters)
        .type(kind == DeclKind.METHOD ? file.types.ofVariable(node.field("type"), node) : null)
        .body(Node.of(JavaOp.BODY, "", kind == DeclKind.CONSTRUCTOR ? line : 0, firstSlot, code))
        .build();
  }

  private void publishIfListener(
      DeclBuilder method, String name, Modifiers modifiers, List<Decl> parameters) {
    file.publishMarks(method, "listeners", modifiers.annotations());
    for (Decl parameter : parameters) {
      file.publishMarks(method, "listeners", parameter.annotations());
    }
    if (file.frameworks.words("listeners").contains(name)) {
      method.publishAs(Extractor.keyOfMark(name));
    }
  }

  private void addFields(SyntaxNode node, Owner owner, List<Node> out) {
    for (SyntaxNode declarator : node.fields("declarator")) {
      Modifiers modifiers = modifiersOf(node, owner);
      boolean isConstant =
          owner.isInterface() || (modifiers.isStatic() && modifiers.has(Modifier.FINAL));
      boolean isFinal = isConstant || modifiers.has(Modifier.FINAL);
      DeclKind kind = isConstant ? DeclKind.CONSTANT : DeclKind.FIELD;
      SyntaxNode value = declarator.field("value");
      out.add(
          modifiers
              .declare(kind, file.text(declarator.field("name")), declarator.line(), node)
              .flag(Flag.STATIC, isConstant)
              .type(file.types.ofVariable(node.field("type"), declarator))
              .body(
                  value == null
                      ? null
                      : isFinal ? file.constant(value) : file.expressions.lower(value))
              .build());
    }
  }

  private Decl enumConstant(SyntaxNode node, Owner owner) {
    SyntaxNode name = node.field("name");
    int line = (name == null ? node : name).line();
    var parts = new ArrayList<Node>();
    SyntaxNode body = node.field("body");
    if (body != null) {
      parts.add(file.classes.anonymous(GeneratedMembers.type(owner.name()), body));
    }
    file.expressions.addArguments(node, parts);
    return Modifiers.of(node, file)
        .with(Modifier.PUBLIC)
        .declare(DeclKind.CONSTANT, file.text(name), line, node)
        .flag(Flag.STATIC)
        .type(GeneratedMembers.type(owner.name()))
        .body(Node.of(JavaOp.ENUM_NEW, "", line, parts))
        .build();
  }

  private Decl initializer(SyntaxNode node) {
    var code = new ArrayList<Node>();
    file.statements.add(node, code);
    return Decl.builder(JavaOp.DECLARATION, DeclKind.BLOCK, "", node.line())
        .body(Node.of(JavaOp.BODY, code))
        .build();
  }

  private Modifiers modifiersOf(SyntaxNode node, Owner owner) {
    Modifiers modifiers = Modifiers.of(node, file);
    return owner.isInterface() ? modifiers.inInterface() : modifiers;
  }
}

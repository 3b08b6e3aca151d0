package dev.hookd.builder.lang.csharp;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Lowering;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers C#'s expressions and statements. */
abstract class CSharpExpressions extends Lowering {
  private static final Set<String> TYPE_FIELDS = Set.of("type", "returns");
  private static final Set<String> NOT_A_RESULT = Set.of("argument", "lambda_expression");

  boolean createsUnnamed;

  final boolean lowerExpression(SyntaxNode node) {
    switch (node.type()) {
      case "invocation_expression" -> call(node);
      case "object_creation_expression" -> {
        SyntaxNode type = node.field("type");
        emit(Form.NEW, reference(type), named(node.field("arguments")).size());
        visitExcept(node, type);
      }
      case "implicit_object_creation_expression" -> {
        SyntaxNode type = targetType(node);
        createsUnnamed |= type == null;
        emit(Form.NEW, reference(type), named(node.child("argument_list")).size());
        visitChildren(node);
      }
      case "identifier", "generic_name", "qualified_name", "alias_qualified_name" -> {
        SyntaxNode parent = node.parent();
        boolean isType =
            TYPE_FIELDS.contains(node.fieldName())
                || (parent != null && parent.is("type_argument_list"));
        emit(isType ? Form.TYPE : Form.NAME, reference(node), Sites.ANY);
      }
      case "member_access_expression", "conditional_access_expression" ->
          emit(Form.NAME, reference(node), Sites.ANY);
      case "argument", "attribute_argument" -> visitExcept(node, node.field("name"));
      case "initializer_expression" -> node.namedChildren().forEach(this::initializer);
      case "block", "for_statement", "using_statement", "catch_clause" -> block(node);
      case "lambda_expression", "anonymous_method_expression", "query_expression" -> block(node);
      case "foreach_statement" -> block(() -> declares(node, node.field("left")));
      case "implicit_parameter", "type_parameter" ->
          local(node.isLeaf() ? node : node.field("name"));
      case "parameter", "declaration_pattern", "declaration_expression", "catch_declaration" ->
          declares(node, node.field("name"));
      case "variable_declarator", "from_clause" -> declares(node, node.field("name"));
      case "tuple_pattern" -> all(node, "identifier").forEach(this::local);
      default -> {
        return false;
      }
    }
    return true;
  }

  private void declares(SyntaxNode node, @Nullable SyntaxNode name) {
    local(name);
    visitExcept(node, name);
  }

  private void call(SyntaxNode node) {
    SyntaxNode callee = node.field("function");
    if (callee != null && callee.text().equals("nameof")) {
      explain("nameof", callee.line());
      visit(node.field("arguments"));
      return;
    }
    emit(Form.CALL, despiteLocals(reference(callee)), named(node.field("arguments")).size());
    visitExcept(node, callee);
  }

  /** What is assigned in braces is a member of the new object. */
  private void initializer(SyntaxNode entry) {
    SyntaxNode left = entry.is("assignment_expression") ? entry.field("left") : null;
    if (left != null && left.is("identifier")) {
      emit(Sites.member(Form.WRITE, Sites.leaf(Form.VALUE), left));
      visitExcept(entry, left);
    } else {
      visit(entry);
    }
  }

  /** The type that a {@code new(...)} takes from the declaration that it initialises or ends. */
  private static @Nullable SyntaxNode targetType(SyntaxNode creation) {
    SyntaxNode parent = creation.parent();
    if (parent == null || NOT_A_RESULT.contains(parent.type())) {
      return null;
    }
    boolean isValue = parent.is("variable_declarator") || parent.is("arrow_expression_clause");
    SyntaxNode holder = isValue ? parent.parent() : parent;
    if (holder == null || !holder.type().endsWith("_declaration")) {
      return null;
    }
    SyntaxNode type = holder.field(holder.is("method_declaration") ? "returns" : "type");
    return type != null && type.is("nullable_type") ? type.firstNamed() : type;
  }

  final Node reference(@Nullable SyntaxNode node) {
    if (node == null) {
      return Sites.leaf(Form.VALUE);
    }
    return switch (node.type()) {
      case "this" -> self();
      case "base" -> Sites.leaf(Form.SUPER);
      case "identifier", "generic_name" -> name(Form.USE, simple(node));
      case "member_access_expression" -> member(reference(node.field("expression")), node);
      case "qualified_name" -> member(reference(node.field("qualifier")), node);
      case "alias_qualified_name" ->
          member(
              Sites.leaf(node.fieldText("alias").equals("global") ? Form.ROOT : Form.VALUE), node);
      case "conditional_access_expression" -> {
        SyntaxNode binding = node.child("member_binding_expression");
        visitExcept(node, binding);
        yield binding == null ? Sites.leaf(Form.VALUE) : member(Sites.leaf(Form.VALUE), binding);
      }
      default -> value(node);
    };
  }

  private Node member(Node receiver, SyntaxNode access) {
    SyntaxNode name = access.field("name");
    return Sites.member(Form.USE, receiver, name == null ? null : simple(name));
  }

  private SyntaxNode simple(SyntaxNode name) {
    SyntaxNode inner = name.is("generic_name") ? name.firstNamed() : null;
    if (inner != null) {
      visitExcept(name, inner);
    }
    return inner == null ? name : inner;
  }
}

package dev.hookd.builder.lang.swift;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Lowering;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers Swift's expressions and statements. */
abstract class SwiftExpressions extends Lowering {
  private static final Set<String> OPERATIONS =
      Set.of(
          "additive_expression",
          "multiplicative_expression",
          "comparison_expression",
          "equality_expression",
          "conjunction_expression",
          "disjunction_expression",
          "bitwise_operation",
          "infix_expression",
          "range_expression",
          "nil_coalescing_expression",
          "ternary_expression",
          "try_expression",
          "await_expression",
          "prefix_expression",
          "open_start_range_expression");

  final boolean lowerExpression(SyntaxNode node) {
    switch (node.type()) {
      case "call_expression" -> call(node, Form.CALL, node.child("call_suffix"));
      case "constructor_expression" -> call(node, Form.NEW, node.child("constructor_suffix"));
      case "simple_identifier" -> {
        if (node.fieldName().equals("bound_identifier")) {
          local(node);
        } else {
          emit(Form.NAME, reference(node), Sites.ANY);
        }
      }
      case "navigation_expression", "prefix_expression" -> read(node);
      case "user_type" -> emit(Form.TYPE, reference(node), Sites.ANY);
      case "value_argument_label" -> {}
      case "value_parameter_pack" -> {
        // The grammar takes any call of a function named "each" for the keyword.
        emit(Form.CALL, despiteLocals(name(Form.USE, "each", node.line())), Sites.ANY);
        visitChildren(node);
      }
      case "pattern" -> pattern(node);
      case "lambda_parameter" -> {
        SyntaxNode name = last(all(node, "simple_identifier"));
        local(name);
        node.namedChildren().stream()
            .filter(each -> !each.is("simple_identifier"))
            .forEach(this::visit);
      }
      case "type_parameter" -> {
        local(node.child("type_identifier"));
        visitChildren(node);
      }
      case "statements", "lambda_literal", "switch_entry", "catch_block" -> block(node);
      case "if_statement", "for_statement", "while_statement" -> block(() -> conditions(node));
      case "guard_statement" -> conditions(node);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** In {@code if let x = x()}, the name is bound only after its value. */
  private void conditions(SyntaxNode node) {
    SyntaxNode bound = null;
    for (SyntaxNode child : node.children()) {
      if (child.is(",") || child.is("{") || child.is("else")) {
        local(bound);
        bound = null;
      }
      if (child.fieldName().equals("bound_identifier")) {
        bound = child;
      } else {
        visit(child);
      }
    }
  }

  private void pattern(SyntaxNode node) {
    if (node.namedChildren().size() == 1 && node.has("simple_identifier") && !node.has(".")) {
      local(node.firstNamed());
    } else {
      for (SyntaxNode child : node.namedChildren()) {
        if (child.is("simple_identifier") && node.has(".")) {
          emit(Sites.member(Form.USE, Sites.leaf(Form.VALUE), child));
        } else {
          visit(child);
        }
      }
    }
  }

  private void read(SyntaxNode node) {
    Node site = reference(node);
    emit(
        site.name().equals(SwiftLanguage.CONSTRUCTOR) ? Form.REFERENCE : Form.NAME,
        site,
        Sites.ANY);
  }

  private void call(SyntaxNode node, Form form, @Nullable SyntaxNode suffix) {
    SyntaxNode arguments = suffix == null ? null : suffix.child("value_arguments");
    Node callee = reference(node.firstNamed());
    var labels = new ArrayList<String>();
    boolean namesLabelsOnly = false;
    for (SyntaxNode argument : named(arguments)) {
      labels.add(argument.fieldText("name"));
      namesLabelsOnly |= argument.field("reference_specifier") != null;
    }
    all(suffix, "lambda_literal").forEach(unused -> labels.add(SwiftLanguage.TRAILING));
    if (arguments != null && arguments.has("[")) {
      emit(Form.USE, callee, Sites.ANY);
    } else if (namesLabelsOnly) {
      emit(Form.REFERENCE, despiteLocals(callee), Sites.ANY);
    } else {
      Node site = Sites.as(form, despiteLocals(callee), labels.size());
      explain(callee.name(), callee.line());
      emit(Sites.withLabels(asConstruction(site, labels.size()), labels));
    }
    named(suffix).stream().filter(each -> !each.is("simple_identifier")).forEach(this::visit);
    visitAll(all(node, "ERROR"));
  }

  private Node asConstruction(Node call, int count) {
    Node receiver = Sites.receiver(call);
    if (receiver == null && call.name().equals("Self")) {
      return Sites.as(Form.NEW, Sites.member(Form.NEW, self(), typeName(), call.line()), count);
    }
    if (receiver == null || !call.name().equals(SwiftLanguage.CONSTRUCTOR)) {
      return call;
    }
    if (receiver.is(Form.SELF) || receiver.is(Form.SUPER)) {
      return Sites.as(
          Form.DELEGATE, Sites.member(Form.DELEGATE, receiver, typeName(), call.line()), count);
    }
    boolean isType =
        Sites.isSite(receiver)
            && !receiver.name().isEmpty()
            && Character.isUpperCase(receiver.name().charAt(0));
    return isType ? Sites.as(Form.NEW, receiver, count) : call;
  }

  final Node reference(@Nullable SyntaxNode node) {
    if (node == null) {
      return Sites.leaf(Form.VALUE);
    }
    if (OPERATIONS.contains(node.type())) {
      return lastOperand(node);
    }
    return switch (node.type()) {
      case "simple_identifier", "type_identifier" -> name(Form.USE, node);
      case "self_expression" -> self();
      case "super_expression" -> Sites.leaf(Form.SUPER);
      case "navigation_expression" -> {
        SyntaxNode target = node.firstNamed();
        SyntaxNode suffix = node.field("suffix");
        boolean isSelf = target != null && target.isLeaf() && target.text().equals("Self");
        yield Sites.member(
            Form.USE,
            isSelf ? self() : reference(target),
            suffix == null ? null : suffix.firstNamed());
      }
      case "user_type" -> {
        Node type = null;
        for (SyntaxNode part : node.namedChildren()) {
          if (part.is("type_identifier")) {
            type = type == null ? name(Form.USE, part) : Sites.member(Form.USE, type, part);
          } else {
            visit(part);
          }
        }
        yield type == null ? Sites.leaf(Form.VALUE) : type;
      }
      default -> value(node);
    };
  }

  /** The grammar reads {@code a + f(x)} as {@code (a + f)(x)}; a real grouping is a tuple to it. */
  private Node lastOperand(SyntaxNode operation) {
    SyntaxNode operand = last(operation.namedChildren());
    if (operation.has(".") && operand != null && operand.is("simple_identifier")) {
      return Sites.member(Form.USE, Sites.leaf(Form.VALUE), operand);
    }
    visitExcept(operation, operand);
    return reference(operand);
  }
}

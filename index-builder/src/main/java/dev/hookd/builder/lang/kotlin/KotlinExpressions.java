package dev.hookd.builder.lang.kotlin;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Header;
import dev.hookd.builder.byname.Lowering;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers Kotlin's expressions and statements. */
abstract class KotlinExpressions extends Lowering {
  /** Library functions whose lambdas have no receiver of their own. */
  private static final Set<String> PLAIN_LAMBDAS =
      Set.of(
          "let",
          "also",
          "use",
          "forEach",
          "forEachIndexed",
          "map",
          "mapNotNull",
          "flatMap",
          "filter",
          "filterNot",
          "any",
          "all",
          "none",
          "first",
          "firstOrNull",
          "find",
          "fold",
          "takeIf",
          "repeat",
          "lazy",
          "synchronized",
          "withLock",
          "require",
          "check",
          "getOrPut");

  private static final Set<String> TEST_BLOCKS = Set.of("test", "it", "describe", "should");

  final boolean lowerExpression(SyntaxNode node) {
    switch (node.type()) {
      case "call_expression" -> call(node);
      case "simple_identifier", "interpolated_identifier", "navigation_expression" ->
          emit(reference(node));
      case "user_type" -> emit(Form.TYPE, reference(node), Sites.ANY);
      case "directly_assignable_expression" -> emit(Form.WRITE, chain(node), Sites.ANY);
      case "callable_reference" -> functionReference(node);
      case "infix_expression" -> {
        List<SyntaxNode> parts = node.namedChildren();
        SyntaxNode operator = parts.size() == 3 ? parts.get(1) : null;
        emit(Form.CALL, Sites.member(Form.CALL, Sites.leaf(Form.VALUE), operator), 1);
        visitExcept(node, operator);
      }
      case "constructor_invocation" -> {
        emit(Form.NEW, reference(node.firstNamed()), count(node.child("value_arguments")));
        visitExcept(node, node.firstNamed());
      }
      case "value_argument" -> visitExcept(node, node.has("=") ? node.firstNamed() : null);
      case "lambda_literal" -> lambda(node, "");
      case "statements", "catch_block", "when_expression", "anonymous_function" -> scoped(node);
      case "for_statement" -> block(node);
      case "variable_declaration",
          "parameter",
          "parameter_with_optional_type",
          "type_parameter" -> {
        SyntaxNode name =
            node.child(node.is("type_parameter") ? "type_identifier" : "simple_identifier");
        visitExcept(node, name);
        local(name);
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void scoped(SyntaxNode node) {
    block(
        () -> {
          SyntaxNode caught = node.is("catch_block") ? node.child("simple_identifier") : null;
          local(caught);
          visitExcept(node, caught);
        });
  }

  /** The grammar makes {@code f(a) { b }} a call of a call. */
  private void call(SyntaxNode node) {
    SyntaxNode callee = node.firstNamed();
    SyntaxNode suffix = node.child("call_suffix");
    SyntaxNode arguments = suffix == null ? null : suffix.child("value_arguments");
    SyntaxNode trailing = suffix == null ? null : suffix.child("annotated_lambda");
    SyntaxNode first =
        callee != null && callee.is("call_expression") ? callee.child("call_suffix") : null;
    visitAll(all(node, "ERROR"));
    if (callee != null && first != null && arguments == null && !first.has("annotated_lambda")) {
      arguments = first.child("value_arguments");
      suffix = first;
      callee = callee.firstNamed();
    }
    Node site = despiteLocals(reference(callee));
    int count = count(arguments);
    emit(Form.CALL, site, count == Sites.ANY || trailing == null ? count : count + 1);
    visit(suffix == null ? null : suffix.child("type_arguments"));
    visit(arguments);
    SyntaxNode lambda = trailing == null ? null : trailing.child("lambda_literal");
    SyntaxNode title = arguments == null ? null : arguments.firstNamed();
    if (lambda == null) {
      visit(trailing);
    } else if (TEST_BLOCKS.contains(site.name()) && title != null && title.has("string_literal")) {
      define(Header.titled(site.name() + " " + title.text(), node), () -> lambda(lambda, ""));
    } else {
      lambda(lambda, site.name());
    }
  }

  private void lambda(SyntaxNode lambda, String receivingFunction) {
    block(
        () -> {
          veil(isVeiled() || !PLAIN_LAMBDAS.contains(receivingFunction));
          local("it");
          visitChildren(lambda);
        });
  }

  static int count(@Nullable SyntaxNode arguments) {
    List<SyntaxNode> all = named(arguments);
    boolean isOpen =
        all.stream().anyMatch(each -> each.has("spread_expression") || each.is("ERROR"));
    return isOpen ? Sites.ANY : all.size();
  }

  private void functionReference(SyntaxNode node) {
    SyntaxNode name = node.child("simple_identifier");
    SyntaxNode type = node.child("type_identifier");
    if (name != null) {
      Node site =
          type == null ? name(Form.USE, name) : Sites.member(Form.USE, name(Form.USE, type), name);
      emit(Form.REFERENCE, despiteLocals(site), Sites.ANY);
    } else if (type != null) {
      emit(name(Form.USE, type));
    }
  }

  final Node reference(@Nullable SyntaxNode node) {
    if (node == null) {
      return Sites.leaf(Form.VALUE);
    }
    return switch (node.type()) {
      case "simple_identifier", "type_identifier", "interpolated_identifier" ->
          name(Form.USE, node);
      case "this_expression" -> node.has("this") ? self() : Sites.leaf(Form.VALUE);
      case "super_expression" -> Sites.leaf(node.firstNamed() == null ? Form.SUPER : Form.VALUE);
      case "navigation_expression", "user_type" -> chain(node);
      default -> value(node);
    };
  }

  private Node chain(SyntaxNode node) {
    List<SyntaxNode> parts = node.namedChildren();
    Node result = reference(node.firstNamed());
    for (SyntaxNode part : parts.subList(Math.min(1, parts.size()), parts.size())) {
      if (part.is("type_identifier")) {
        result = Sites.member(Form.USE, result, part);
      } else if (part.is("navigation_suffix") && part.has("simple_identifier")) {
        Form form = part.has("::") ? Form.REFERENCE : Form.USE;
        result = Sites.member(form, result, part.child("simple_identifier"));
      } else {
        visit(part);
        if (!part.is("type_arguments")) {
          emit(result);
          result = Sites.leaf(Form.VALUE);
        }
      }
    }
    return result;
  }
}

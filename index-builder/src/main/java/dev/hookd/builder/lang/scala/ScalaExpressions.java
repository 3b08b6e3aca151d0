package dev.hookd.builder.lang.scala;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Header;
import dev.hookd.builder.byname.Lowering;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lowers Scala's expressions and patterns. Arguments are not counted, unless there are none: they
 * may be tupled, given implicitly, or meant for the result of a method that takes none.
 */
abstract class ScalaExpressions extends Lowering {
  private static final Set<String> TEST_BLOCKS = Set.of("test", "it", "describe", "property");

  final boolean lowerExpression(SyntaxNode node) {
    switch (node.type()) {
      case "call_expression" -> call(node);
      case "identifier", "field_expression", "generic_function" ->
          emit(Form.SELECT, reference(node), Sites.ANY);
      case "type_identifier", "stable_type_identifier" ->
          emit(Form.TYPE, reference(node), Sites.ANY);
      case "infix_expression" -> operation(node, node.field("operator"));
      case "postfix_expression" -> operation(node, last(node.namedChildren()));
      case "arguments" -> node.namedChildren().forEach(this::argument);
      case "assignment_expression" -> {
        Node target = reference(node.field("left"));
        emit(Form.WRITE, target, Sites.ANY);
        emit(Node.of(Form.SYMBOL, target.name() + "_=", node.line()));
        visit(node.field("right"));
      }
      case "block", "indented_block", "for_expression" -> block(node);
      case "lambda_expression" -> bindsIn(node, node.fields("parameters"));
      case "colon_argument" -> bindsIn(node, node.fields("lambda_start"));
      case "case_clause" -> bindsIn(node, node.fields("pattern"));
      case "enumerator" -> {
        SyntaxNode pattern = node.has("guard") ? null : node.firstNamed();
        visitExcept(node, pattern);
        pattern(pattern);
      }
      case "type_parameters" -> {
        for (SyntaxNode parameter : node.namedChildren()) {
          SyntaxNode name = parameter.is("identifier") ? parameter : parameter.field("name");
          local(name);
          if (name == null) {
            visit(parameter);
          }
        }
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void call(SyntaxNode node) {
    SyntaxNode function = node.field("function");
    SyntaxNode title = function == null ? null : function.field("arguments");
    if (function != null
        && title != null
        && title.has("string")
        && TEST_BLOCKS.contains(function.fieldText("function"))) {
      String label =
          function.fieldText("function") + " " + title.text().replaceAll("^\\(|\\)$", "");
      define(Header.titled(label, node), () -> visitChildren(node));
      return;
    }
    Node callee = reference(function);
    if (callee.is(Form.SELF)) {
      explain("this", node.line());
      callee = Sites.member(Form.DELEGATE, callee, typeName(), node.line());
      emit(Form.DELEGATE, callee, named(node.field("arguments")).size());
    } else {
      emit(Form.CALL, callee, node.fieldText("arguments").equals("()") ? 0 : Sites.ANY);
    }
    visitExcept(node, function);
  }

  private void operation(SyntaxNode node, @Nullable SyntaxNode operator) {
    SyntaxNode left = node.firstNamed();
    if (operator != null && !operator.text().equals("_")) {
      boolean isOnLeft = !operator.text().endsWith(":");
      Node receiver = isOnLeft ? reference(left) : value(left);
      emit(Form.CALL, Sites.member(Form.CALL, receiver, operator), Sites.ANY);
    } else {
      emit(Form.REFERENCE, reference(left), Sites.ANY);
    }
    for (SyntaxNode child : node.namedChildren()) {
      if (!child.equals(left) && !child.equals(operator)) {
        visit(child);
      }
    }
  }

  private void argument(SyntaxNode argument) {
    SyntaxNode label = argument.is("assignment_expression") ? argument.field("left") : null;
    visit(label != null && label.is("identifier") ? argument.field("right") : argument);
  }

  private void bindsIn(SyntaxNode node, List<SyntaxNode> patterns) {
    block(
        () -> {
          patterns.forEach(this::pattern);
          node.namedChildren().stream()
              .filter(each -> !patterns.contains(each))
              .forEach(this::visit);
        });
  }

  /** A name that starts in lower case is bound; any other is compared with, or is an extractor. */
  final void pattern(@Nullable SyntaxNode node) {
    if (node == null) {
      return;
    }
    if (node.is("identifier")
        && !node.text().isEmpty()
        && Character.isLowerCase(node.text().charAt(0))) {
      local(node);
    } else if (node.is("case_class_pattern")) {
      Node extractor = reference(node.field("type"));
      emit(Form.USE, extractor, Sites.ANY);
      node.fields("pattern").forEach(this::pattern);
    } else if (node.type().endsWith("pattern")
        || node.type().startsWith("binding")
        || node.is("identifiers")) {
      node.namedChildren().forEach(this::pattern);
    } else {
      visit(node);
    }
  }

  final Node reference(@Nullable SyntaxNode node) {
    if (node == null) {
      return Sites.leaf(Form.VALUE);
    }
    return switch (node.type()) {
      case "identifier", "type_identifier", "operator_identifier" ->
          switch (node.text()) {
            case "this" -> self();
            case "super" -> Sites.leaf(Form.SUPER);
            case "_root_" -> Sites.leaf(Form.ROOT);
            default -> name(Form.SELECT, node);
          };
      case "field_expression", "stable_type_identifier", "stable_identifier" ->
          Sites.member(Form.SELECT, reference(node.firstNamed()), last(node.namedChildren()));
      case "generic_function", "generic_type" -> {
        visit(node.field("type_arguments"));
        yield reference(node.firstNamed());
      }
      default -> value(node);
    };
  }
}

package dev.hookd.builder.lang.kotlin;

import static dev.hookd.builder.typed.code.Syntax.all;
import static dev.hookd.builder.typed.code.Syntax.child;
import static dev.hookd.builder.typed.code.Syntax.first;
import static dev.hookd.builder.typed.code.Syntax.last;
import static dev.hookd.builder.typed.code.Syntax.named;
import static dev.hookd.builder.typed.code.Syntax.plain;

import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Header;
import dev.hookd.builder.typed.code.Nodes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lowers Kotlin's expressions. */
abstract class Expressions extends Control {
  private static final Map<String, String> OPERATORS =
      Map.of("+", "plus", "-", "minus", "*", "times", "/", "div", "%", "rem", "..", "rangeTo");

  /** The keyword {@code null} is not a named node. */
  static @Nullable SyntaxNode lastOperand(SyntaxNode node) {
    List<SyntaxNode> parts = node.children();
    SyntaxNode last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
    return (last != null && (last.isNamed() || last.is("null"))) ? last : null;
  }

  /** Null for what is no expression. */
  final @Nullable Node expression(SyntaxNode node) {
    List<SyntaxNode> parts = node.children();
    SyntaxNode left = parts.isEmpty() ? null : parts.get(0);
    return switch (node.type()) {
      case "simple_identifier", "interpolated_identifier" ->
          node.text().equals("this") ? Node.of(Form.THIS) : name(Form.NAME, null, node);
      case "user_type", "nullable_type", "function_type" -> type(node);
      case "this_expression" -> Node.of(Form.THIS, plain(node.child("type_identifier")), 0);
      case "super_expression" ->
          Node.of(Form.SUPER, all(node, "user_type").stream().map(this::type).toList());
      case "navigation_expression" -> narrowed(node, suffixed(node.namedChildren()));
      case "indexing_expression", "directly_assignable_expression" ->
          suffixed(node.namedChildren());
      case "call_expression" -> call(node);
      case "callable_reference" -> {
        SyntaxNode owner = node.child("type_identifier");
        yield reference(owner == null ? null : name(Form.NAME, null, owner), node);
      }
      case "infix_expression" -> parts.size() == 3 ? infix(node, UnaryOperator.identity()) : null;
      case "additive_expression", "multiplicative_expression", "range_expression" ->
          parts.size() == 3
              ? sign(
                  OPERATORS.getOrDefault(parts.get(1).type(), "plus"),
                  parts.get(1),
                  lower(left),
                  lower(parts.get(2)))
              : null;
      case "comparison_expression" ->
          parts.size() == 3
              ? test(sign("compareTo", parts.get(1), lower(left), lower(parts.get(2))))
              : null;
      case "check_expression" ->
          (parts.size() == 3 && parts.get(1).type().endsWith("in"))
              ? test(sign("contains", parts.get(1), lower(parts.get(2)), lower(left)))
              : test(group(node));
      case "equality_expression" -> test(group(node));
      case "elvis_expression" -> Node.of(Form.CHOICE, lower(left), lower(lastOperand(node)));
      case "as_expression" -> Nodes.typed(type(last(node)), List.of(lower(left)));
      case "prefix_expression", "postfix_expression" ->
          unary(node, lower(node.is("prefix_expression") ? lastOperand(node) : left));
      case "assignment" ->
          assignment(
              lower(first(node)),
              parts.size() == 3 ? parts.get(1) : null,
              lower(lastOperand(node)));
      case "value_argument" -> argument(node);
      case "anonymous_function" -> anonymous(node);
      case "string_literal" ->
          Node.of(
              Form.TYPED, SpringWeb.pathIn(node.text()), 0, Nodes.builtin("String"), group(node));
      case "null", "null_literal" -> Node.of(Form.NULL);
      default -> literal(node);
    };
  }

  final List<Node> arguments(@Nullable SyntaxNode list) {
    return lowerAll(named(list));
  }

  /** A function's block, or the expression that it returns. */
  final Node functionBody(@Nullable SyntaxNode body) {
    if (body == null || !body.has("=")) {
      return group(body);
    }
    return Nodes.modified(Node.of(Form.RETURN, lower(lastOperand(body))), Nodes.FROM_FUNCTION);
  }

  private static @Nullable Node literal(SyntaxNode node) {
    String type =
        switch (node.type()) {
          case "integer_literal", "hex_literal", "bin_literal" ->
              node.text().replace("_", "").length() > 10 ? "Long" : "Int";
          case "long_literal" -> "Long";
          case "unsigned_literal" -> "UInt";
          case "real_literal" -> node.text().matches(".*[fF]") ? "Float" : "Double";
          case "boolean_literal" -> "Boolean";
          case "character_literal" -> "Char";
          default -> "";
        };
    return type.isEmpty() ? null : Nodes.literal(type, "");
  }

  /**
   * {@link Repairs} puts some assignments in this form, so what is behind an operand is handed on
   * to it.
   */
  private Node infix(SyntaxNode node, UnaryOperator<Node> then) {
    List<SyntaxNode> parts = node.children();
    if (!node.is("infix_expression") || parts.size() != 3) {
      return then.apply(lower(node));
    }
    SyntaxNode word = parts.get(1);
    if (plain(word).endsWith("=")) {
      return group(assignment(lower(parts.get(0)), word, then.apply(lower(parts.get(2)))));
    }
    return infix(
        parts.get(0),
        left -> then.apply(Nodes.call(name(Form.NAME, left, word), List.of(lower(parts.get(2))))));
  }

  private Node sign(String method, SyntaxNode sign, Node... operands) {
    return operator(method, sign.line(), List.of(operands));
  }

  /** An operand, and the member accesses and indexes behind it. */
  private Node suffixed(List<SyntaxNode> parts) {
    Node value = parts.isEmpty() ? Nodes.unknown() : lower(parts.get(0));
    for (SyntaxNode suffix : parts.subList(Math.min(1, parts.size()), parts.size())) {
      if (suffix.is("indexing_suffix")) {
        value = operator("get", suffix.line(), Nodes.prepend(value, arguments(suffix)));
      } else if (suffix.is("navigation_suffix")) {
        Node receiver = value;
        value =
            suffix.has("::")
                ? reference(receiver, suffix)
                : name(Form.NAME, receiver, suffix.child("simple_identifier"));
        value = suffix.has("?.") ? Nodes.modified(value, Nullness.SAFE) : value;
      } else {
        value = group(value, lower(suffix));
      }
    }
    return value;
  }

  private Node reference(@Nullable Node receiver, SyntaxNode node) {
    SyntaxNode name = node.child("simple_identifier");
    if (name == null || name.text().equals("class")) {
      return Nodes.derived("class", receiver == null ? Nodes.unknown() : receiver);
    }
    boolean isThis = receiver != null && receiver.is(Form.NAME) && receiver.name().equals("this");
    return Node.of(Form.REFERENCE, name(Form.NAME, isThis ? Node.of(Form.THIS) : receiver, name));
  }

  /** The grammar makes a second call of a lambda that follows the parenthesis. */
  private Node call(SyntaxNode node) {
    var suffixes = new ArrayDeque<>(all(node, "call_suffix"));
    SyntaxNode head = node.firstNamed();
    SyntaxNode own = suffixes.peek();
    if (head != null
        && head.is("call_expression")
        && child(own, "value_arguments") == null
        && child(last(head), "annotated_lambda") == null) {
      all(head, "call_suffix").forEach(suffixes::addFirst);
      head = head.firstNamed();
    }
    if (head != null && head.is("prefix_expression")) {
      return unary(head, call(lower(lastOperand(head)), suffixes));
    }
    return call(lower(head), suffixes);
  }

  private Node call(Node written, Deque<SyntaxNode> suffixes) {
    Node callee = written;
    var arguments = new ArrayList<Node>();
    for (SyntaxNode suffix : suffixes) {
      List<Node> stated = typeArguments(suffix.child("type_arguments"));
      if (!stated.isEmpty() && callee.is(Form.NAME)) {
        callee = name(Form.NAME, Nodes.receiver(callee), callee.name(), callee.line(), stated);
      }
      arguments.addAll(arguments(suffix.child("value_arguments")));
      for (SyntaxNode lambda : all(suffix, "annotated_lambda")) {
        arguments.add(Node.of(Form.ARGUMENT, "", 0, Nodes.TRAILING, List.of(lower(lambda))));
      }
    }
    return Nodes.call(callee, arguments);
  }

  private Node argument(SyntaxNode node) {
    SyntaxNode written = lastOperand(node);
    boolean isSpread = written != null && written.is("spread_expression");
    Node value = lower(isSpread ? last(written) : written);
    String label = node.has("=") ? plain(first(node)) : "";
    return (label.isEmpty() && !isSpread)
        ? value
        : Node.of(Form.ARGUMENT, label, 0, isSpread ? Nodes.SPREAD : 0, List.of(value));
  }

  private Node unary(SyntaxNode node, Node value) {
    if (node.has("++") || node.has("--")) {
      return Nodes.modified(Node.of(Form.ASSIGN, value, Nodes.unknown()), Nodes.COMPOUND);
    }
    if (node.has("!!") && (value.is(Form.NAME) || value.is(Form.CALL))) {
      return Nodes.modified(value, Nullness.ASSERTED);
    }
    if (node.has("!")) {
      return test(value);
    }
    boolean isSigned = (node.has("-") || node.has("+")) && !Nodes.has(value, Nodes.LITERAL);
    return isSigned ? sign(node.has("-") ? "unaryMinus" : "unaryPlus", node, value) : value;
  }

  private Node assignment(Node target, @Nullable SyntaxNode written, Node value) {
    String sign = plain(written).replace("=", "");
    if (written != null && !sign.isEmpty()) {
      String method = OPERATORS.getOrDefault(sign, "plus") + "Assign";
      Node change = sign(method, written, Nodes.silent(target), value);
      return group(Nodes.modified(Node.of(Form.ASSIGN, target, change), Nodes.COMPOUND));
    }
    if (target.is(Form.OPERATOR)) {
      return group(
          operator(
              "set",
              target.line(),
              Stream.concat(target.children().stream(), Stream.of(value)).toList()));
    }
    return Node.of(Form.SEQUENCE, Node.of(Form.ASSIGN, target, value), Node.of(Form.VOID));
  }

  private Node anonymous(SyntaxNode node) {
    Header header = Header.of(DeclKind.LAMBDA, null, node).type(statedType(node));
    parameters(header, node.child("function_value_parameters"));
    SyntaxNode body = node.child("function_body");
    return define(
        header, () -> (body != null && body.has("=")) ? lower(lastOperand(body)) : group(body));
  }
}

package dev.hookd.builder.lang.typescript.extract;

import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Undoes a misreading. The grammar takes {@code a > b!.c()} for {@code (a > b)!.c()}, and {@code
 * await f<T>()} for {@code (await f)<T>()}: the postfix chain belongs to the last operand alone.
 */
final class Regrouping {
  private final Lowering file;

  /** What to lower in place of a node, the next time that it comes up. */
  private final Map<SyntaxNode, Supplier<Node>> substitutes = new HashMap<>();

  Regrouping(Lowering file) {
    this.file = file;
  }

  /** The node lowered as it should have been read; null if it was read rightly. */
  @Nullable Node lower(SyntaxNode node) {
    Supplier<Node> substitute = substitutes.isEmpty() ? null : substitutes.remove(node);
    if (substitute != null) {
      return substitute.get();
    }
    SyntaxNode operator = isPostfix(node) && !file.isJavaScript ? startOfChain(node) : node;
    if (operator.equals(node) || !isOperator(operator) || substitutes.containsKey(operator)) {
      return null;
    }
    SyntaxNode operand = lastOperand(operator);
    substitutes.put(
        operand,
        () -> {
          substitutes.put(operator, () -> file.expressions.lower(operand));
          return file.expressions.lower(node);
        });
    return file.expressions.lower(operator);
  }

  private static SyntaxNode startOfChain(SyntaxNode chain) {
    SyntaxNode start = chain;
    for (SyntaxNode inner = chain;
        inner != null;
        inner = isPostfix(inner) ? inner.firstNamed() : null) {
      start = inner;
    }
    return start;
  }

  private static SyntaxNode lastOperand(SyntaxNode operator) {
    SyntaxNode last = Objects.requireNonNull(Lowering.last(operator));
    return isOperator(last) ? lastOperand(last) : last;
  }

  private static boolean isPostfix(SyntaxNode node) {
    return switch (node.type()) {
      case "member_expression", "call_expression", "subscript_expression", "non_null_expression" ->
          true;
      default -> false;
    };
  }

  private static boolean isOperator(SyntaxNode node) {
    return switch (node.type()) {
      case "binary_expression", "unary_expression", "await_expression" -> node.firstNamed() != null;
      default -> false;
    };
  }
}

package dev.hookd.builder.lang.java.source;

import dev.hookd.builder.syntax.SyntaxNode;
import org.jspecify.annotations.Nullable;

/** Whether a statement can complete normally (JLS 14.22), as far as its form tells. */
final class Completion {
  private Completion() {}

  static boolean isNormal(@Nullable SyntaxNode statement) {
    if (statement == null) {
      return true;
    }
    return switch (statement.type()) {
      case "return_statement",
          "throw_statement",
          "break_statement",
          "continue_statement",
          "yield_statement" ->
          false;
      case "block", "finally_clause", "catch_clause", "synchronized_statement" ->
          isNormal(TypeSyntax.last(statement));
      case "if_statement" ->
          isNormal(statement.field("consequence")) || isNormal(statement.field("alternative"));
      case "while_statement", "for_statement", "do_statement" ->
          !isAlwaysTrue(statement.field("condition")) || hasBreak(statement);
      case "try_statement", "try_with_resources_statement" -> isNormalTry(statement);
      default -> true;
    };
  }

  private static boolean isNormalTry(SyntaxNode statement) {
    boolean isNormal = isNormal(statement.field("body"));
    for (SyntaxNode clause : statement.namedChildren()) {
      isNormal |= clause.is("catch_clause") && isNormal(clause);
    }
    return isNormal && isNormal(statement.child("finally_clause"));
  }

  private static boolean isAlwaysTrue(@Nullable SyntaxNode condition) {
    return condition == null
        || condition.is("true")
        || (condition.is("parenthesized_expression") && condition.has("true"));
  }

  private static boolean hasBreak(SyntaxNode loop) {
    return loop.leaves().stream().anyMatch(token -> token.is("break"));
  }
}

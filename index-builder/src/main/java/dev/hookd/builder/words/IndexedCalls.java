package dev.hookd.builder.words;

import dev.hookd.builder.syntax.SyntaxNode;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells whether JavaScript calls what it takes by a computed key, at once or from a variable. */
final class IndexedCalls {
  /** These may have the value of an operand. */
  private static final Set<String> WRAPPERS =
      Set.of(
          "parenthesized_expression",
          "non_null_expression",
          "as_expression",
          "satisfies_expression",
          "type_assertion",
          "ternary_expression");

  private static final Set<String> CHOICES = Set.of("??", "||", "&&");
  private static final Set<String> CALLERS = Set.of("call", "apply", "bind");
  private static final Pattern POSITION = Pattern.compile("[ij]|\\w*(?:[iI]ndex|[iI]dx)");
  private static final Pattern CALL =
      Pattern.compile("!?(?:\\?\\.)?\\(|[!?]?\\.(?:call|apply|bind)\\(");

  /** How far below a variable its call is looked for. */
  private static final int LONGEST_REACH = 4_000;

  private static final String GET = "Reflect.get(";
  private static final String APPLY = "Reflect.apply(";

  private final Scanner scanner;

  IndexedCalls(Scanner scanner) {
    this.scanner = scanner;
  }

  /** Takes any node: {@code menu[action]}, or the key in {@code {[action]: run} = menu}. */
  boolean isCalledLookUp(SyntaxNode node) {
    if (node.is("subscript_expression")) {
      return mayBeName(node.field("index")) && isCalled(node);
    }
    if (node.is("call_expression")) {
      return isAt(node.start(), GET) && isCalled(node);
    }
    SyntaxNode pair = node.is("computed_property_name") ? node.parent() : null;
    return pair != null
        && pair.is("pair_pattern")
        && mayBeName(node.firstNamed())
        && isCalledBelow(pair.field("value"));
  }

  /** A literal is the binder's, and a piece of a name is the scanner's. */
  private static boolean mayBeName(@Nullable SyntaxNode key) {
    return key != null
        && switch (key.type()) {
          case "number", "string", "binary_expression", "update_expression" -> false;
          case "template_string" -> key.text().startsWith("`${") && key.text().endsWith("}`");
          case "identifier" -> !POSITION.matcher(key.text()).matches();
          default -> true;
        };
  }

  private boolean isCalled(SyntaxNode lookUp) {
    SyntaxNode value = lookUp;
    SyntaxNode around = value.parent();
    while (around != null && passesOn(around, value)) {
      value = around;
      around = value.parent();
    }
    return around != null
        && switch (around.type()) {
          case "call_expression" -> true;
          case "member_expression" -> CALLERS.contains(around.fieldText("property"));
          case "arguments" -> isAt(value.start() - APPLY.length(), APPLY);
          case "variable_declarator" -> isCalledBelow(around.field("name"));
          case "assignment_expression" -> isCalledBelow(around.field("left"));
          default -> false;
        };
  }

  private static boolean passesOn(SyntaxNode around, SyntaxNode value) {
    return around.is("binary_expression")
        ? CHOICES.contains(around.fieldText("operator"))
        : WRAPPERS.contains(around.type()) && !value.fieldName().equals("condition");
  }

  private boolean isAt(int offset, String code) {
    int same = 0;
    while (same < code.length() && scanner.peek(offset + same) == code.charAt(same)) {
      same++;
    }
    return same == code.length();
  }

  private boolean isCalledBelow(@Nullable SyntaxNode variable) {
    if (variable == null || !(variable.is("identifier") || variable.is("member_expression"))) {
      return false;
    }
    String name = scanner.latin1(variable.start(), variable.end());
    String code =
        scanner.latin1(
            variable.end(), Math.min(variable.end() + LONGEST_REACH, scanner.text.length));
    for (int at = code.indexOf(name, 1); at > 0; at = code.indexOf(name, at + 1)) {
      char before = code.charAt(at - 1);
      int after = at + name.length();
      if (before != '.'
          && !Character.isJavaIdentifierPart(before)
          && (code.startsWith(APPLY, at - APPLY.length())
              || CALL.matcher(code).region(after, code.length()).lookingAt())) {
        return true;
      }
    }
    return false;
  }
}

package dev.hookd.builder.words;

import dev.hookd.builder.syntax.SyntaxNode;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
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

  /** A name or a chain of members, and what shows that it is called. */
  private static final Pattern USE =
      Pattern.compile(
          "(?<applied>Reflect\\.apply\\()?(?<![\\w$.#])(?<name>[\\w$\\x80-\\xff]++(?:\\.(?!(?:call|apply|bind)\\()[\\w$#]++)*+)"
              + "(?<called>!?(?:\\?\\.)?\\(|[!?]?\\.(?:call|apply|bind)\\()?");

  private static final String GET = "Reflect.get(";
  private static final String APPLY = "Reflect.apply(";

  private final Scanner scanner;
  private @Nullable Set<String> calledNames;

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
        && isCalledInFile(pair.field("value"));
  }

  /** Takes any node: {@code menu["on" + action]}. */
  boolean isCalledByPieces(SyntaxNode node) {
    SyntaxNode key = node.is("subscript_expression") ? node.field("index") : null;
    return key != null
        && (key.is("template_string") || (key.is("binary_expression") && key.has("string")))
        && isCalled(node);
  }

  /** A literal is the binder's, and a piece of a name is the scanner's. */
  private static boolean mayBeName(@Nullable SyntaxNode key) {
    return key != null
        && switch (key.type()) {
          case "number", "string", "binary_expression", "update_expression" -> false;
          case "template_string" -> key.text().startsWith("`${") && key.text().endsWith("}`");
          case "identifier" -> !POSITION.matcher(key.text()).matches();
          case "member_expression" -> !key.fieldText("object").equals("Symbol");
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
          case "variable_declarator" -> isCalledInFile(around.field("name"));
          case "assignment_expression" -> isCalledInFile(around.field("left"));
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

  private boolean isCalledInFile(@Nullable SyntaxNode variable) {
    if (variable == null || !(variable.is("identifier") || variable.is("member_expression"))) {
      return false;
    }
    if (calledNames == null) {
      calledNames = new HashSet<>();
      for (Matcher use = USE.matcher(scanner.latin1(0, scanner.text.length)); use.find(); ) {
        if (use.start("applied") >= 0 || use.start("called") >= 0) {
          calledNames.add(use.group("name"));
        }
      }
    }
    return calledNames.contains(scanner.latin1(variable.start(), variable.end()));
  }
}

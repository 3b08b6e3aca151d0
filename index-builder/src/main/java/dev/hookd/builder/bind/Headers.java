package dev.hookd.builder.bind;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.syntax.ByType;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.syntax.SyntaxTree;
import dev.hookd.model.Visibility;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds a definition's header as it is written, going by what tree-sitter's grammars share. */
final class Headers {
  private static final int LONGEST = 240;

  /** Keeps the cost of a file that is all on one line in step with its size. */
  private static final int MOST_TOKENS_ON_A_LINE = 100;

  /** Nodes that hold a name, but not the modifiers or keyword before it. */
  private static final Set<String> PARTS =
      Set.of(
          "qualified_identifier",
          "destructor_name",
          "operator_name",
          "variable_declaration",
          "variable_name",
          "property_element",
          "const_element",
          "pattern",
          "setter");

  private static final Set<String> MARKS =
      Set.of(
          "annotation",
          "marker_annotation",
          "decorator",
          "attribute",
          "attribute_list",
          "attribute_declaration");

  private static final Set<String> BODY_FIELDS = Set.of("body", "accessors", "computed_value");
  private static final Set<String> BODIES =
      Set.of(
          "{",
          "block",
          "field_declaration_list",
          "field_initializer_list",
          "property_delegate",
          "constructor_initializer",
          "arrow_expression_clause",
          "getter");

  private static final int MOST_MODIFIERS = 4;
  private static final Map<String, Visibility> MODIFIERS =
      Map.of(
          "private", Visibility.PRIVATE,
          "fileprivate", Visibility.PRIVATE,
          "internal", Visibility.INTERNAL,
          "pub(crate)", Visibility.INTERNAL,
          "pub(super)", Visibility.INTERNAL,
          "protected", Visibility.PROTECTED,
          "public", Visibility.PUBLIC,
          "pub", Visibility.PUBLIC);

  /** What a type of node means to a header. */
  private record Role(
      boolean isBody, boolean isMark, boolean isDeclarator, boolean isString, int opens) {
    Role(SyntaxNode node) {
      this(
          BODIES.contains(node.type()) || node.type().endsWith("_body"),
          node.isNamed() && MARKS.contains(node.type()),
          node.type().endsWith("declarator"),
          node.type().contains("string"),
          switch (node.type()) {
            case "(", "<", "[" -> 1;
            case ")", ">", "]" -> -1;
            default -> 0;
          });
    }
  }

  private static final ByType<Role> ROLES = new ByType<>(Role::new);

  private final Decl decl;
  private final SyntaxNode name;
  private final char[] text = new char[LONGEST + 2];
  private int length;
  private int end = -1;

  private Headers(Decl decl, SyntaxNode name) {
    this.decl = decl;
    this.name = name;
  }

  /** Empty if the name is not on its line, as for a generated member. */
  static String of(Decl decl, SyntaxTree tree) {
    SyntaxNode name = nameOf(decl, tree);
    if (name == null) {
      return "";
    }
    var header = new Headers(decl, name);
    header.add(declarationAround(name), 0);
    return header.finish();
  }

  static Visibility statedVisibility(Decl decl) {
    if (decl.has(Flag.FILE_PRIVATE)) {
      return Visibility.PRIVATE;
    }
    for (String word : decl.signature().split(" ", MOST_MODIFIERS)) {
      Visibility stated = MODIFIERS.get(word);
      if (stated != null && !word.equals(decl.name())) {
        return stated;
      }
    }
    return Visibility.UNSTATED;
  }

  private static @Nullable SyntaxNode nameOf(Decl decl, SyntaxTree tree) {
    List<SyntaxNode> found = tree.tokensSpelled(decl.name(), decl.line(), MOST_TOKENS_ON_A_LINE);
    for (SyntaxNode token : found) {
      if (token.fieldName().equals("name") && !token.type().equals("type_identifier")) {
        return token;
      }
    }
    return found.isEmpty() ? null : found.get(0);
  }

  private static SyntaxNode declarationAround(SyntaxNode name) {
    SyntaxNode node = name;
    for (SyntaxNode up = name.parent(); up != null; up = up.parent()) {
      if (up.parent() == null || isBody(up) || up.type().endsWith("_list")) {
        break;
      }
      node = up;
      if (!ROLES.of(up).isDeclarator && !PARTS.contains(up.type())) {
        break;
      }
    }
    return node;
  }

  /** False once the header is over. */
  private boolean add(SyntaxNode node, int brackets) {
    boolean isPastName = node.start() >= name.end();
    if (length > LONGEST || (isPastName && brackets == 0 && ends(node))) {
      return false;
    }
    boolean holdsName = !isPastName && node.end() >= name.end();
    if (!holdsName && isLeftOut(node, isPastName, brackets)) {
      return true;
    }
    if (node.isLeaf() || ROLES.of(node).isString) {
      append(node);
      return true;
    }
    int open = brackets;
    for (SyntaxNode child : node.children()) {
      int opens = ROLES.of(child).opens;
      open += Math.max(opens, 0);
      if (!add(child, open)) {
        return false;
      }
      open -= open > brackets && opens < 0 ? 1 : 0;
    }
    return true;
  }

  /** Annotations, and the variables that are declared before it in the same statement. */
  private static boolean isLeftOut(SyntaxNode node, boolean isPastName, int brackets) {
    Role role = ROLES.of(node);
    return isPastName
        ? role.isMark && !node.is("attribute")
        : role.isMark || (brackets == 0 && (node.is(",") || role.isDeclarator));
  }

  private boolean ends(SyntaxNode node) {
    if (node.is("=")) {
      SyntaxNode value = node.nextNamed();
      return !decl.kind().isFunction() || value == null || value.field("body") == null;
    }
    return node.is(";") || (node.is(",") && !decl.kind().isScope()) || isBodyOfOurs(node);
  }

  /** The braces of a result type, as in Go's {@code interface{}}, open no body. */
  private boolean isBodyOfOurs(SyntaxNode node) {
    return isBody(node) && !(node.is("{") && decl.kind().isFunction());
  }

  private static boolean isBody(SyntaxNode node) {
    return ROLES.of(node).isBody || BODY_FIELDS.contains(node.fieldName());
  }

  private void append(SyntaxNode token) {
    String piece = token.text();
    if (length > 0 && token.start() > end && text[length - 1] != '(' && !piece.equals(")")) {
      text[length++] = ' ';
    }
    for (int i = 0; i < piece.length() && length <= LONGEST; i++) {
      char next = piece.charAt(i);
      text[length++] = Character.isISOControl(next) ? ' ' : next;
    }
    end = token.end();
  }

  private String finish() {
    if (length > LONGEST) {
      int cut = LONGEST - (Character.isLowSurrogate(text[LONGEST]) ? 1 : 0);
      return new String(text, 0, cut) + "...";
    }
    String header = new String(text, 0, length);
    int opener = header.endsWith("=>") ? 2 : header.endsWith(":") ? 1 : 0;
    return header.substring(0, header.length() - opener).strip();
  }
}

package dev.hookd.builder.lang.c;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Lowering;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.syntax.SyntaxTree;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers the expressions of C and C++, and the text that only the preprocessor reads. */
abstract class CExpressions extends Lowering {
  private static final Set<String> KEYWORDS =
      Set.of("if", "while", "for", "switch", "return", "sizeof", "defined", "do", "else", "void");

  final boolean isPlainC;

  CExpressions(String path) {
    isPlainC = CLanguage.isPlainC(path);
  }

  final boolean lowerExpression(SyntaxNode node) {
    switch (node.type()) {
      case "call_expression" -> {
        SyntaxNode callee = node.field("function");
        emit(Form.CALL, reference(callee), count(node.field("arguments")));
        visitExcept(node, callee);
      }
      case "new_expression" -> {
        SyntaxNode type = node.field("type");
        emit(Form.NEW, reference(type), count(node.field("arguments")));
        visitExcept(node, type);
      }
      case "compound_literal_expression" -> {
        SyntaxNode type = node.field("type");
        emit(Form.NEW, reference(type), Sites.ANY);
        visitExcept(node, type);
      }
      case "identifier", "field_expression", "template_function" -> emit(reference(node));
      case "qualified_identifier" -> emit(reference(node));
      case "type_identifier", "template_type" -> emit(Form.TYPE, reference(node), Sites.ANY);
      case "field_designator" ->
          emit(Sites.member(Form.USE, Sites.leaf(Form.VALUE), node.firstNamed()));
      default -> {
        return false;
      }
    }
    return true;
  }

  /** C has no overloads to choose from, and a macro or a pack may stand for several arguments. */
  final int count(@Nullable SyntaxNode arguments) {
    List<SyntaxNode> all = named(arguments);
    boolean isOpen =
        isPlainC
            || all.stream()
                .anyMatch(each -> each.is("parameter_pack_expansion") || each.is("ERROR"));
    return isOpen ? Sites.ANY : all.size();
  }

  final Node reference(@Nullable SyntaxNode node) {
    return reference(null, node);
  }

  private Node reference(@Nullable Node scope, @Nullable SyntaxNode node) {
    if (node == null) {
      return Sites.leaf(Form.VALUE);
    }
    return switch (node.type()) {
      case "identifier", "field_identifier", "namespace_identifier", "type_identifier" -> {
        Form form = node.is("identifier") ? Form.NAME : Form.USE;
        form = node.is("type_identifier") ? Form.TYPE : form;
        yield scope == null ? name(form, node) : Sites.member(form, scope, node);
      }
      case "destructor_name", "operator_name" ->
          Sites.member(
              Form.USE, scope == null ? Sites.leaf(Form.VALUE) : scope, spelled(node), node.line());
      case "template_function", "template_method", "template_type" -> {
        visit(node.field("arguments"));
        yield reference(scope, node.field("name"));
      }
      case "dependent_name", "dependent_type" -> reference(scope, node.firstNamed());
      case "qualified_identifier" -> {
        SyntaxNode before = node.field("scope");
        Node outer = before == null ? Sites.leaf(Form.ROOT) : reference(scope, before);
        yield reference(outer, last(node.fields("name")));
      }
      case "field_expression" -> {
        SyntaxNode object = node.field("argument");
        Node receiver = object != null && object.is("this") ? self() : value(object);
        yield reference(receiver, node.field("field"));
      }
      case "parenthesized_expression" ->
          node.namedChildren().size() == 1 ? reference(scope, node.firstNamed()) : value(node);
      case "struct_specifier", "union_specifier", "enum_specifier", "class_specifier" ->
          node.field("body") == null ? reference(scope, node.field("name")) : value(node);
      default -> value(node);
    };
  }

  static String spelled(SyntaxNode name) {
    return name.text().replace(" ", "");
  }

  /** Reports the names in text that has no tree. What they mean depends on where it is expanded. */
  final void scan(SyntaxTree tree, String source, int start, int end) {
    boolean wasVeiled = isVeiled();
    veil(true);
    List<Token> tokens = Token.split(source, start, end, false);
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      String before = i == 0 ? "" : tokens.get(i - 1).text();
      String next = i + 1 == tokens.size() ? "" : tokens.get(i + 1).text();
      if (token.isWord() && !KEYWORDS.contains(token.text()) && !before.equals("#")) {
        int line = tree.lineAt(token.start());
        String word = new String(token.text().getBytes(ISO_8859_1), UTF_8);
        Node site =
            before.equals(".") || before.equals("->")
                ? Sites.member(Form.USE, Sites.leaf(Form.VALUE), word, line)
                : name(Form.NAME, word, line);
        emit(next.equals("(") ? Sites.as(Form.CALL, site, Sites.ANY) : site);
      }
    }
    veil(wasVeiled);
  }
}

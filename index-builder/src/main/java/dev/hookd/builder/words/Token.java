package dev.hookd.builder.words;

import dev.hookd.builder.syntax.ByType;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.regex.Pattern;

/** What a node is to the words, going by the names that tree-sitter's grammars have in common. */
enum Token {
  /** With all below it: comments, prose, and the paths of imports, which are the binder's. */
  PASSED_OVER(
      ".*comment|jsx_text|jsx_closing_element|regex|hash_key_symbol|shebang|hash_bang_line|heredoc_(start|end|beginning)"
          + "|import_(statement|from_statement|declaration|header|list)|future_import_statement"
          + "|package_(declaration|clause|header)|(namespace_)?use_declaration|using_directive"
          + "|preproc_include|namespace_name|statement_identifier|label_name|lifetime"),
  TYPE_NAME("type_identifier|package_identifier|namespace_identifier"),
  IDENTIFIER(".*identifier.*|name|constant"),
  /** The page around PHP's code. */
  MARKUP("text"),
  /** Holds the pieces of a string, or is one. */
  STRING(".*(string|str_|symbol|heredoc|nowdoc|escape).*"),
  /** Code that the grammar leaves in one piece, as a macro's body. */
  RAW("preproc_arg|ERROR"),
  /** Of Java, Kotlin, Scala or C#. */
  ANNOTATION("annotation|attribute_list"),
  OTHER(".*");

  private static final ByType<Token> BY_TYPE =
      new ByType<>(node -> node.isNamed() ? ofType(node.type()) : OTHER);

  @SuppressWarnings("ImmutableEnumChecker") // A compiled pattern does not change.
  private final Pattern types;

  Token(String types) {
    this.types = Pattern.compile(types, Pattern.DOTALL);
  }

  static Token of(SyntaxNode node) {
    return BY_TYPE.of(node);
  }

  private static Token ofType(String type) {
    Token[] all = values();
    int first = 0;
    while (!all[first].types.matcher(type).matches()) {
      first++;
    }
    return all[first];
  }
}

package dev.hookd.builder.lang.python.lower;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers a function's or a lambda's parameters. */
final class Parameters {
  private Parameters() {}

  /**
   * Lowers a list.
   *
   * @param mayBeSupplied whether a decorator may pass arguments that callers leave out
   */
  static List<Decl> lower(
      @Nullable SyntaxNode list, Place header, boolean hasReceiver, boolean mayBeSupplied) {
    if (list == null) {
      return List.of();
    }
    var parameters = new ArrayList<Decl>();
    boolean keywordOnly = false;
    for (SyntaxNode item : list.namedChildren()) {
      SyntaxNode head = item.type().endsWith("parameter") ? item.firstNamed() : item;
      keywordOnly |= item.is("keyword_separator");
      if (head == null) {
        continue;
      }
      boolean oneStar = head.is("list_splat_pattern");
      boolean twoStars = head.is("dictionary_splat_pattern");
      SyntaxNode name = oneStar || twoStars ? head.firstNamed() : head;
      if (name == null || !name.is("identifier")) {
        continue;
      }
      SyntaxNode type = item.field("type");
      SyntaxNode value = item.field("value");
      String stars = oneStar ? "*" : twoStars ? "**" : "";
      boolean isReceiver = hasReceiver && parameters.isEmpty() && stars.isEmpty() && !keywordOnly;
      parameters.add(
          Decl.builder(PyOp.PARAMETER, DeclKind.PARAMETER, name.text(), name.line())
              .value(Mark.KEYWORD_ONLY.bitIf(keywordOnly) | Mark.DOUBLE_STAR.bitIf(twoStars))
              .label(stars + (type == null ? name : type).text())
              .flag(Flag.RECEIVER, isReceiver)
              .flag(Flag.VARIADIC, !stars.isEmpty())
              .flag(Flag.OPTIONAL, value != null || mayBeSupplied)
              .type(Expressions.annotation(type, header))
              .body(value == null ? null : Expressions.lower(value, header))
              .build());
      keywordOnly |= oneStar;
    }
    return parameters;
  }
}

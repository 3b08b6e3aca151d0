package dev.hookd.builder.lang.python.lower;

import dev.hookd.builder.facts.Node;
import java.util.ArrayList;
import java.util.List;

/** Parses a type that is written in a string: names, dots, brackets and bars. */
final class QuotedType {
  private static final int LONGEST = 1_000;

  private final String text;
  private final Place place;
  private int line;
  private int at;

  private QuotedType(String text, int line, Place place) {
    this.text = text;
    this.line = line;
    this.place = place;
  }

  /** Text that is no type gives an empty block. */
  static Node parse(String text, int line, Place place) {
    if (text.length() > LONGEST) {
      return Node.of(PyOp.BLOCK);
    }
    var parser = new QuotedType(text, line, place);
    Node type = parser.union();
    parser.skipSpace();
    return parser.at == text.length() ? type : Node.of(PyOp.BLOCK);
  }

  private Node union() {
    Node type = primary();
    while (take("|")) {
      type = Node.of(PyOp.BINARY, "__or__", 0, type, primary());
    }
    return type;
  }

  private Node primary() {
    if (take("...")) {
      return Node.of(PyOp.ELLIPSIS);
    }
    if (take("[")) {
      return Node.of(PyOp.COLLECTION, "list", 0, bracketed(new ArrayList<>()));
    }
    if (take("'") || take("\"")) {
      int end = text.indexOf(text.charAt(at - 1), at);
      at = end < 0 ? text.length() : end + 1;
      return Node.of(PyOp.STRING);
    }
    String name = word();
    if (name.isEmpty() || name.equals("None")) {
      return Node.of(name.isEmpty() ? PyOp.BLOCK : PyOp.NONE);
    }
    Node type = place.name(name, line);
    while (take(".")) {
      type = Node.of(PyOp.ATTRIBUTE, word(), line, type);
    }
    return take("[") ? Node.of(PyOp.SUBSCRIPT, bracketed(new ArrayList<>(List.of(type)))) : type;
  }

  private List<Node> bracketed(List<Node> items) {
    while (!take("]")) {
      items.add(union());
      if (!take(",")) {
        take("]");
        break;
      }
    }
    return items;
  }

  private String word() {
    skipSpace();
    int start = at;
    while (at < text.length() && Character.isJavaIdentifierPart(text.charAt(at))) {
      at++;
    }
    return text.substring(start, at);
  }

  private boolean take(String token) {
    skipSpace();
    boolean isNext = text.startsWith(token, at);
    at += isNext ? token.length() : 0;
    return isNext;
  }

  private void skipSpace() {
    for (; at < text.length() && Character.isWhitespace(text.charAt(at)); at++) {
      line += text.charAt(at) == '\n' ? 1 : 0;
    }
  }
}

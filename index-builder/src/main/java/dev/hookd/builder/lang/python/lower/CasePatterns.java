package dev.hookd.builder.lang.python.lower;

import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;

/** Lowers {@code match} statements. */
final class CasePatterns {
  private CasePatterns() {}

  static Node match(SyntaxNode node, Place place) {
    List<Node> subjects =
        node.fields("subject").stream().map(each -> Expressions.lower(each, place)).toList();
    var parts = new ArrayList<Node>();
    parts.add(subjects.size() == 1 ? subjects.get(0) : Node.of(PyOp.TUPLE, subjects));
    SyntaxNode body = node.field("body");
    for (SyntaxNode clause : body == null ? List.<SyntaxNode>of() : body.namedChildren()) {
      parts.add(caseClause(clause, place.with(Mark.CONDITIONAL)));
    }
    return Node.of(PyOp.MATCH, parts);
  }

  private static Node caseClause(SyntaxNode clause, Place place) {
    var patterns = new ArrayList<Node>();
    for (SyntaxNode child : clause.namedChildren()) {
      if (child.is("case_pattern")) {
        patterns.add(pattern(child, place));
      }
    }
    SyntaxNode guard = clause.field("guard");
    return Node.of(
        PyOp.CASE,
        patterns.size() == 1 ? patterns.get(0) : Node.of(PyOp.BLOCK, patterns),
        guard == null ? Node.of(PyOp.NONE) : Expressions.lower(guard.firstNamed(), place),
        Statements.block(clause.field("consequence"), place));
  }

  private static Node pattern(SyntaxNode node, Place place) {
    List<SyntaxNode> parts = node.namedChildren();
    if (node.is("identifier")) {
      return Targets.lower(node, place);
    }
    if (parts.isEmpty()) {
      return Node.of(PyOp.BLOCK);
    }
    SyntaxNode first = parts.get(0);
    List<SyntaxNode> rest = parts.subList(1, parts.size());
    return switch (node.type()) {
      case "case_pattern" -> pattern(first, place);
      case "dotted_name" -> rest.isEmpty() ? pattern(first, place) : reference(node, place);
      case "as_pattern" -> Node.of(PyOp.CAPTURE, patterns(parts, place));
      case "union_pattern" -> Node.of(PyOp.ALTERNATIVES, patterns(parts, place));
      case "keyword_pattern" -> Node.of(PyOp.KEYWORD, first.text(), 0, patterns(rest, place));
      case "class_pattern" -> {
        List<Node> children = patterns(rest, place);
        children.add(0, reference(first, place));
        yield Node.of(PyOp.CLASS_PATTERN, children);
      }
      default -> Node.of(PyOp.BLOCK, patterns(parts, place));
    };
  }

  private static List<Node> patterns(List<SyntaxNode> nodes, Place place) {
    var lowered = new ArrayList<Node>();
    nodes.forEach(node -> lowered.add(pattern(node, place)));
    return lowered;
  }

  private static Node reference(SyntaxNode dotted, Place place) {
    Node reference = null;
    for (SyntaxNode part : dotted.namedChildren()) {
      reference =
          reference == null
              ? place.name(part.text(), part.line())
              : Node.of(PyOp.ATTRIBUTE, part.text(), part.line(), reference);
    }
    return reference == null ? Node.of(PyOp.BLOCK) : reference;
  }
}

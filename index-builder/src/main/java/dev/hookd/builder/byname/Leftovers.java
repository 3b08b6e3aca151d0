package dev.hookd.builder.byname;

import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A net under every lowering: finds what reads as a call, but is neither a site nor a definition.
 */
final class Leftovers {
  private record Word(String text, int line) {}

  private final Set<Word> explained = new HashSet<>();

  void explain(String name, int line) {
    explained.add(new Word(name, line));
  }

  /** Possible calls for the names before a parenthesis that the given nodes do not account for. */
  List<Node> in(SyntaxNode root, List<Node> lowered) {
    lowered.forEach(this::explain);
    var found = new ArrayList<Node>();
    List<SyntaxNode> leaves = root.leaves();
    for (int i = 1; i < leaves.size(); i++) {
      SyntaxNode name = leaves.get(i - 1);
      if (leaves.get(i).is("(")
          && name.type().endsWith("identifier")
          && explained.add(new Word(Sites.plain(name), name.line()))) {
        found.add(Sites.bare(Form.CALL, Sites.plain(name), name.line(), true));
      }
    }
    return found;
  }

  private void explain(Node node) {
    explain(node.name(), node.line());
    node.children().forEach(this::explain);
  }
}

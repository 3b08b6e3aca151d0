package dev.hookd.builder.syntax;

import org.treesitter.TSNode;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;

/** Copies a tree through tree-sitter's public cursor: always right, and slower than the parse. */
final class CursorFlattener {
  private CursorFlattener() {}

  static void flatten(TSTree tree, SyntaxTree out) {
    try (var cursor = new TSTreeCursor(tree.getRootNode())) {
      while (true) {
        TSNode node = cursor.currentNode();
        out.enter(
            node.getSymbol(), cursor.currentFieldId(), node.getStartByte(), node.getEndByte());
        if (cursor.gotoFirstChild()) {
          continue;
        }
        out.leave();
        while (!cursor.gotoNextSibling()) {
          if (!cursor.gotoParent()) {
            return;
          }
          out.leave();
        }
      }
    }
  }
}

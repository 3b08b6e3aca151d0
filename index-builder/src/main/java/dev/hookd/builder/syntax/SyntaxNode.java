package dev.hookd.builder.syntax;

import dev.hookd.bytes.SharedText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A view of one node of a flat tree. Types and fields are the grammar's. Comments are passed over
 * except by {@link #commentsBefore}. In a broken file any child may be absent or empty.
 */
public record SyntaxNode(SyntaxTree tree, int index) {

  /** The grammar's name for the node, the token's own text for a keyword, or "ERROR". */
  public String type() {
    return tree.tables.types()[tree.symbol(index)];
  }

  public boolean is(String type) {
    return same(type(), type);
  }

  /** False for keywords and punctuation. */
  public boolean isNamed() {
    return tree.tables.named()[tree.symbol(index)];
  }

  public boolean isLeaf() {
    return tree.after(index) == index + 1;
  }

  /** The index of the first node past this one and all below it. */
  public int after() {
    return tree.after(index);
  }

  /** The field of its parent that this node fills, or empty. */
  public String fieldName() {
    return tree.tables.fields()[tree.field(index)];
  }

  public String text() {
    return SharedText.of(tree.source, start(), end());
  }

  public int start() {
    return tree.start(index);
  }

  public int end() {
    return tree.end(index);
  }

  public int line() {
    return tree.lineAt(start());
  }

  public int endLine() {
    return tree.lineAt(Math.max(start(), end() - 1));
  }

  /** In bytes, from 0. */
  public int column() {
    return start() - tree.lineStart(line());
  }

  public @Nullable SyntaxNode parent() {
    return index == 0 ? null : new SyntaxNode(tree, tree.parent(index));
  }

  /** The first child in a field. */
  public @Nullable SyntaxNode field(String name) {
    for (int child = index + 1, end = tree.after(index); child < end; child = tree.after(child)) {
      if (fills(child, name)) {
        return new SyntaxNode(tree, child);
      }
    }
    return null;
  }

  /** The text of the first child in a field, or empty. */
  public String fieldText(String name) {
    SyntaxNode child = field(name);
    return child == null ? "" : child.text();
  }

  /** Every child in a field. */
  public List<SyntaxNode> fields(String name) {
    var found = new ArrayList<SyntaxNode>();
    for (int child = index + 1, end = tree.after(index); child < end; child = tree.after(child)) {
      if (fills(child, name)) {
        found.add(new SyntaxNode(tree, child));
      }
    }
    return found;
  }

  /** The first child of a type, which may be a keyword or punctuation. */
  public @Nullable SyntaxNode child(String type) {
    for (int child = index + 1, end = tree.after(index); child < end; child = tree.after(child)) {
      if (same(tree.tables.types()[tree.symbol(child)], type)) {
        return new SyntaxNode(tree, child);
      }
    }
    return null;
  }

  public boolean has(String type) {
    return child(type) != null;
  }

  public @Nullable SyntaxNode firstNamed() {
    for (int child = index + 1, end = tree.after(index); child < end; child = tree.after(child)) {
      if (tree.tables.named()[tree.symbol(child)] && !isComment(child)) {
        return new SyntaxNode(tree, child);
      }
    }
    return null;
  }

  /** The sibling before this one that is neither a keyword, punctuation nor a comment. */
  public @Nullable SyntaxNode previousNamed() {
    int node = index;
    while (node > 0 && node - 1 != tree.parent(index)) {
      node--;
      while (tree.parent(node) != tree.parent(index)) {
        node = tree.parent(node);
      }
      if (tree.tables.named()[tree.symbol(node)] && !isComment(node)) {
        return new SyntaxNode(tree, node);
      }
    }
    return null;
  }

  /** As {@link #previousNamed}, the other way. */
  public @Nullable SyntaxNode nextNamed() {
    int end = index == 0 ? 0 : tree.after(tree.parent(index));
    for (int node = tree.after(index); node < end; node = tree.after(node)) {
      if (tree.tables.named()[tree.symbol(node)] && !isComment(node)) {
        return new SyntaxNode(tree, node);
      }
    }
    return null;
  }

  /** The comments among its children. */
  public List<SyntaxNode> comments() {
    var found = new ArrayList<SyntaxNode>();
    for (int child = index + 1, end = tree.after(index); child < end; child = tree.after(child)) {
      if (isComment(child)) {
        found.add(new SyntaxNode(tree, child));
      }
    }
    return found;
  }

  /** The children but for keywords and punctuation. */
  public List<SyntaxNode> namedChildren() {
    return children(true);
  }

  public List<SyntaxNode> children() {
    return children(false);
  }

  /** The tokens under this node, in order. */
  public List<SyntaxNode> leaves() {
    var leaves = new ArrayList<SyntaxNode>();
    for (int node = index, end = tree.after(index); node < end; node++) {
      if (tree.after(node) == node + 1 && !isComment(node)) {
        leaves.add(new SyntaxNode(tree, node));
      }
    }
    return leaves;
  }

  /** The run of comments among its siblings that ends just before this node. */
  public List<SyntaxNode> commentsBefore() {
    var comments = new ArrayList<SyntaxNode>();
    int node = index;
    while (node > 0 && node - 1 != tree.parent(node)) {
      node--;
      while (tree.parent(node) != tree.parent(index)) {
        node = tree.parent(node);
      }
      if (!isComment(node)) {
        break;
      }
      comments.add(0, new SyntaxNode(tree, node));
    }
    return comments;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SyntaxNode that && index == that.index && tree.equals(that.tree);
  }

  @Override
  public int hashCode() {
    return index;
  }

  /** The subtree, one node a line, for looking at what a grammar makes of a snippet. */
  public String outline() {
    var out = new StringBuilder();
    outline(out, "");
    return out.toString();
  }

  private void outline(StringBuilder out, String indent) {
    out.append(indent).append(fieldName().isEmpty() ? "" : fieldName() + ": ").append(type());
    out.append(isLeaf() && isNamed() ? " " + text() : "").append('\n');
    children().forEach(child -> child.outline(out, indent + "  "));
  }

  private List<SyntaxNode> children(boolean namedOnly) {
    var found = new ArrayList<SyntaxNode>();
    for (int child = index + 1, end = tree.after(index); child < end; child = tree.after(child)) {
      if ((!namedOnly || tree.tables.named()[tree.symbol(child)]) && !isComment(child)) {
        found.add(new SyntaxNode(tree, child));
      }
    }
    return found;
  }

  private boolean fills(int child, String field) {
    int id = tree.field(child);
    return id != 0 && same(tree.tables.fields()[id], field);
  }

  private boolean isComment(int node) {
    return tree.tables.comment()[tree.symbol(node)];
  }

  /** Most names differ in length, which is seen without a call. */
  private static boolean same(String first, String second) {
    return first.length() == second.length() && first.equals(second);
  }
}

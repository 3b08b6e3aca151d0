package dev.hookd.builder.facts;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression, statement or type expression, unresolved. It has one parent, so an extractor that
 * needs the same node twice uses {@link #copy}. Nodes compare by identity.
 */
public sealed class Node permits Decl {
  final Op op;
  final String name;
  final int line;
  final int value;
  final List<Node> children;

  // Set once, when the tree becomes a file's.
  @Nullable Node parent;
  @Nullable Decl enclosing;
  int order;

  Node(Op op, String name, int line, int value, List<Node> children) {
    this.op = op;
    this.name = name;
    this.line = line;
    this.value = value;
    this.children = children;
  }

  /**
   * Makes a node.
   *
   * @param line where the name's token is; 0 will do for a node that never becomes a site
   * @param value any small fact of the language's choosing, such as flags or an index
   */
  public static Node of(Op op, String name, int line, int value, List<? extends Node> children) {
    return new Node(op, name, line, value, List.copyOf(children));
  }

  public static Node of(Op op, String name, int line, List<? extends Node> children) {
    return of(op, name, line, 0, children);
  }

  public static Node of(Op op, String name, int line, Node... children) {
    return new Node(op, name, line, 0, List.of(children));
  }

  public static Node of(Op op, List<? extends Node> children) {
    return of(op, "", 0, 0, children);
  }

  public static Node of(Op op, Node... children) {
    return of(op, "", 0, children);
  }

  public final Op op() {
    return op;
  }

  @SuppressWarnings("ReferenceEquality") // Ops are constants of enums.
  public final boolean is(Op other) {
    return op == other;
  }

  /** Empty if it has none. */
  public final String name() {
    return name;
  }

  public final int line() {
    return line;
  }

  public final int value() {
    return value;
  }

  public List<Node> children() {
    return children;
  }

  public final Node child(int index) {
    return children().get(index);
  }

  /** Null for a file's module. */
  public final @Nullable Node parent() {
    Decl unit = enclosing == null ? null : enclosing.unit;
    Reads.ofCode(file(), unit);
    return parent;
  }

  /** The nearest declaration around this node, of any kind; null for a file's module. */
  public final @Nullable Decl enclosing() {
    return enclosing;
  }

  /** The nearest scope around this node; a file's module is in its own. */
  public final Decl scope() {
    Decl scope = enclosing;
    while (scope != null && !scope.kind.isScope()) {
      scope = scope.enclosing;
    }
    return scope == null ? file().module() : scope;
  }

  public FileFacts file() {
    if (enclosing == null) {
      throw new IllegalStateException("the node is not part of a file yet");
    }
    return enclosing.file();
  }

  /** Whether this node comes before another of the same file, parents before their children. */
  public final boolean isBefore(Node other) {
    Decl unit = unit();
    Reads.ofCode(file(), unit == other.unit() ? unit : null);
    return order < other.order;
  }

  /** A deep copy that belongs to no parent yet. */
  public Node copy() {
    return of(op, name, line, value, children.stream().map(Node::copy).toList());
  }

  @Nullable Decl unit() {
    return enclosing == null ? null : enclosing.unit;
  }

  @Override
  public String toString() {
    return op + (name.isEmpty() ? "" : " " + name) + (children.isEmpty() ? "" : children);
  }
}

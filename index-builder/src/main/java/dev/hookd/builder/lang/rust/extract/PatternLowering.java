package dev.hookd.builder.lang.rust.extract;

import static dev.hookd.builder.lang.rust.extract.Lowering.lastPart;
import static dev.hookd.builder.lang.rust.extract.Lowering.name;
import static dev.hookd.builder.lang.rust.extract.Lowering.nothing;
import static dev.hookd.builder.lang.rust.extract.Lowering.parts;
import static dev.hookd.builder.lang.rust.extract.RustOp.ARRAY;
import static dev.hookd.builder.lang.rust.extract.RustOp.BIND;
import static dev.hookd.builder.lang.rust.extract.RustOp.FIELD_VALUE;
import static dev.hookd.builder.lang.rust.extract.RustOp.GROUP;
import static dev.hookd.builder.lang.rust.extract.RustOp.RECORD;
import static dev.hookd.builder.lang.rust.extract.RustOp.REST;
import static dev.hookd.builder.lang.rust.extract.RustOp.TUPLE;
import static dev.hookd.builder.lang.rust.extract.RustOp.TUPLE_STRUCT;

import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers patterns. */
final class PatternLowering {
  private final Lowering lowering;

  PatternLowering(Lowering lowering) {
    this.lowering = lowering;
  }

  Node pattern(@Nullable SyntaxNode node) {
    if (node == null) {
      return nothing();
    }
    return switch (node.type()) {
      case "identifier", "self" -> bind(node, 0, List.of());
      case "scoped_identifier" -> lowering.types.path(node);
      case "mut_pattern" -> pattern(lastPart(node));
      case "ref_pattern" -> byReference(node);
      case "captured_pattern" -> captured(node);
      case "reference_pattern" -> TypeLowering.reference(node, pattern(lastPart(node)));
      case "tuple_pattern" ->
          node.has(",") || node.has("remaining_field_pattern")
              ? Node.of(TUPLE, elements(node))
              : pattern(node.firstNamed());
      case "slice_pattern" -> Node.of(ARRAY, elements(node));
      case "or_pattern" -> Node.of(GROUP, elements(node));
      case "tuple_struct_pattern" -> Node.of(TUPLE_STRUCT, elements(node));
      case "struct_pattern" -> record(node);
      case "remaining_field_pattern" -> Node.of(REST);
      default -> nothing();
    };
  }

  private Node bind(SyntaxNode name, int mode, List<Node> inner) {
    return Node.of(BIND, name(name), lowering.line(name), mode, inner);
  }

  private Node byReference(SyntaxNode node) {
    SyntaxNode inner = lastPart(node);
    boolean mutable = inner != null && inner.is("mut_pattern");
    Node bound = pattern(inner);
    return bound.is(BIND)
        ? Node.of(BIND, bound.name(), bound.line(), mutable ? 2 : 1, bound.children())
        : bound;
  }

  private Node captured(SyntaxNode node) {
    SyntaxNode name = node.firstNamed();
    return name == null || parts(node).size() < 2
        ? pattern(name)
        : bind(name, 0, List.of(pattern(lastPart(node))));
  }

  private List<Node> elements(SyntaxNode list) {
    var elements = new ArrayList<Node>();
    for (SyntaxNode element : list.children()) {
      if (element.fieldName().equals("type")) {
        elements.add(lowering.types.path(element));
      } else if (element.isNamed() || element.is("_")) {
        elements.add(pattern(element));
      }
    }
    return elements;
  }

  private Node record(SyntaxNode node) {
    var children = new ArrayList<Node>();
    children.add(lowering.types.path(node.field("type")));
    for (SyntaxNode field : parts(node)) {
      SyntaxNode name = field.is("field_pattern") ? field.field("name") : null;
      if (name != null) {
        int mode = !field.has("ref") ? 0 : field.has("mutable_specifier") ? 2 : 1;
        Node inner = field.has(":") ? pattern(field.field("pattern")) : bind(name, mode, List.of());
        children.add(Node.of(FIELD_VALUE, name(name), lowering.line(name), inner));
      }
    }
    return Node.of(RECORD, children);
  }
}
